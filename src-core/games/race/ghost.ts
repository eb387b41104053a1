import { at } from '#core/at.ts';
import { Playback } from '#core/run/playback.ts';
import type { Recording } from '#core/run/recording.ts';
import type { CarId } from './cars.ts';
import type { RaceOptions } from './options.ts';
import { race } from './race.ts';
import type { RaceInput } from './state.ts';
import type { TrialState } from './trial.ts';

/** Where a recorded car was on every tick. It is looked up by the clock, so rewind and seeking cannot put it out of step. */
export interface Ghost {
  car: CarId;
  distances: number[];
  xs: number[];
  splits: number[];
  finished: boolean;
}

/** Of a time trial. */
export function traceGhost(recording: Recording<unknown, RaceOptions>): Ghost {
  const run = new Playback(race, recording as Recording<RaceInput, RaceOptions>);
  const state = run.state as TrialState;
  const ghost: Ghost = { car: recording.options.car, distances: [], xs: [], splits: [], finished: false };
  for (let tick = 0; tick <= recording.ticks; tick++) {
    run.playTo(tick);
    ghost.distances.push(state.distance);
    ghost.xs.push(state.x);
  }
  ghost.splits = state.splits;
  ghost.finished = state.ending === 'finished';
  return ghost;
}

/** `tick` may be fractional. Once its run has ended, the ghost is gone. */
export function ghostAt({ distances, xs }: Ghost, tick: number): { distance: number; x: number } | undefined {
  if (tick > distances.length - 1) return undefined;
  const between = (values: number[]) => {
    const before = at(values, Math.floor(tick));
    return before + (at(values, Math.ceil(tick)) - before) * (tick % 1);
  };
  return { distance: between(distances), x: between(xs) };
}
