import { Solver, STEP_TICKS } from '#core/games/race/bot/solver.ts';
import { CAR_IDS } from '#core/games/race/cars.ts';
import { type RaceOptions, race } from '#core/games/race/race.ts';
import { TRACK_IDS } from '#core/games/race/stages.ts';
import type { RaceEvent, RaceInput, RaceState } from '#core/games/race/state.ts';
import type { Random } from '#core/run/random.ts';
import { newRecording, type Recording } from '#core/run/recording.ts';
import type { Runner } from '#core/run/runner.ts';
import { replay, Simulation } from '#core/run/simulation.ts';

export function sampleOptions(mode: string, random: Random): RaceOptions {
  const car = random.pick(CAR_IDS);
  return mode === 'tour' ? { car, track: random.pick(TRACK_IDS) } : { car };
}

export function randomInput(_state: RaceState, random: Random): RaceInput {
  return random.pick(['left', 'left', 'right', 'right', 'gas', 'gas', 'gas', 'coast', 'brake'] as const);
}

export function playWell(runner: Runner<RaceState, RaceInput, RaceEvent, RaceOptions>, ticks: number): void {
  const solver = new Solver();
  while (runner.status.phase !== 'over' && runner.tick < ticks) {
    const input = solver.decide(runner.state);
    if (input) runner.act(input);
    runner.advanceTo(Math.min(ticks, runner.tick + STEP_TICKS));
  }
}

export const showcase = { mode: 'tour', options: { car: 'swift', track: 'rush-hour' }, seed: 1 };

export const pictures = { tour: { options: { car: 'swift', track: 'red-canyon' }, seconds: 20 } };

/** It only dodges: it does not see the cans. */
export class CarelessSolver extends Solver {
  override decide(state: RaceState): RaceInput | undefined {
    return super.decide({ ...state, things: state.things.filter(({ kind }) => kind !== 'can') });
  }
}

/** Drives a whole run by the real rules, and returns its recording. */
export function solve(
  mode: string,
  options: RaceOptions,
  seed: number,
  solver = new Solver(),
): Recording<RaceInput, RaceOptions> {
  const recording = newRecording<RaceInput, RaceOptions>(race, mode, options, seed);
  const run = new Simulation(race, recording);
  while (run.status.phase !== 'over') {
    const input = solver.decide(run.state);
    if (input && run.act(input)) recording.inputs.push([run.tick, input]);
    run.advanceTo(run.tick + STEP_TICKS);
  }
  recording.ticks = run.tick;
  return recording;
}

/** The end of the solver's run, as a fresh replay of its recording gives it. */
export function solved(mode: string, options: RaceOptions, seed: number, solver?: Solver): RaceState {
  const run = replay(race, solve(mode, options, seed, solver));
  if (!run.ok) throw new Error(`The solver's run of ${mode}, seed ${seed}, does not replay`);
  return run.value.state;
}

/** It touched nothing, never ran dry, and finished or, on the endless road, outlasted the pace's rise. */
export function isCleanRun(state: RaceState): boolean {
  const farEnough = state.course.route === 'endless' ? state.splits.length >= 9 : state.ending === 'finished';
  return farEnough && state.hits === 0 && state.litres > 0;
}
