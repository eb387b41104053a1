import { hintFor } from '#core/games/lines/bot/hint.ts';
import { LEVELS, moveAtLevel } from '#core/games/lines/bot/levels.ts';
import { chooseMove } from '#core/games/lines/bot/search.ts';
import { ballsOn, reachableFrom } from '#core/games/lines/field.ts';
import { lines } from '#core/games/lines/game.ts';
import { FIELD_SIZES } from '#core/games/lines/modes.ts';
import { PUZZLES } from '#core/games/lines/puzzles.ts';
import type { FieldState, LinesEvent, LinesInput, LinesOptions } from '#core/games/lines/state.ts';
import { isDuel } from '#core/games/lines/state.ts';
import { TICKS_PER_SECOND } from '#core/run/game.ts';
import type { Random } from '#core/run/random.ts';
import type { Runner } from '#core/run/runner.ts';
import { Simulation } from '#core/run/simulation.ts';

const MOVE_TICKS = 1.75 * TICKS_PER_SECOND;

export function sampleOptions(mode: string, random: Random): LinesOptions {
  if (mode === 'duel') return { bot: random.below(LEVELS.length + 1), first: random.below(2) };
  if (mode === 'classic') return { size: random.pick(FIELD_SIZES) };
  return mode === 'puzzles' ? { puzzle: 1 + random.below(PUZZLES.length) } : {};
}

const fieldToMove = (state) => (isDuel(state) ? state.fields[state.toMove] : state);

export function randomInput(whole, random: Random): LinesInput {
  const state = fieldToMove(whole);
  const from = random.pick(
    ballsOn(state)
      .map(({ cell }) => cell)
      .concat(random.below(state.cells.length)),
  );
  const reachable = [...reachableFrom(state, from)];
  return [from, reachable.length > 0 && random.below(8) > 0 ? random.pick(reachable) : random.below(13 * 13)];
}

export function playWell(runner: Runner<FieldState, LinesInput, LinesEvent, LinesOptions>, ticks: number): void {
  for (;;) {
    runner.advanceTo(Math.min(ticks, runner.tick + MOVE_TICKS));
    if (runner.status.phase === 'over' || runner.tick >= ticks) return;
    const state = fieldToMove(runner.state);
    // The two sides of a duel must play unalike, or their fields would stay twins.
    if (runner.state.toMove === 1) runner.act(moveAtLevel(state, 3, state.moves));
    else runner.act((state.rules.par === undefined ? chooseMove(state, [4, 1]) : hintFor(state)) ?? 'end');
  }
}

export const showcase = { mode: 'original', options: {}, seed: 25 };

export const pictures = {
  original: { seconds: 45 },
  classic: { options: { size: 7 }, seconds: 25 },
  duel: { seconds: 60 },
  puzzles: { options: { puzzle: 27 }, seconds: 0 },
};

/** A whole duel between two of the bot's levels. The seed also decides who moves first. */
export function duelBetween(levels: readonly [number, number], seed: number) {
  const game = new Simulation(lines, { mode: 'duel', options: { bot: 0, first: seed % 2 }, seed });
  for (let move = 0; game.status.phase !== 'over'; move++) {
    const chosen = moveAtLevel(fieldToMove(game.state), levels[game.state.toMove], seed * 1000 + move);
    if (!chosen || !game.act(chosen)) throw new Error(`The bot has no legal move with seed ${seed}`);
  }
  return game.state;
}
