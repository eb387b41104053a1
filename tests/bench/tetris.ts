import { STRENGTHS } from '#core/games/tetris/bot/bot.ts';
import { search } from '#core/games/tetris/bot/search.ts';
import { sightOfPosition } from '#core/games/tetris/drills/dealing.ts';
import { findPerfectClear } from '#core/games/tetris/drills/perfect-clear.ts';
import { tetris } from '#core/games/tetris/game.ts';
import { BOT_STRENGTHS, INSTANT_SOFT_DROP, STANDARD_HANDLING } from '#core/games/tetris/options.ts';
import { KINDS } from '#core/games/tetris/pieces.ts';
import { emptyStack, heightOf, settleInto } from '#core/games/tetris/stack.ts';
import { TICKS_PER_SECOND } from '#core/run/game.ts';
import { Random } from '#core/run/random.ts';
import { newRecording } from '#core/run/recording.ts';
import { Runner } from '#core/run/runner.ts';
import { cpuMs } from '../support/cpu-time.ts';
import { playWithBots } from '../support/games/tetris.ts';
import { fourRowPosition } from '../support/games/tetris-positions.ts';

const SMALL_GAMES = 200;
const SMALL_HEIGHT = 10;
const ATTACK_PIECES = 3000;
const PERFECT_CLEAR_POSITIONS = 400;

/** The usual research setting: pieces drop straight down, and the game is lost when the stack passes row ten. */
export function rowsOnSmallBoard(seed: number): number {
  const random = new Random(seed);
  const stack = emptyStack();
  const effort = { ...STRENGTHS[0]!, ceiling: SMALL_HEIGHT };
  for (let rows = 0; ; ) {
    const pieces = [random.pick(KINDS)];
    const sight = { rows: stack.rows, pieces, held: null, canHold: false, combo: -1, chain: -1, pending: 0 };
    const cleared = settleInto(stack, search(sight, effort, 1)[0]!.piece).length;
    if (heightOf(stack.rows) > SMALL_HEIGHT) return rows;
    rows += cleared;
  }
}

/** The top bot plays the real rules through the keys, with the search and the pace that it has in Versus. */
export function attackRun(pieces: number, seed: number) {
  const options = { level: 1, drill: false, handling: { ...STANDARD_HANDLING, softDrop: INSTANT_SOFT_DROP } };
  const runner = new Runner(tetris, newRecording(tetris, 'practice', options, seed));
  let topOuts = 0;
  runner.onEvent = (event) => {
    if (event.type === 'wipe') topOuts++;
  };
  const before = cpuMs();
  playWithBots(runner, [{ strength: BOT_STRENGTHS }], () => runner.state.wells[0].tally.pieces >= pieces);
  const ms = cpuMs() - before;
  return { tally: runner.state.wells[0].tally, topOuts, msPerPiece: ms / pieces };
}

/** Half lie at random, and most of those must be searched to the end; half are the start of some perfect clear. */
export function perfectClearTimes() {
  const random = new Random(1);
  const runs = Array.from({ length: PERFECT_CLEAR_POSITIONS }, (_, index) => {
    const sight = sightOfPosition(fourRowPosition(random, 3, { fromSolution: index % 2 === 0 }));
    const before = cpuMs();
    const solved = findPerfectClear(sight) !== undefined;
    return { solved, ms: cpuMs() - before };
  });
  const times = runs.map(({ ms }) => ms).sort((a, b) => a - b);
  return { slowMs: times[Math.ceil(0.95 * times.length) - 1]!, solvable: runs.filter(({ solved }) => solved).length };
}

export default async function bench() {
  const { slowMs, solvable } = perfectClearTimes();
  let rows = 0;
  for (let seed = 1; seed <= SMALL_GAMES; seed++) rows += rowsOnSmallBoard(seed);
  const { tally, topOuts, msPerPiece } = attackRun(ATTACK_PIECES, 1);
  const pieceMs = (STRENGTHS[BOT_STRENGTHS - 1]!.pieceTicks * 1000) / TICKS_PER_SECOND;
  return [
    { name: 'tetris.perfect-clear-ms', value: slowMs, unit: 'ms', target: { max: 500 } },
    { name: 'tetris.perfect-clear-solvable', value: (100 * solvable) / PERFECT_CLEAR_POSITIONS, unit: '%' },
    { name: 'tetris.bot-rows-10x10', value: rows / SMALL_GAMES, unit: 'rows', target: { min: 2000 } },
    { name: 'tetris.bot-attack-per-piece', value: tally.attack / tally.pieces, unit: 'rows', target: { min: 0.5 } },
    { name: 'tetris.bot-top-outs', value: topOuts, unit: 'times', target: { max: 0 } },
    { name: 'tetris.bot-ms-per-piece', value: msPerPiece, unit: 'ms', target: { max: pieceMs } },
  ];
}
