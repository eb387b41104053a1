import { CupSolver } from '#core/games/race/bot/cup-solver.ts';
import { type CarOnRoad, Solver, STEP_TICKS } from '#core/games/race/bot/solver.ts';
import { CAR_IDS } from '#core/games/race/cars.ts';
import { CLASS_IDS, CUP_IDS } from '#core/games/race/cup/classes.ts';
import { isCup, type RaceOptions, type RaceState } from '#core/games/race/options.ts';
import { race } from '#core/games/race/race.ts';
import { TRACK_IDS } from '#core/games/race/stages.ts';
import { inputOf, type RaceInput } from '#core/games/race/state.ts';
import type { TrialState } from '#core/games/race/trial.ts';
import { TICKS_PER_SECOND } from '#core/run/game.ts';
import { Random } from '#core/run/random.ts';
import { newRecording, type Recording } from '#core/run/recording.ts';
import { replay, Simulation } from '#core/run/simulation.ts';

export function sampleOptions(mode: string, random: Random): RaceOptions {
  const car = random.pick(CAR_IDS);
  if (mode === 'tour') return { car, track: random.pick(TRACK_IDS) };
  if (mode !== 'cup' && mode !== 'single') return { car };
  const road = mode === 'cup' ? { cup: random.pick(CUP_IDS) } : { track: random.pick(TRACK_IDS) };
  return { car, ...road, class: random.pick(CLASS_IDS), ...(random.below(2) && { secondCar: random.pick(CAR_IDS) }) };
}

export function randomInput(state: RaceState, random: Random): RaceInput {
  const controls = ['left', 'left', 'right', 'right', 'gas', 'gas', 'gas', 'coast', 'brake'] as const;
  if (!isCup(state)) return random.pick(controls);
  return inputOf(random.below(state.people), random.pick([...controls, 'boost', 'next']));
}

/** A solver for each person's seat. */
function solversFor(state: RaceState) {
  return isCup(state) ? Array.from({ length: state.people }, (_, seat) => new CupSolver(seat)) : [new Solver()];
}

export function playWell(runner, ticks: number, solvers = solversFor(runner.state)): void {
  while (runner.status.phase !== 'over' && runner.tick < ticks) {
    for (const [seat, solver] of solvers.entries()) {
      const control = solver.decide(runner.state);
      if (control) runner.act(inputOf(seat, control));
    }
    runner.advanceTo(Math.min(ticks, runner.tick + STEP_TICKS));
  }
}

export const showcase = { mode: 'cup', options: { car: 'swift', class: 'medium', cup: 'acorn' }, seed: 1, seconds: 9 };

export const pictures = {
  cup: { options: { car: 'swift', class: 'medium', cup: 'acorn' }, seconds: 9 },
  single: { options: { car: 'swift', secondCar: 'spark', class: 'medium', track: 'lamp-light' }, seconds: 8 },
  tour: { options: { car: 'swift', track: 'red-canyon' }, seconds: 20 },
};

/** It only dodges: it does not see the cans. */
export class CarelessSolver extends Solver {
  override decide(state: CarOnRoad) {
    return super.decide({ ...state, things: state.things.filter(({ kind }) => kind !== 'can') });
  }
}

/** Drivers of one seat in a race against rivals, for `raced`. */
export const DRIVERS = {
  solver: () => new CupSolver(),
  idle: () => ({ decide: () => undefined }),
  /** Some five presses a second. */
  random(seed: number) {
    const random = new Random(seed);
    return { decide: (cup) => (random.below(6) === 0 ? randomInput(cup, random) : undefined) };
  },
  /** The solver without its boost. */
  steering() {
    const solver = new CupSolver();
    return { decide: (cup) => [solver.decide(cup)].find((control) => control !== 'boost') };
  },
  /** The solver, looking away for two seconds in every twelve or so. */
  distracted(seed: number) {
    const [solver, random] = [new CupSolver(), new Random(seed)];
    let awayUntil = 0;
    return {
      decide(cup) {
        if (random.next() < STEP_TICKS / (12 * TICKS_PER_SECOND)) awayUntil = cup.ticks + 2 * TICKS_PER_SECOND;
        return cup.ticks < awayUntil ? undefined : solver.decide(cup);
      },
    };
  },
};

/** The end of a single race. The seed also picks the track. */
export function raced(raceClass: string, driver: keyof typeof DRIVERS, seed: number, car = 'spark') {
  const options = { car, class: raceClass, track: TRACK_IDS[seed % TRACK_IDS.length] };
  const run = new Simulation(race, { mode: 'single', options, seed });
  playWell(run, 600 * TICKS_PER_SECOND, [DRIVERS[driver](seed)]);
  return run.state;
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
export function solved(mode: string, options: RaceOptions, seed: number, solver?: Solver): TrialState {
  const run = replay(race, solve(mode, options, seed, solver));
  if (!run.ok) throw new Error(`The solver's run of ${mode}, seed ${seed}, does not replay`);
  return run.value.state;
}

/** It touched nothing, never ran dry, and finished or, on the endless road, outlasted the pace's rise. */
export function isCleanRun(state: TrialState): boolean {
  const farEnough = state.course.route === 'endless' ? state.splits.length >= 9 : state.ending === 'finished';
  return farEnough && state.hits === 0 && state.litres > 0;
}
