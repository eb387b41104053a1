import { existsSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { startPosition, WHITE } from '#core/games/checkers/board.ts';
import { makeFen } from '#core/games/checkers/fen.ts';
import { legalMoves, moveText } from '#core/games/checkers/moves.ts';
import { readTree } from '#core/games/checkers/pdn/read.ts';
import { RULE_SETS } from '#core/games/checkers/rule-sets.ts';
import { continuation } from '#core/games/checkers/tree/tree.ts';
import type { ShellHandlers } from '#core/host-api.ts';
import { Random } from '#core/run/random.ts';
import { openHost } from '#main/host/host.ts';
import { removeFolder, scratchFolder } from '../e2e/support/processes.ts';
import { asFile, Client } from '../support/host/client.ts';

const GAMES = 110_000;
const SEARCHES = 40;
const BASE = join(tmpdir(), `igroteka-${GAMES}-games.pdn`);

/** Random moves, but among few in the opening, so that games share positions as real ones do. */
function randomGame(random: Random): string {
  const words = [];
  let position = startPosition(WHITE);
  for (let ply = 0; ply < 70; ply++) {
    const moves = legalMoves(RULE_SETS.russian, position);
    if (moves.length === 0) break;
    const move = random.pick(ply < 8 ? moves.slice(0, 3) : moves);
    words.push(`${ply % 2 === 0 ? `${ply / 2 + 1}. ` : ''}${moveText(RULE_SETS.russian, move)}`);
    position = move.after;
  }
  const result = random.pick(['1-0', '0-1', '1/2-1/2']);
  const player = () => `Гравець ${random.below(5000)}`;
  const tags = { Event: `Першість міста ${random.below(2000)}`, Date: `${1950 + random.below(70)}.??.??` };
  const all = Object.entries({ ...tags, White: player(), Black: player(), Result: result });
  return `${all.map(([name, value]) => `[${name} "${value}"]\n`).join('')}\n${words.join(' ')} ${result}`;
}

/** The games, which are made once and kept in the temporary folder. */
function base(): string[] {
  const random = new Random(GAMES);
  if (!existsSync(BASE)) writeFileSync(BASE, Array.from({ length: GAMES }, () => randomGame(random)).join('\n\n\n'));
  return readFileSync(BASE, 'utf8').split('\n\n\n');
}

/** Processor time, of every thread. */
async function spentMs(action: () => Promise<unknown>): Promise<number> {
  const before = process.cpuUsage();
  await action();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

export default async function measure() {
  const games = base();
  const dataDir = scratchFolder();
  const host = await openHost({ dataDir, launch: { problems: [] }, shell: {} as ShellHandlers });
  try {
    const client = new Client(host.call);
    const importMs = async (playerId: number, count: number) => {
      const file = asFile('base.pdn', games.slice(0, count).join('\n\n'));
      return spentMs(async () => {
        await client.ask('openFile', { playerId, file });
        await client.ask('startImport', { playerId, name: 'Base', encoding: 'utf-8' });
        while (!(await client.ask('watchImport', { playerId })).outcome) await delay(100);
      });
    };
    const tenth = await importMs(await client.player('Tenth'), GAMES / 10);
    const playerId = await client.player('Whole');
    const whole = await importMs(playerId, GAMES);

    const searchMs = (query, least: number) =>
      spentMs(async () => {
        const { total } = await client.ask('findGames', { playerId, query, skip: 0, limit: 50 });
        if (total < least) throw new Error(`Only ${total} games match ${JSON.stringify(query)}`);
      });
    const firstMs = await searchMs({}, GAMES);
    const times = [];
    // From the start, which every game passes through, to positions that one game has.
    for (let ply = 0; ply < SEARCHES; ply++) {
      const { root } = readTree(games[ply * 2711]).value.tree;
      const { position } = [root, ...continuation(root)][ply] ?? root;
      times.push(await searchMs({ position: { rules: 'russian', fen: makeFen(position), only: true } }, 1));
    }
    return [
      { name: 'checkers.position-search-ms', value: Math.max(...times), unit: 'ms at worst', target: { max: 100 } },
      { name: 'checkers.word-search-ms', value: await searchMs({ words: 'гравець 1234' }, 1), unit: 'ms' },
      { name: 'checkers.library-opening-ms', value: firstMs, unit: 'ms' },
      { name: 'checkers.import-s', value: whole / 1000, unit: `s for ${Math.round(statSync(BASE).size / 1e6)} MB` },
      { name: 'checkers.import-growth', value: whole / tenth, unit: 'times a tenth’s', target: { max: 11 } },
      { name: 'checkers.library-size', value: statSync(join(dataDir, 'library.db')).size / 1e6, unit: 'MB' },
    ];
  } finally {
    await host.close();
    removeFolder(dataDir);
  }
}
