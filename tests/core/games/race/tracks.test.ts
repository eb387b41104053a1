import { describe, expect, test } from 'vitest';
import { REACTION_TICKS, Solver, STEP_TICKS } from '#core/games/race/bot/solver.ts';
import { CAR_IDS, CARS } from '#core/games/race/cars.ts';
import { ghostAt, traceGhost } from '#core/games/race/ghost.ts';
import { gradeOf, medalTicks, SOLVER_BESTS } from '#core/games/race/medal-times.ts';
import { race } from '#core/games/race/race.ts';
import { isSolid, SETTINGS, SIGHT, topSpeedOf } from '#core/games/race/road.ts';
import { ALL_LANES, REACH, SafeLine } from '#core/games/race/safe-line.ts';
import { recipeOf, TRACK_IDS, tourCourse } from '#core/games/race/stages.ts';
import { stageAfter } from '#core/games/race/state.ts';
import { layStage } from '#core/games/race/track.ts';
import { startTrial } from '#core/games/race/trial.ts';
import { TICKS_PER_SECOND } from '#core/run/game.ts';
import { Random } from '#core/run/random.ts';
import { replay, Simulation } from '#core/run/simulation.ts';
import { CarelessSolver, isCleanRun, solve, solved } from '#tests/support/games/race.ts';

const seeds = (count: number) => Array.from({ length: count }, (_, seed) => seed);

describe('the generator', () => {
  test('gives every Original track one length and number of hazards, in different places', () => {
    const tracks = seeds(200).map((seed) => layStage({ route: 'original', seed }, 0, 0));
    const { end } = startTrial({ route: 'original', seed: 0 }, 'spark').stage;
    expect(new Set(tracks.map((things) => things.filter(({ kind }) => isSolid(kind)).length)).size).toBe(1);
    expect(new Set(tracks.map((things) => JSON.stringify(things))).size).toBe(tracks.length);
    expect(new Set(tracks.flat().map(({ litres }) => litres)).size).toBeGreaterThan(4);
    expect(tracks.flat().filter(({ at, length }) => at < SIGHT || at + length > end)).toEqual([]);
  });

  test('never walls off the road: every opening leads on to another', () => {
    const random = new Random(7);
    const line = new SafeLine(random);
    let open = ALL_LANES;
    for (const _ of seeds(3000)) {
      const closed = line.row(2 + random.below(2));
      const next = ALL_LANES.filter((lane) => !closed.includes(lane));
      expect(open.filter((from) => !next.some((to) => Math.abs(to - from) <= REACH))).toEqual([]);
      open = next;
    }
  });

  test('shows a hazard for long enough to react and cross two lanes, in any car at any pace', () => {
    const recipes = [...TRACK_IDS.map((id) => recipeOf(id, 0)), ...seeds(40).map((n) => recipeOf('endless', n))];
    for (const { setting, pace } of recipes) {
      for (const car of Object.values(CARS)) {
        const inView = (SIGHT / topSpeedOf(car, SETTINGS[setting], pace)) * TICKS_PER_SECOND;
        expect(inView).toBeGreaterThan(REACTION_TICKS + REACH * car.laneTicks * SETTINGS[setting].slip);
      }
    }
  });

  test('lays enough fuel on the endless road for the smallest tank, from one stage into the next', () => {
    for (const seed of seeds(100)) {
      let litres = CARS.swift.tankLitres;
      let lowest = litres;
      for (
        let stage = stageAfter({ route: 'endless' });
        stage.index < 8;
        stage = stageAfter({ route: 'endless' }, stage)
      ) {
        const cans = layStage({ route: 'endless', seed }, stage.index, stage.start).filter((it) => it.litres);
        let from = stage.start;
        for (const { at, litres: refill = 0 } of [...cans, { at: stage.end, litres: 0 }]) {
          litres -= ((at - from) / 1000) * SETTINGS[stage.setting].litresPerKm;
          lowest = Math.min(lowest, litres);
          litres = Math.min(CARS.swift.tankLitres, litres + refill);
          from = at;
        }
      }
      expect(lowest, `seed ${seed}`).toBeGreaterThan(2);
    }
  });

  test('leaves a way through traffic that has pulled up, at top speed', () => {
    const run = new Simulation(race, { mode: 'tour', options: { car: 'swift', track: 'rush-hour' }, seed: 0 });
    const solver = new Solver();
    let queues = 0;
    while (run.status.phase !== 'over') {
      for (const vehicle of run.state.things) {
        if (!vehicle.drive || vehicle.at === vehicle.drive.stopAt) continue;
        vehicle.at = vehicle.drive.stopAt;
        queues++;
      }
      const input = solver.decide(run.state);
      if (input) run.act(input);
      run.advanceTo(run.tick + STEP_TICKS);
    }
    expect(queues).toBeGreaterThan(20);
    expect(isCleanRun(run.state)).toBe(true);
  });

  test('keeps traffic off everything else, however long the player dawdles', () => {
    for (const track of TRACK_IDS) {
      const things = layStage(tourCourse(track), 0, 0);
      for (const { at, length, drive } of things) {
        if (!drive) continue;
        const inTheWay = things.filter((it) => !it.drive && it.at + it.length > at && it.at < drive.stopAt + length);
        expect(inTheWay).toEqual([]);
      }
    }
  });
});

describe('the solver', () => {
  test.each(CAR_IDS)('finishes random tracks cleanly in the %s, and never without fuel stops', (car) => {
    for (const seed of seeds(10)) {
      expect(isCleanRun(solved('original', { car }, seed)), `seed ${seed}`).toBe(true);
      expect(solved('original', { car }, seed, new CarelessSolver()).ending).toBe('out-of-fuel');
    }
  });

  test.each(CAR_IDS)('drives the endless road cleanly in the %s until time runs out', (car) => {
    const state = solved('endless', { car }, 1);
    expect([isCleanRun(state), state.ending]).toEqual([true, 'out-of-time']);
  });

  test('does not act on a hazard before its reaction time has passed', () => {
    const state = startTrial({ route: 'original', seed: 1 }, 'swift');
    state.things = [{ id: 1, kind: 'rock', at: 40, length: 4, x: 2, halfWidth: 0.29 }];
    Object.assign(state, { pedal: 'gas', speed: 60 });
    const solver = new Solver();
    while (state.ticks < 100 && !solver.decide(state)) state.ticks++;
    expect(state.ticks).toBe(REACTION_TICKS);
  });
});

describe('the tour', () => {
  test.each(TRACK_IDS)('%s is clean in every car, needs fuel, and has the solver’s time stored', (track) => {
    const runs = CAR_IDS.map((car) => solved('tour', { car, track }, 0));
    expect(runs.map(isCleanRun)).toEqual([true, true, true]);
    const { car, ticks } = runs.toSorted((a, b) => a.ticks - b.ticks)[0]!;
    expect(SOLVER_BESTS[track]).toEqual({ car, ticks });
    expect(race.status(runs.find((run) => run.car === car)!).grade).toBe(3);
    expect(medalTicks(track)[0]).toBeLessThan(runs[0]!.limitTicks);
    const careless = solved('tour', { car: 'bison', track }, 0, new CarelessSolver());
    expect(careless.ending).toBe('out-of-fuel');
  });

  test('has twelve tracks in four settings, and each car is fastest on some', () => {
    expect(TRACK_IDS).toHaveLength(12);
    expect(new Set(TRACK_IDS.map((track) => recipeOf(track, 0).setting)).size).toBe(4);
    expect(new Set(Object.values(SOLVER_BESTS).map(({ car }) => car))).toEqual(new Set(CAR_IDS));
  });

  test('is the same whatever the seed', () => {
    const start = (seed: number) =>
      new Simulation(race, { mode: 'tour', options: { car: 'swift', track: 'dune-sea' }, seed }).state;
    expect(start(1)).toEqual(start(2));
  });

  test('gives a medal for meeting its time exactly, and not a tick later', () => {
    const grades = medalTicks('open-road').flatMap((ticks) => [ticks + 1, ticks].map((at) => gradeOf('open-road', at)));
    expect(grades).toEqual([0, 1, 1, 2, 2, 3]);
  });
});

test('a ghost crosses the line on the very tick of its record', () => {
  const recording = solve('tour', { car: 'bison', track: 'rush-hour' }, 0);
  const run = replay(race, recording);
  if (!run.ok) throw new Error(run.problem.code);
  const { score } = run.value.status;
  const { end } = run.value.state.stage;
  const ghost = traceGhost(recording);
  expect(ghostAt(ghost, score)?.distance).toBeGreaterThanOrEqual(end);
  expect(ghostAt(ghost, score - 1)?.distance).toBeLessThan(end);
  expect(ghostAt(ghost, score + 0.5)).toBeUndefined();
  expect(ghost.splits.at(-1)).toBe(score);
});
