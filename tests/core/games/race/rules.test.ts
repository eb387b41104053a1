import { describe, expect, test } from 'vitest';
import { CAR_IDS, CARS } from '#core/games/race/cars.ts';
import { race } from '#core/games/race/race.ts';
import { LANES, SIGHT, SOLIDS } from '#core/games/race/road.ts';
import { SIGNAL_TICKS } from '#core/games/race/traffic.ts';
import { modeOf, ranks, TICKS_PER_SECOND } from '#core/run/game.ts';
import { road } from './road.ts';

describe('the car', () => {
  test.each(CAR_IDS)('%s starts rolling with a full tank, and reaches its own top speed', (car) => {
    const { run, state, wait } = road([], { car, mode: 'original' });
    expect(state.speed).toBeGreaterThan(0);
    expect(state.litres).toBe(CARS[car].tankLitres);
    run.act('gas');
    wait(10);
    expect(state.speed).toBe(CARS[car].topSpeed);
  });

  test('keeps its speed with no pedal down, and brakes to a halt without reversing', () => {
    const { run, state, wait } = road();
    const rolling = state.speed;
    wait(2);
    expect(state.speed).toBe(rolling);
    expect(run.act('coast')).toBe(false);
    run.act('brake');
    wait(2);
    expect(state.speed).toBe(0);
  });

  test('glides to the next lane and stays there', () => {
    const { run, state, wait } = road();
    run.act('left');
    wait(0.05);
    expect(state.x).toBeGreaterThan(1);
    expect(state.x).toBeLessThan(2);
    wait(1);
    expect(state.x).toBe(1);
  });

  test.each([
    ['left', 0],
    ['right', LANES - 1],
  ] as const)('is thrown back by the %s rail', (side, lane) => {
    const { run, state, wait, count } = road();
    expect([1, 2, 3, 4].map(() => run.act(side))).toEqual([true, true, true, false]);
    wait(2);
    expect([state.x, state.lane, state.damage, count('rail')]).toEqual([lane, lane, 0, 1]);
  });

  test('burns fuel with distance and not with time', () => {
    const burn = (pedal: 'gas' | 'brake') => {
      const { run, state, wait } = road();
      run.act(pedal);
      wait(10);
      return (CARS.spark.tankLitres - state.litres) / state.distance;
    };
    expect(burn('gas')).toBeCloseTo(burn('brake'), 9);
  });
});

describe('things on the road', () => {
  test('an obstacle damages once, even if the car stands in it', () => {
    const { run, state, wait, count } = road([{ at: 1 }]);
    run.act('brake');
    wait(3);
    expect([state.damage, count('hit')]).toEqual([SOLIDS.barrels.damage, 1]);
  });

  test('an obstacle in the next lane is missed, but there is no way between two', () => {
    const beside = road([{ x: 1 }, { x: 3 }]);
    beside.wait(5);
    expect(beside.state.hits).toBe(0);
    const between = road([
      { x: 1.5, at: 1 },
      { x: 2.5, at: 1 },
    ]);
    between.wait(1);
    expect(between.state.hits).toBe(2);
  });

  test('a can gives what it holds, once, and never overfills', () => {
    const low = road([{ kind: 'can', litres: 7 }]);
    low.state.litres = 5;
    low.wait(4);
    expect(low.state.litres).toBeCloseTo(5 + 7 - low.state.distance * 0.02);
    const full = road([{ kind: 'can', litres: 7, at: 0 }]);
    full.run.advanceTo(1);
    expect(full.state.litres).toBe(CARS.spark.tankLitres);
  });

  test('a bay repairs only a car that stands still in it, while the clock runs', () => {
    const { run, state, wait, count } = road([{ kind: 'bay', at: 0, length: 44 }]);
    state.damage = 50;
    wait(1);
    expect(state.damage).toBe(50);
    run.act('brake');
    wait(1);
    expect(state.damage).toBeGreaterThan(0);
    expect(state.damage).toBeLessThan(50);
    wait(4);
    expect([state.damage, count('repaired'), run.status.score]).toEqual([0, 1, 6 * TICKS_PER_SECOND]);

    const outside = road([{ kind: 'bay', at: 0, length: 44, x: 0 }]);
    outside.state.damage = 50;
    outside.run.act('brake');
    outside.wait(3);
    expect(outside.state.damage).toBe(50);
  });

  test.each(['oil', 'ice'] as const)('%s takes the steering for a while and does no damage', (kind) => {
    const { run, state, wait, count } = road([{ kind, at: 0, length: 26 }]);
    state.speed = 50;
    wait(0.05);
    run.act('left');
    wait(0.25);
    expect(state.x).toBeGreaterThan(1.5);
    wait(3);
    expect([state.x, state.damage, state.skid, count('skid')]).toEqual([1, 0, null, 1]);
    expect(state.speed).toBeLessThan(48);
  });

  test('a slow car can always drive off ice', () => {
    const { run, state, wait } = road([{ kind: 'ice', at: 0, length: 26 }]);
    state.speed = 0.5;
    run.act('gas');
    wait(6);
    expect(state.distance).toBeGreaterThan(40);
  });

  test('a narrowing pushes the car out of the lane that it closes', () => {
    const { state, wait, count } = road([{ kind: 'narrowing', x: 0, length: 200 }]);
    state.x = state.lane = 0;
    wait(6);
    expect([state.x, count('rail')]).toEqual([1, 1]);
  });

  test('traffic moves by itself, and signals in sight before it changes lane', () => {
    const drive = { wakeAt: 0, stopAt: 900, speed: 0, toLane: 1, signalTicks: 0 };
    const { run, state } = road([{ kind: 'car', at: 150, length: 9, x: 0, drive }]);
    const vehicle = state.things[0]!;
    state.speed = 50;
    let signalled = 0;
    while (vehicle.x === 0 && run.step(2000)) {
      if (drive.signalTicks > 0 && vehicle.at < state.distance + SIGHT) signalled++;
    }
    expect(signalled).toBeGreaterThanOrEqual(SIGNAL_TICKS);
    expect(vehicle.at).toBeGreaterThan(180);
    run.advanceTo(run.tick + TICKS_PER_SECOND);
    expect(vehicle.x).toBe(1);
  });

  test('overtaken traffic does not run into a car that stops', () => {
    const drive = { wakeAt: 0, stopAt: 900, speed: 0, toLane: 2, signalTicks: 0 };
    const { run, state, wait } = road([{ kind: 'car', at: -30, length: 9, drive }]);
    run.act('brake');
    wait(10);
    expect(state.hits).toBe(0);
  });
});

describe('endings', () => {
  const endings = {
    finished: ({ run, state }: ReturnType<typeof road>) => {
      state.litres = 100;
      run.act('gas');
    },
    'out-of-time': ({ run }: ReturnType<typeof road>) => run.act('brake'),
    'out-of-fuel': ({ run }: ReturnType<typeof road>) => run.act('gas'),
    wrecked: ({ state }: ReturnType<typeof road>) => {
      state.damage = CARS.spark.strength - 1;
    },
    'given-up': ({ run, state }: ReturnType<typeof road>) => run.act(race.giveUp(state)),
  };

  test.each(Object.entries(endings))('%s', (ending, arrange) => {
    const trial = road([{}]);
    arrange(trial);
    trial.wait(200);
    expect([trial.run.status.ending, trial.count('end')]).toEqual([ending, 1]);
    expect(ranks(modeOf(race, 'original'), trial.run.status)).toBe(ending === 'finished');
  });

  test('a car with a dry tank can still roll over the line', () => {
    const { run, state, wait } = road();
    Object.assign(state, { litres: 0, speed: 50, distance: state.stage.end - 20 });
    wait(2);
    expect(run.status.ending).toBe('finished');
  });

  test('on the endless road a checkpoint adds time and pace, and the score is the distance', () => {
    const { run, state, wait, count } = road([], { car: 'spark', mode: 'endless' });
    const { limitTicks, stage } = state;
    state.distance = stage.end - 1;
    wait(1);
    expect(count('checkpoint')).toBe(1);
    expect(state.limitTicks).toBeGreaterThan(limitTicks);
    expect(state.stage.pace).toBeGreaterThan(stage.pace);
    run.act('give-up');
    expect(run.status.score).toBe(Math.floor(state.distance));
    expect(ranks(modeOf(race, 'endless'), run.status)).toBe(true);
  });
});
