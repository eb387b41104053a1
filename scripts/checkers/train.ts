// Trains one rule set's network on its own games. docs/reference/checkers-engine.md has the commands.
// A round plays games with the network as it stands, then fits it to the latest positions. All that it needs to go
// on is kept in FOLDER, so it may be stopped at any time.
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { Tables, tablesFile } from '#core/games/checkers/bot/endings/tables.ts';
import { MAX_TABLE_PIECES } from '#core/games/checkers/bot/endings/values.ts';
import { loadNetwork, weightsFile } from '#core/games/checkers/bot/network.ts';
import { Search } from '#core/games/checkers/bot/search.ts';
import { ruleSetOf } from '#core/games/checkers/rule-sets.ts';
import { Random, seedFromText } from '#core/run/random.ts';
import { compileKernel } from './compile.ts';
import { readEngineFile } from './engine-files.ts';
import { playGame } from './self-play.ts';
import { Trainer } from './trainer.ts';

const number = (value: number) => ({ type: 'string', default: `${value}` }) as const;
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    rounds: number(1),
    /** For each round: the positions to play, the nodes for each, how many of the latest to fit, and how long. */
    positions: number(250_000),
    nodes: number(200),
    latest: number(750_000),
    steps: number(3_000_000),
    rate: number(0.002),
    /** More of it teaches a new network faster, and less gives a trained one steadier targets. */
    hindsight: number(0.5),
  },
});
const [mode = '', folder] = positionals;
if (!folder) throw new Error('Usage: node scripts/checkers/train.ts RULES FOLDER [--rounds N] …');
const rules = ruleSetOf(mode);
mkdirSync(folder, { recursive: true });
const stateFile = join(folder, `${rules.id}.state`);
const roundFile = (round: number) => join(folder, `${rules.id}-${round}.positions`);
const played = readdirSync(folder).filter((name) => name.startsWith(`${rules.id}-`)).length;

const random = new Random(seedFromText(`${rules.id} ${played}`));
const trainer = new Trainer(await compileKernel('train', ['simd', 'relaxed-simd']), random);
if (existsSync(stateFile)) trainer.state.set(readFileSync(stateFile));
const tables = new Tables(rules, readEngineFile(tablesFile(rules.id)));

function playRound(): Int32Array {
  const read = (name: string) => (name === weightsFile(rules.id) ? trainer.weights() : readEngineFile(name));
  const search = new Search(rules, loadNetwork(read, rules.id));
  search.table.clear(14);
  search.tables = tables;
  search.tablePieces = MAX_TABLE_PIECES;
  const words: number[] = [];
  while (words.length < 4 * Number(values.positions))
    words.push(...playGame(search, Number(values.nodes), Number(values.hindsight), random));
  return Int32Array.from(words);
}

function latestPositions(rounds: number): Int32Array {
  const files: Buffer[] = [];
  for (let round = rounds - 1, bytes = 0; round >= 0 && bytes < 16 * Number(values.latest); round--) {
    files.push(readFileSync(roundFile(round)));
    bytes += files.at(-1)?.length ?? 0;
  }
  return new Int32Array(new Uint8Array(Buffer.concat(files)).buffer);
}

for (let round = played; round < played + Number(values.rounds); round++) {
  const fresh = playRound();
  writeFileSync(roundFile(round), fresh);
  const unseen = trainer.errorOn(fresh);
  trainer.fit(latestPositions(round + 1), Number(values.steps), Number(values.rate));
  writeFileSync(stateFile, trainer.state);
  writeFileSync(join(folder, weightsFile(rules.id)), trainer.weights());
  const seconds = Math.round(process.cpuUsage().user / 1e6);
  console.log(
    `${rules.id} ${round}: error ${unseen.toFixed(5)}, then ${trainer.errorOn(fresh).toFixed(5)}; ${seconds} s`,
  );
}
