import { expect, test } from 'vitest';
import { race } from '#core/games/race/race.ts';
import { SIGHT } from '#core/games/race/road.ts';
import { modeOf } from '#core/run/game.ts';
import { Simulation } from '#core/run/simulation.ts';
import { chaseCameraAt, chaseLensFor, roadPoint } from '#games/race/model/chase-camera.ts';
import { LOOKS } from '#games/race/model/looks.ts';
import { modelSteps, newModel } from '#games/race/model/model.ts';
import { litresShown, mapOf } from '#games/race/model/road-map.ts';
import { shapeFor } from '#games/race/model/road-shape.ts';
import { playWell } from '#tests/support/games/race.ts';

const FRAME = { deltaMs: 16, alpha: 0 };

function shown(localSeats: number[]) {
  const options = { ...modeOf(race, 'cup').defaults, secondCar: 'bison' };
  const view = Object.assign(new Simulation(race, { mode: 'cup', options, seed: 1 }), { localSeats, purpose: 'play' });
  const model = newModel(view as never, 'chase', LOOKS[0]);
  modelSteps.resize(model, { width: 1000, height: 600, resolution: 2 }, view as never);
  return { view, model, frame: () => modelSteps.advance(model, FRAME, view as never) };
}

test.each([
  [1920, 1000],
  [958, 1000],
  [3440, 1300],
])('in a pane of %i by %i, no crest or bend hides any of the road that is in sight', (width, height) => {
  const lens = chaseLensFor(width, height);
  const hidden = [];
  for (let seed = 0; seed < 10; seed++) {
    for (let distance = 0; distance < 4000; distance += 25) {
      const camera = chaseCameraAt(lens, shapeFor(seed), distance, 0, 0);
      const [nearer, last] = [roadPoint(camera, distance + SIGHT - 1), roadPoint(camera, distance + SIGHT)];
      if (last.y >= nearer.y || Math.abs(last.x - width / 2) + 40 * last.size > width / 2)
        hidden.push([seed, distance]);
    }
  }
  expect(hidden).toEqual([]);
});

test('a can shows litres only where fuel is burnt', () => {
  const { map } = shown([0]).model;
  const can = map.stages[0].things.find(({ kind }) => kind === 'can');
  expect(litresShown(map, can)).toBe(0);
  expect(litresShown(mapOf({ route: 'original', seed: 1 }), can)).toBeGreaterThan(0);
});

test('the screen is split for two people here, and follows the second car for a guest of another machine', () => {
  const panesOf = (seats) => shown(seats).model.panes.map(({ racer, left, lens }) => [racer, left, lens.width]);
  expect(panesOf([0, 1])).toEqual([
    [0, 0, 996],
    [1, 1004, 996],
  ]);
  expect(panesOf([1])).toEqual([[1, 0, 2000]]);
});

test('a state that is replaced between frames is followed without a reset: a car glides, and a new track is mapped', () => {
  const { view, model, frame } = shown([1]);
  frame();
  const from = model.poses[0].x;
  view.restore(view.snapshot());
  Object.assign(view.state.racers[0], { x: from + 1, lane: from + 1 });
  frame();
  expect(model.poses[0].x - from).toBeCloseTo(0.2, 1);
  for (let count = 0; count < 5; count++) frame();
  expect(model.poses[0].x).toBe(from + 1);

  const first = view.snapshot();
  while (view.state.race === 0) playWell(view, view.tick + 300);
  frame();
  expect(model.map.stages[0].setting).toBe('city');
  view.restore(first);
  frame();
  expect([model.map.stages[0].setting, model.poses[1].distance]).toEqual(['highway', view.state.racers[1].distance]);
});
