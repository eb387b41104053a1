import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { setImmediate } from 'node:timers/promises';
import { at } from '#core/at.ts';
import { BLACK, count, LAST_RANK, MAX_PIECES, startPosition, WHITE } from '#core/games/checkers/board.ts';
import type { Limits } from '#core/games/checkers/bot/deepening.ts';
import { Engine, type Thinking } from '#core/games/checkers/bot/engine.ts';
import {
  type HubLine,
  makeHubLine,
  makeHubMove,
  parseHubLine,
  parseHubMove,
  parseHubPosition,
} from '#core/games/checkers/bot/hub.ts';
import { TOP_LEVEL } from '#core/games/checkers/bot/levels.ts';
import { PROVEN, type Question, type Verdict, WIN } from '#core/games/checkers/bot/question.ts';
import { questionAt } from '#core/games/checkers/bot/review.ts';
import { startTimer, type TimeControl } from '#core/games/checkers/bot/time.ts';
import type { Move } from '#core/games/checkers/moves.ts';
import { findRuleSet, RULE_SET_IDS, RULE_SETS, type RuleSet } from '#core/games/checkers/rule-sets.ts';
import { MAX_SEED, Random } from '#core/run/random.ts';
import manifest from '../../package.json' with { type: 'json' };

/** Hub programs take a score of 100 men for a win now, and one of 90 for a won position of the tables. */
const HUB_WIN = 10_000;
const LEVEL_NUMBERS = ['depth', 'nodes', 'move-time', 'time', 'inc', 'moves'];

interface Level extends Pick<Limits, 'depth' | 'nodes'> {
  time?: TimeControl;
}

/** What the other program sent cannot be used. */
class BadInput extends Error {}

/** Speaks the Hub protocol on standard input and output, until `quit` or the end of the input. */
export async function runHubEngine(): Promise<void> {
  const session = new HubSession((line) => process.stdout.write(`${line}\n`));
  const lines = createInterface({ input: process.stdin });
  // The other program has gone.
  process.stdout.on('error', () => lines.close());
  for await (const text of lines) {
    const line = parseHubLine(text);
    if (line.command === 'quit') break;
    await session.obey(line);
  }
  await session.stop();
  process.stdin.destroy();
}

class HubSession {
  private readonly engine = new Engine((name) => readFileSync(join(import.meta.dirname, '../renderer/checkers', name)));
  private readonly print: (line: string) => void;
  private readonly random = new Random(Math.floor(Math.random() * MAX_SEED));
  private rules = RULE_SETS.russian;
  /** Undefined after a bad one, so that no move is ever given for the position before it. */
  private question: Question | undefined = readQuestion(this.rules, new Map([['start', '']]));
  private level: Level = { time: { moveMs: 1000 } };
  private searching: Promise<void> | undefined;
  private stopping = false;
  /** When its own clock started. Undefined while it ponders. */
  private clockFromMs: number | undefined;

  constructor(print: (line: string) => void) {
    this.print = print;
  }

  /** As the protocol asks, it ignores commands and arguments that it does not know. */
  async obey({ command, values }: HubLine): Promise<void> {
    if (command === 'ping') this.say('pong');
    if (command === 'ponder-hit') this.clockFromMs ??= performance.now();
    if (['stop', 'set-param', 'new-game', 'pos', 'go'].includes(command)) await this.stop();
    try {
      if (command === 'hub') this.introduce();
      if (command === 'set-param' && values.get('name') === 'variant') this.setVariant(values.get('value') ?? '');
      if (command === 'init') this.say('ready');
      if (command === 'new-game') this.engine.forget();
      if (command === 'level') this.level = readLevel(values);
      if (command === 'pos') this.question = undefined;
      if (command === 'pos') this.question = readQuestion(this.rules, values);
      if (command === 'go') this.go(values);
    } catch (error) {
      if (!(error instanceof BadInput)) throw error;
      this.say('error', { message: error.message });
      if (command === 'go') this.say('done');
    }
  }

  async stop(): Promise<void> {
    this.stopping = true;
    await this.searching;
    this.stopping = false;
  }

  private introduce(): void {
    this.say('id', { name: manifest.productName, version: manifest.version, author: manifest.author });
    this.say('param', { name: 'variant', value: this.rules.id, type: 'enum', values: RULE_SET_IDS.join(' ') });
    this.say('wait');
  }

  private setVariant(id: string): void {
    const rules = findRuleSet(id);
    if (!rules) throw new BadInput(`The variant is one of ${RULE_SET_IDS.join(', ')}.`);
    this.rules = rules;
    this.question = readQuestion(rules, new Map([['start', '']]));
  }

  private go(values: HubLine['values']): void {
    const { question, engine } = this;
    if (!question) throw new BadInput('There is no position to search.');
    const { time, ...limits } = this.level;
    this.clockFromMs = values.has('ponder') ? undefined : performance.now();
    const clock = () => (this.clockFromMs === undefined ? 0 : performance.now() - this.clockFromMs);
    const budget = { ...limits, timer: time && startTimer(time, clock) };
    const playing = time && !values.has('analyze');
    this.searching = this.follow(
      playing ? engine.choosing(question, TOP_LEVEL, this.random, budget) : engine.analysing(question, budget),
    );
  }

  private async follow(thinking: Thinking): Promise<void> {
    const startMs = performance.now();
    for (let shown: Verdict | undefined; ; await setImmediate()) {
      const { value: verdict, done } = thinking.next();
      const [move, ponder] = verdict.line.map(makeHubMove);
      if (verdict !== shown && move) this.inform(verdict, performance.now() - startMs);
      shown = verdict;
      if (done || this.stopping) return this.say('done', { move, ponder });
    }
  }

  private inform({ depth, score, nodes, line }: Verdict, ms: number): void {
    const points = Math.abs(score) > PROVEN ? score + Math.sign(score) * (HUB_WIN - WIN) : score;
    const speed = { time: (ms / 1000).toFixed(3), nps: (nodes / ms / 1000).toFixed(1) };
    this.say('info', { depth, score: (points / 100).toFixed(2), nodes, ...speed, pv: line.map(makeHubMove).join(' ') });
  }

  private say(...line: Parameters<typeof makeHubLine>): void {
    this.print(makeHubLine(...line));
  }
}

function readQuestion(rules: RuleSet, values: HubLine['values']): Question {
  const start = values.has('start') ? startPosition(rules.first) : parseHubPosition(values.get('pos') ?? '');
  if (!start) throw new BadInput('A position is W or B, and then 32 letters, each of them w, b, W, B or e.');
  const { white, black, kings } = start;
  if (Math.max(count(white), count(black)) > MAX_PIECES) throw new BadInput(`A side has at most ${MAX_PIECES} pieces.`);
  if ((((white & at(LAST_RANK, WHITE)) | (black & at(LAST_RANK, BLACK))) & ~kings) !== 0) {
    throw new BadInput('A man cannot stand on its last rank.');
  }
  const moves: Move[] = [];
  for (const text of values.get('moves')?.match(/\S+/g) ?? []) {
    const move = parseHubMove(rules, moves.at(-1)?.after ?? start, text);
    if (!move) throw new BadInput(`Move ${moves.length + 1}, ${text.slice(0, 40)}, is not legal.`);
    moves.push(move);
  }
  return questionAt({ rules: rules.id, start, moves }, moves.length);
}

function readLevel(values: HubLine['values']): Level {
  const [depth, nodes, moveTime, time, inc = 0, moves] = LEVEL_NUMBERS.map((name) => {
    const text = values.get(name);
    if (text === undefined) return undefined;
    if (!Number.isFinite(Number.parseFloat(text))) throw new BadInput(`The level's ${name} is a number.`);
    return Number.parseFloat(text);
  });
  const limits = { depth: depth === undefined ? undefined : Math.max(1, Math.floor(depth)), nodes };
  if (moveTime === undefined && time === undefined) return limits;
  // The protocol adds the increment before the move, so the time may be below 0 without it.
  const clock = time === undefined ? {} : { leftMs: 1000 * (time + inc), incrementMs: 1000 * inc, moves };
  return { ...limits, time: { ...clock, moveMs: moveTime === undefined ? undefined : 1000 * moveTime } };
}
