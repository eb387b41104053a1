import { type RaceState, range } from '../../../src-core/games/race/state.ts';
import { TICKS_PER_SECOND } from '../../../src-core/run/game.ts';

const LOW_FUEL_METRES = 400;
const LOW_TIME_TICKS = 10 * TICKS_PER_SECOND;

/** There is no warning when what is left will reach the finish. */
export function isLowOnFuel(state: RaceState): boolean {
  const toGo = state.course.route === 'endless' ? Number.POSITIVE_INFINITY : state.stage.end - state.distance;
  return !state.ending && range(state) < Math.min(LOW_FUEL_METRES, toGo);
}

export function isLowOnTime(state: RaceState): boolean {
  return !state.ending && state.limitTicks - state.ticks <= LOW_TIME_TICKS;
}
