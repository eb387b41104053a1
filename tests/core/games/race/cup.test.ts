import { describe, expect, test } from 'vitest';
import { CARS } from '#core/games/race/cars.ts';
import { CLASS_IDS, CUPS } from '#core/games/race/cup/classes.ts';
import { BOOST_SURGE, CAN_RETURN_TICKS, DRAFT_SURGE } from '#core/games/race/cup/racing.ts';
import { BOOST_COST, cupOrder, GRID_TICKS, POINTS } from '#core/games/race/cup/state.ts';
import { race } from '#core/games/race/race.ts';
import { CAR_LENGTH } from '#core/games/race/road.ts';
import { topSpeed } from '#core/games/race/state.ts';
import { awardsOf } from '#core/run/awards.ts';
import { modeOf, TICKS_PER_SECOND } from '#core/run/game.ts';
import { Simulation } from '#core/run/simulation.ts';
import { playWell, raced } from '#tests/support/games/race.ts';
import { onTrack } from './road.ts';

const TOP = CARS.spark.topSpeed;
const cupOf = (options = {}, seed = 1) =>
  new Simulation(race, { mode: 'cup', options: { ...modeOf(race, 'cup').defaults, ...options }, seed });

describe('racing', () => {
  test('nobody moves, steers or boosts before the lights, but a pedal can be held', () => {
    const run = cupOf({ class: 'hard' });
    const grid = run.state.racers.map(({ distance }) => distance);
    expect(['left', 'boost', 'gas'].map((control) => run.act(control))).toEqual([false, false, true]);
    run.advanceTo(GRID_TICKS);
    expect(run.state.racers.map(({ distance }) => distance)).toEqual(grid);
    expect(grid[0]).toBe(Math.min(...grid));
    run.advanceTo(GRID_TICKS + 30);
    expect(run.state.racers.filter(({ speed }) => speed > 0)).toHaveLength(6);
  });

  test('a slipstream lets a car catch its twin, and the car behind never drives through it', () => {
    const { run, own, second, wait, count } = onTrack({ secondCar: 'spark' });
    Object.assign(own, { speed: TOP, pedal: 'gas' });
    Object.assign(second, { speed: TOP, pedal: 'gas', distance: 35 });
    wait(2);
    expect([own.speed, second.speed]).toEqual([TOP * (1 + DRAFT_SURGE), TOP]);
    wait(8);
    expect(second.distance - own.distance).toBeGreaterThanOrEqual(CAR_LENGTH - 0.001);
    expect(count('bump')).toBeGreaterThan(0);
    expect([run.state.racers[0].damage, second.speed]).toEqual([0, TOP]);
  });

  test.each([
    [2, 1],
    [-2, -1],
  ])('a car %i m ahead of its neighbour gets into that lane, and the one behind gives way', (lead, order) => {
    const { run, own, second, wait } = onTrack({ secondCar: 'spark' });
    Object.assign(own, { speed: 40, distance: lead });
    Object.assign(second, { speed: 40 * (1 - CARS.spark.scrub), x: 3, lane: 3 });
    run.act('right');
    wait(1);
    expect([own.x, second.x]).toEqual([3, 3]);
    expect((own.distance - second.distance) * order).toBeGreaterThanOrEqual(CAR_LENGTH - 0.001);
  });

  test.each([
    [0.25, 1],
    [0.9, 0],
  ])('a swerve %d seconds before an obstacle gives %i charge', (seconds, charge) => {
    const { run, own, wait } = onTrack({}, [{ at: 50 }]);
    own.speed = 50;
    wait(1 - seconds);
    run.act('left');
    wait(2);
    expect([own.hits, own.charge]).toEqual([0, charge]);
  });

  test('a can pays for one boost, which passes the top speed for a while', () => {
    const { run, own, wait } = onTrack({}, [{ kind: 'can', litres: 5 }]);
    Object.assign(own, { speed: TOP, pedal: 'gas' });
    expect(run.act('boost')).toBe(false);
    wait(1);
    expect([own.charge, run.act('boost'), run.act('boost')]).toEqual([BOOST_COST, true, false]);
    wait(1);
    expect(own.speed).toBeCloseTo(TOP * (1 + BOOST_SURGE));
    wait(1.5);
    expect(own.speed).toBe(TOP);
  });

  test.each([
    [CAR_LENGTH, 0],
    [15 + (50 * CAN_RETURN_TICKS) / TICKS_PER_SECOND, 1],
  ])('a car %d m behind the one that takes a can gets %i', (gap, cans) => {
    const { own, second, wait } = onTrack({ secondCar: 'spark' }, [{ kind: 'can', litres: 5, at: 60, length: 1 }]);
    Object.assign(own, { speed: 60 });
    Object.assign(second, { speed: 60, distance: gap });
    wait(3);
    expect([second.cans, own.cans]).toEqual([1, cans]);
  });

  test('a wreck is out with no points, and the cup goes on in a mended car', () => {
    const run = cupOf({ class: 'hard' });
    run.advanceTo(GRID_TICKS);
    run.state.racers[0].damage = CARS.spark.strength;
    run.advanceTo(run.tick + 15 * TICKS_PER_SECOND);
    expect(run.state.race).toBe(1);
    expect(run.state.racers[0]).toMatchObject({ places: [0], points: 0, damage: 0, ending: null, gridSlot: 0 });
  });

  test('above the easy class, a car that stands still is out of time once the rivals are home', () => {
    expect(raced('medium', 'idle', 0).ending).toBe('out-of-time');
  });
});

describe('the easy class', () => {
  test.each(['idle', 'random'] as const)('is finished with %s input, unharmed and on a full tank', (driver) => {
    for (const seed of [0, 5, 8, 11]) {
      const [own] = raced('easy', driver, seed, 'swift').racers;
      expect(own).toMatchObject({ ending: 'finished', damage: 0, litres: CARS.swift.tankLitres });
      expect(own.hits).toBeGreaterThan(0);
    }
  });

  test('is finished with the brake held down', () => {
    const { run, wait } = onTrack({ class: 'easy' });
    run.act('brake');
    wait(200);
    expect(run.status.ending).toBe('race-won');
  });
});

describe('rivals', () => {
  test.each(CLASS_IDS)(
    'in the %s class never pass what their own car can do, and take cans and make mistakes',
    (id) => {
      const run = cupOf({ class: id });
      const seen = new Set<string>();
      let fastest = 0;
      run.onEvent = ({ type, racer }) => racer > 0 && seen.add(type);
      while (run.status.phase !== 'over') {
        playWell(run, run.tick + 600);
        for (const racer of run.state.racers)
          fastest = Math.max(fastest, racer.speed / topSpeed(racer, run.state.stage));
      }
      expect(fastest).toBeLessThanOrEqual(1 + BOOST_SURGE + DRAFT_SURGE);
      expect([...seen]).toEqual(expect.arrayContaining(['steer', 'fuel', 'hit']));
    },
  );

  test('have habits of their own: the matryoshka takes more cans than the teddy, and the bunny hits more than the owl', () => {
    const races = Array.from({ length: 12 }, (_, seed) => raced('easy', 'idle', seed).racers).flat();
    const total = (rival, field) => races.reduce((sum, racer) => sum + (racer.rival === rival ? racer[field] : 0), 0);
    expect(total('matryoshka', 'cans')).toBeGreaterThan(total('teddy', 'cans'));
    expect(total('bunny', 'hits')).toBeGreaterThan(total('owl', 'hits'));
  });

  test('the teddy moves over in front of a car that is catching it', () => {
    const { cup, own, wait } = onTrack();
    const teddy = cup.racers.find(({ rival }) => rival === 'teddy');
    Object.assign(teddy, { ending: null, distance: 28, speed: 50, x: 3, lane: 3 });
    Object.assign(own, { speed: 52 });
    wait(0.5);
    expect(teddy.lane).toBe(own.lane);
  });
});

describe('a cup', () => {
  test('is four tracks in one run, with points that add up, the leader at the back, and a medal', () => {
    const run = cupOf();
    const tracks = new Set();
    while (run.status.phase !== 'over') {
      playWell(run, run.tick + 200);
      const { course, racers, race: index, phase } = run.state;
      tracks.add(course.route);
      const most = Math.max(...racers.map(({ points }) => points));
      if (phase === 'grid' && index > 0) expect(racers.find(({ gridSlot }) => gridSlot === 5).points).toBe(most);
    }
    const { racers } = run.state;
    expect([...tracks]).toEqual(CUPS.acorn);
    expect(racers.reduce((sum, { points }) => sum + points, 0)).toBe(4 * POINTS.reduce((sum, each) => sum + each));
    expect(cupOrder(run.state)[0]).toBe(0);
    expect(run.status).toEqual({ phase: 'over', ending: 'cup-won', score: racers[0].points, grade: 3 });
    const finish = { mode: 'cup', options: modeOf(race, 'cup').defaults, state: run.state, status: run.status };
    const earned = awardsOf(race).flatMap(({ id, earned }) => (earned(finish) ? id : []));
    expect(earned).toEqual(['flag', 'podium', 'winner', 'cup', 'rival.bunny']);
  });

  test('for two gives each seat its own car and inputs, and is won by the better placed', () => {
    const mode = modeOf(race, 'cup');
    const options = mode.forTwoPeople(mode.defaults, { car: 'bison' });
    expect([mode.seats(mode.defaults), mode.seats(options)]).toEqual([
      undefined,
      [{ kind: 'player' }, { kind: 'second' }],
    ]);
    const run = cupOf(options);
    expect(run.state.racers.map(({ car, rival }) => rival ?? car).slice(0, 3)).toEqual(['spark', 'bison', 'cat']);
    expect(['left', [1, 'left'], 'stop'].map((input) => race.seatOf(run.state, input))).toEqual([0, 1, undefined]);
    expect(cupOf().act([1, 'gas'])).toBe(false);
    run.act('brake');
    run.advanceTo(1000 * TICKS_PER_SECOND);
    expect(run.status).toMatchObject({ ending: 'won', winner: 1 });
  });

  test.each([
    [0, { ending: 'resigned', winner: 1 }],
    [1, { ending: 'resigned', winner: 0 }],
    [undefined, { ending: 'given-up' }],
  ])('for two that seat %s gives up ends as %j', (seat, result) => {
    const run = cupOf({ secondCar: 'swift' });
    run.act(race.giveUp(run.state, seat));
    expect(run.status).toEqual({ phase: 'over', score: 0, ...result });
  });

  test('that is left during the podium keeps its result', () => {
    const run = cupOf();
    while (run.state.phase !== 'podium') playWell(run, run.tick + 100);
    run.act(race.giveUp(run.state));
    expect(run.status.ending).toBe('cup-won');
  });
});
