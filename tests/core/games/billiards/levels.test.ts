import { describe, expect, test } from 'vitest';
import { distance } from '#core/games/billiards/physics/vector.ts';
import { headSpot } from '#core/games/billiards/placing.ts';
import { pathOf } from '#core/games/billiards/shot.ts';
import { objectBallsOn } from '#core/games/billiards/state.ts';
import { before, FOLLOW, gameOf, STUN, setBalls, shoot, strokeAt } from './positions.ts';

const LAST_BALL = { 0: before(3, 0.4), 1: before(3, 0.1) };

function onLevel(mode, level, balls) {
  const game = gameOf(mode, balls);
  game.state.levels.level = level;
  return game;
}

describe.each(['original', 'pro'])('%s', (mode) => {
  const stun = mode === 'pro' ? STUN : {};

  test('starts on level 1 with ten balls and four lives', () => {
    const { state } = gameOf(mode);
    expect(objectBallsOn(state)).toHaveLength(10);
    expect(state.levels).toMatchObject({ level: 1, lives: 4 });
  });

  test('only the cue ball’s contacts score 1', () => {
    const game = gameOf(mode);
    shoot(game, [1, 0], { power: 0.5 });
    const contacts = pathOf(game.state.shot).hits.filter(({ kind }) => kind === 'ball');
    const own = contacts.filter(({ ball }) => ball === 0);
    expect([game.state.pots, contacts.length > own.length]).toEqual([0, true]);
    expect(game.status.score).toBe(own.length);
  });

  test('clearing level L scores 100 × L and racks again; every third level adds a life', () => {
    for (const level of [1, 2, 3, 5, 98]) {
      const game = onLevel(mode, level, LAST_BALL);
      shoot(game, 1, stun);
      expect(game.status.score).toBe(1 + 10 * level + 100 * level);
      expect(game.state.levels).toMatchObject({ level: level + 1, lives: (level + 1) % 3 === 0 ? 5 : 4 });
      expect(objectBallsOn(game.state)).toHaveLength(10);
    }
  });

  test('level 99 leads back to 1 with 10 000', () => {
    const game = onLevel(mode, 99, LAST_BALL);
    shoot(game, 1, stun);
    expect(game.status.score).toBe(1 + 990 + 9900 + 10_000);
    expect(game.state.levels).toMatchObject({ level: 1, lives: 4 });
  });

  test('each potted cue ball costs a life, and the fourth ends the game', () => {
    const game = gameOf(mode);
    for (const lives of [3, 2, 1, 0]) {
      expect(game.state.balls[0]).toMatchObject({ ...headSpot(game.state), on: true });
      shoot(game, before(0, 0));
      expect(game.state.levels.lives).toBe(lives);
    }
    expect(game.status).toMatchObject({ phase: 'over', ending: 'no-lives' });
  });

  test('the cue ball returns to the nearest free place when its spot is taken', () => {
    const game = gameOf(mode, { 0: before(3, 0.3), 1: [-0.49, 0] });
    shoot(game, before(3, 0));
    const [cue, other] = game.state.balls;
    expect(distance(cue, other)).toBeGreaterThanOrEqual(0.05715);
    expect(distance(cue, headSpot(game.state))).toBeLessThan(0.055);
  });
});

test('the I-th ball of a shot scores 10 × I × L, counted afresh in the next', () => {
  const game = onLevel('original', 7, { 0: [0.47, 0.19], 1: [0.79, 0.31], 2: before(2, 0.02), 3: [-0.9, 0] });
  const points = [];
  game.onEvent = (event) => event.hit?.kind === 'pocket' && event.hit.ball > 0 && points.push(event.points);
  const start = game.snapshot();
  for (let offset = 0; points.length < 2 && offset < 0.1; offset += 0.001) {
    game.restore(start);
    points.length = 0;
    shoot(game, [0.79, 0.26 + offset], { power: 0.9 });
  }
  setBalls(game, { ...LAST_BALL, 3: [-0.9, 0] });
  shoot(game, 1);
  expect(points).toEqual([70, 140, 70]);
});

test.each([
  [2, { phase: 'waiting' }, { level: 3, lives: 2 }],
  [1, { phase: 'over' }, { level: 2, lives: 0 }],
])('a scratch on the clearing shot with %i lives still scores', (lives, status, levels) => {
  const game = onLevel('pro', 2, LAST_BALL);
  game.state.levels.lives = lives;
  shoot(game, 1, FOLLOW);
  expect(game.status).toMatchObject({ ...status, score: 1 + 20 + 200 });
  expect(game.state.levels).toMatchObject(levels);
});

test('the Original refuses spin, a moved ball, no direction, and a shot while balls roll', () => {
  const game = gameOf('original');
  expect(game.act(strokeAt(game, [1, 0], STUN))).toBe(false);
  expect(game.act(strokeAt(game, [1, 0], { aim: { x: 0, y: 0 } }))).toBe(false);
  expect(game.act({ type: 'place', ball: 0, x: -0.7, y: 0 })).toBe(false);
  expect(game.act(strokeAt(game, [1, 0]))).toBe(true);
  expect(game.act(strokeAt(game, [1, 0]))).toBe(false);
});

test('ending the game in the middle of a shot keeps the score so far', () => {
  const game = gameOf('original', LAST_BALL);
  game.act(strokeAt(game, before(3, 0)));
  while (game.status.score === 0) game.advanceTo(game.tick + 1);
  game.act({ type: 'give-up' });
  expect(game.status).toEqual({ phase: 'over', score: 1, ending: 'ended' });
});

test('a shot that scores by a touch alone counts among those that scored, but not in a run of pots', () => {
  const game = gameOf('original', { 0: [0, 0], 1: [0.2, 0] });
  shoot(game, 1, { power: 0.15 });
  expect([game.state.score, game.state.tallies[0]]).toMatchObject([1, { shots: 1, good: 1, longestRun: 0 }]);
});

test('the cue is level in the Original and in games of the first rules', () => {
  const games = [gameOf('original'), gameOf('pro', undefined, {}, 1), gameOf('pro')];
  expect(games.map((game) => game.act(strokeAt(game, [1, 0], { raise: 0.5 })))).toEqual([false, false, true]);
});
