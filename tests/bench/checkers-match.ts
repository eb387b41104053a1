// npm run bench -- checkers-match --engine COMMAND --rules R [--games N] [--ms N]
import { TOP_LEVEL } from '#core/games/checkers/bot/levels.ts';
import { questionAt } from '#core/games/checkers/bot/review.ts';
import { ruleSetOf } from '#core/games/checkers/rule-sets.ts';
import { Random } from '#core/run/random.ts';
import { newEngine } from '#scripts/checkers/engine-files.ts';
import { cpuMs } from '../support/cpu-time.ts';
import { startHubEngine } from './checkers/hub-client.ts';
import { marginOf, playMatch, shareOf } from './checkers/match.ts';

/** Our engine makes up any difference between the two sides' times over about this many moves. */
const EVEN_OUT_MOVES = 200;
/** It keeps a little in hand, since the first move of a won ending can take seconds. */
const SHARE = 0.98;

export default async (_, { engine: command, rules = 'russian', games = '100', ms = '40' }) => {
  if (!command) {
    console.error('checkers-match has no opponent. Name a Hub engine with --engine COMMAND.');
    return [];
  }
  if (!(Number(games) >= 4 && Number(ms) > 0)) throw new Error('--games is at least 4, and --ms is above 0.');
  const rival = await startHubEngine(command, ruleSetOf(rules).id);
  const engine = newEngine();
  const random = new Random(1);
  const startMs = rival.usedMs();
  let ourMs = 0;
  let theirMoves = 0;

  // Engines keep to a time loosely, so ours is given what the other has really used.
  function ourMove(contest) {
    const theirMs = rival.usedMs() - startMs;
    const usualMs = (theirMs + Number(ms)) / (theirMoves + 1);
    const aimMs = Math.max(usualMs / 4, usualMs + (SHARE * theirMs - ourMs) / EVEN_OUT_MOVES);
    const fromMs = cpuMs();
    const timer = { usedMs: () => cpuMs() - fromMs, aimMs, mostMs: 4 * aimMs, hurried: false };
    const { line } = engine.chooseMove(questionAt(contest, contest.moves.length), TOP_LEVEL, random, { timer });
    ourMs += timer.usedMs();
    return line[0];
  }

  function theirMove(contest) {
    theirMoves++;
    return rival.move(contest, Number(ms));
  }

  const gamesWith = (points, wanted) => points.filter((each) => each === wanted).length;
  try {
    const points = await playMatch(rules, Number(games), ourMove, theirMove, (soFar) => {
      rival.newGame();
      engine.forget();
      if (soFar.length % 10 === 0) console.error(`Won, drawn, lost: ${[1, 0.5, 0].map((p) => gamesWith(soFar, p))}`);
    });
    const theirMs = rival.usedMs() - startMs;
    const name = `checkers-match.${rules}`;
    return [
      { name: `${name}.score`, value: shareOf(points), unit: '%' },
      { name: `${name}.interval-from`, value: Math.max(0, shareOf(points) - marginOf(points)), unit: '%' },
      { name: `${name}.interval-to`, value: Math.min(100, shareOf(points) + marginOf(points)), unit: '%' },
      { name: `${name}.won`, value: gamesWith(points, 1), unit: 'games' },
      { name: `${name}.drawn`, value: gamesWith(points, 0.5), unit: 'games' },
      { name: `${name}.lost`, value: gamesWith(points, 0), unit: 'games' },
      { name: `${name}.their-move`, value: theirMs / theirMoves, unit: 'ms' },
      { name: `${name}.our-time-over-theirs`, value: ourMs / theirMs, unit: '×', target: { max: 1.02 } },
    ];
  } finally {
    rival.quit();
  }
};
