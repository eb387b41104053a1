import { expect, test } from 'vitest';
import { billiards } from '#core/games/billiards/game.ts';
import { Simulation } from '#core/run/simulation.ts';
import { posesOf, restingPose } from '#games/billiards/model/poses.ts';

const upwards = ([, i, j]) => Math.abs(1 - 2 * (i * i + j * j));
const likeness = (a, b) => Math.abs(a.reduce((sum, part, index) => sum + part * b[index], 0));

test('after a break every ball rests with a number up, and none jumps as it stops', () => {
  const game = new Simulation(billiards, { mode: 'eight-ball', options: {}, seed: 2 });
  game.act({ type: 'shoot', ball: 0, aim: { x: 1, y: 0.003 }, power: 1, tip: { x: 0, y: 0 } });
  game.advanceTo(10_000);
  const { state } = game;
  const numbers = state.balls.flatMap(({ on }, number) => (on && number > 0 ? [number] : []));
  expect(Math.min(...numbers.map((number) => upwards(state.balls[number].attitude)))).toBeLessThan(0.5);
  const poses = posesOf(state.shot);
  for (const number of numbers) {
    expect(upwards(restingPose(state, number, Infinity).attitude)).toBeGreaterThan(0.95);
    expect(
      likeness(poses.at(number, poses.seconds - 0.01).attitude, restingPose(state, number, Infinity).attitude),
    ).toBeGreaterThan(0.999);
  }
});
