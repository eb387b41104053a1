import { DraughtsPlayer } from 'rapid-draughts';
import {
  EnglishDraughts,
  EnglishDraughtsBitSquare,
  EnglishDraughtsComputerFactory,
  EnglishDraughtsEngineFactory,
} from 'rapid-draughts/english';
import { BLACK, squareNumber, squaresIn, startPosition } from '#core/games/checkers/board.ts';
import { TOP_LEVEL } from '#core/games/checkers/bot/levels.ts';
import { perft } from '#core/games/checkers/move-generator.ts';
import { legalMoves, startOf } from '#core/games/checkers/moves.ts';
import { RULE_SET_IDS, RULE_SETS } from '#core/games/checkers/rule-sets.ts';
import { cpuMs } from '../support/cpu-time.ts';
import { atLevel, match } from './checkers/match.ts';

const RIVAL_DEPTH = 5;
const GAMES_PER_RULE_SET = 16;
/** In play the top level searches dozens of times as much, so its share here is a floor. */
const TOP_LEVEL_NODES = 60_000;

/** Its bit for each of its squares, which count from 0 in the English order. */
const RIVAL_BITS = new Map(
  EnglishDraughtsBitSquare.map((bit) => {
    const { board } = EnglishDraughts.setup({ board: { light: bit, dark: 0, king: 0 } });
    return [board.find(({ piece }) => piece).position, bit];
  }),
);

function rivalPerft(engine, depth) {
  if (depth === 1) return engine.moves.length;
  let leaves = 0;
  for (const move of engine.moves) {
    const next = engine.clone();
    next.move(move);
    leaves += rivalPerft(next, depth - 1);
  }
  return leaves;
}

/** The best of three, so that both programs are measured once compiled. */
function leavesPerSecond(count) {
  const rates = [0, 1, 2].map(() => {
    const started = cpuMs();
    return (1000 * count()) / (cpuMs() - started);
  });
  return Math.max(...rates);
}

async function matchAgainstRival() {
  const computer = EnglishDraughtsComputerFactory.alphaBeta({ maxDepth: RIVAL_DEPTH });
  const index = (square) => squareNumber(square) - 1;
  const bits = (mask) => squaresIn(mask).reduce((all, square) => (all | RIVAL_BITS.get(index(square))) >>> 0, 0);
  const spent = { ours: 0, theirs: 0, theirMoves: 0 };

  const rival = async ({ position }) => {
    const game = EnglishDraughts.setup({
      player: position.turn === BLACK ? DraughtsPlayer.DARK : DraughtsPlayer.LIGHT,
      board: { light: bits(position.white), dark: bits(position.black), king: bits(position.kings) },
    });
    const started = cpuMs();
    const chosen = await computer(game);
    spent.theirs += cpuMs() - started;
    spent.theirMoves++;
    // It stops a king's circular capture one jump short; our rules referee, and finish the capture for it.
    const fits = (move) =>
      index(startOf(move)) === chosen.origin &&
      chosen.captures.every((taken) => move.victims.some((victim) => index(victim) === taken)) &&
      (move.victims.length > 0 || index(move.path[1]) === chosen.destination);
    return legalMoves(RULE_SETS.english, position).find(fits);
  };
  const engine = atLevel(TOP_LEVEL, 1, () => {
    const mean = spent.theirs / Math.max(1, spent.theirMoves);
    const deadline = cpuMs() + (spent.ours > spent.theirs ? mean / 2 : mean);
    return { nodes: TOP_LEVEL_NODES, shouldStop: () => cpuMs() >= deadline };
  });
  const ours = (contest) => {
    const started = cpuMs();
    const move = engine(contest);
    spent.ours += cpuMs() - started;
    return move;
  };
  return { share: await match('english', 100, ours, rival), timeRatio: spent.ours / spent.theirs };
}

async function overLevelBelow(level) {
  let share = 0;
  for (const rules of RULE_SET_IDS) {
    const upper = atLevel(level, 1, () => ({ nodes: TOP_LEVEL_NODES }));
    share += (await match(rules, GAMES_PER_RULE_SET, upper, atLevel(level - 1, 2))) / RULE_SET_IDS.length;
  }
  return { name: `checkers.level-${level}-vs-${level - 1}`, value: share, unit: '%', target: 'at least 65' };
}

export default async () => {
  const ours = leavesPerSecond(() => perft(RULE_SETS.english, startPosition(BLACK), 10));
  const theirs = leavesPerSecond(() => rivalPerft(EnglishDraughtsEngineFactory.setup(), 8));
  const { share, timeRatio } = await matchAgainstRival();
  const rows = [
    { name: 'checkers.perft-vs-rapid-draughts', value: ours / theirs, unit: '×', target: 'at least 12' },
    { name: 'checkers.match-vs-rapid-draughts', value: share, unit: '%', target: 'at least 80' },
    { name: 'checkers.match-time-vs-rapid-draughts', value: timeRatio, unit: '×', target: 'at most 1.02' },
  ];
  for (let level = 2; level <= TOP_LEVEL; level++) rows.push(await overLevelBelow(level));
  return rows;
};
