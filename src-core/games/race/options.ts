// What a run of Race is set up with, and the two kinds of state that come of it.
import type { CarId } from './cars.ts';
import type { ClassId, CupId } from './cup/classes.ts';
import type { CupState } from './cup/state.ts';
import type { TrackId } from './stages.ts';
import type { Racer } from './state.ts';
import type { TrialState } from './trial.ts';

export type RaceState = TrialState | CupState;

export interface RaceOptions {
  car: CarId;
  /** In the tour and a single race. */
  track?: TrackId;
  cup?: CupId;
  /** In a cup and a single race, as is `secondCar`, which seats a second person. */
  class?: ClassId;
  secondCar?: CarId;
}

export function isCup(state: RaceState): state is CupState {
  return 'racers' in state;
}

export function racersOf(state: RaceState): readonly Racer[] {
  return isCup(state) ? state.racers : [state];
}
