import { hintFor } from '#core/games/lines/bot/hint.ts';
import { LEVELS } from '#core/games/lines/bot/levels.ts';
import { lines } from '#core/games/lines/game.ts';
import { Simulation } from '#core/run/simulation.ts';
import { cpuMs } from '../support/cpu-time.ts';
import { duelBetween } from '../support/games/lines.ts';

const GAMES = 50;
/** The bot seldom loses, so a game is stopped here and the mean is a lower bound. */
const MOVE_CAP = 1000;

const DUELS = 100;

function levelFigure(level: number) {
  const duels = Array.from({ length: DUELS }, (_, seed) => duelBetween([level, level - 1], 1001 + seed));
  const value = (100 * duels.filter(({ winner }) => winner === 0).length) / DUELS;
  return { name: `lines.level-${level}-vs-${level - 1}`, value, unit: '%', target: { min: 65 } };
}

function hintFigures() {
  let moves = 0;
  let capped = 0;
  let totalMs = 0;
  let slowestMs = 0;
  for (let seed = 1; seed <= GAMES; seed++) {
    const game = new Simulation(lines, { mode: 'classic', options: { size: 9 }, seed });
    while (game.status.phase !== 'over' && game.state.moves < MOVE_CAP) {
      const before = cpuMs();
      const move = hintFor(game.state);
      const ms = cpuMs() - before;
      totalMs += ms;
      slowestMs = Math.max(slowestMs, ms);
      if (!move || !game.act(move)) throw new Error(`The bot has no legal move with seed ${seed}`);
    }
    moves += game.state.moves;
    if (game.status.phase !== 'over') capped++;
  }
  return [
    {
      name: 'lines.bot-moves',
      value: moves / GAMES,
      unit: 'moves',
      ...(capped > 0 && { atLeast: true }),
      target: { min: 300 },
    },
    { name: 'lines.bot-move-ms', value: totalMs / moves, unit: 'ms', target: { max: 100 } },
    { name: 'lines.bot-slowest-move-ms', value: slowestMs, unit: 'ms', target: { max: 100 } },
  ];
}

export default async function* () {
  for (let level = 2; level <= LEVELS.length; level++) yield levelFigure(level);
  yield* hintFigures();
}
