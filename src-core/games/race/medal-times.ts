import { TICKS_PER_SECOND } from '#core/run/game.ts';
import type { CarId } from './cars.ts';
import type { TrackId } from './stages.ts';

/** The solver's best run on each track. A test drives them all again and compares. */
export const SOLVER_BESTS: Record<TrackId, { car: CarId; ticks: number }> = {
  'open-road': { car: 'swift', ticks: 6470 },
  'rush-hour': { car: 'swift', ticks: 8100 },
  bottleneck: { car: 'swift', ticks: 7639 },
  'lamp-light': { car: 'spark', ticks: 7615 },
  'night-shift': { car: 'spark', ticks: 8852 },
  'last-tram': { car: 'spark', ticks: 10064 },
  'salt-flats': { car: 'spark', ticks: 7229 },
  'dune-sea': { car: 'bison', ticks: 8365 },
  'red-canyon': { car: 'bison', ticks: 10140 },
  'first-snow': { car: 'bison', ticks: 7346 },
  'black-ice': { car: 'bison', ticks: 10030 },
  'high-pass': { car: 'bison', ticks: 11831 },
};

/** Bronze, silver and gold, as multiples of the solver's time. */
const ALLOWANCES = [1.25, 1.1, 1.025];
const TENTH = TICKS_PER_SECOND / 10;

/** The times to meet for bronze, silver and gold, rounded up to a tenth of a second. */
export function medalTicks(track: TrackId): number[] {
  return ALLOWANCES.map((allowance) => Math.ceil((SOLVER_BESTS[track].ticks * allowance) / TENTH) * TENTH);
}

/** 0 for no medal, up to 3 for gold. */
export function gradeOf(track: TrackId, ticks: number): number {
  return medalTicks(track).filter((limit) => ticks <= limit).length;
}
