import { hintFor } from '#core/games/lines/bot/hint.ts';
import { chooseMove } from '#core/games/lines/bot/search.ts';
import { ballsOn, reachableFrom } from '#core/games/lines/field.ts';
import { FIELD_SIZES } from '#core/games/lines/modes.ts';
import { PUZZLES } from '#core/games/lines/puzzles.ts';
import type { LinesEvent, LinesInput, LinesOptions, LinesState } from '#core/games/lines/state.ts';
import { TICKS_PER_SECOND } from '#core/run/game.ts';
import type { Random } from '#core/run/random.ts';
import type { Runner } from '#core/run/runner.ts';

const MOVE_TICKS = 1.75 * TICKS_PER_SECOND;

export function sampleOptions(mode: string, random: Random): LinesOptions {
  if (mode === 'classic') return { size: random.pick(FIELD_SIZES) };
  return mode === 'puzzles' ? { puzzle: 1 + random.below(PUZZLES.length) } : {};
}

export function randomInput(state: LinesState, random: Random): LinesInput {
  const from = random.pick(
    ballsOn(state)
      .map(({ cell }) => cell)
      .concat(random.below(state.cells.length)),
  );
  const reachable = [...reachableFrom(state, from)];
  return [from, reachable.length > 0 && random.below(8) > 0 ? random.pick(reachable) : random.below(13 * 13)];
}

export function playWell(runner: Runner<LinesState, LinesInput, LinesEvent, LinesOptions>, ticks: number): void {
  for (;;) {
    runner.advanceTo(Math.min(ticks, runner.tick + MOVE_TICKS));
    if (runner.status.phase === 'over' || runner.tick >= ticks) return;
    const { state } = runner;
    runner.act((state.rules.par === undefined ? chooseMove(state, [4, 1]) : hintFor(state)) ?? 'end');
  }
}

export const showcase = { mode: 'original', options: {}, seed: 25 };

export const pictures = {
  original: { seconds: 45 },
  classic: { options: { size: 7 }, seconds: 25 },
  puzzles: { options: { puzzle: 27 }, seconds: 0 },
};
