import { describe, expect, test } from 'vitest';
import { CHALLENGES } from '#core/games/billiards/challenges.ts';
import { advise } from '#core/games/billiards/coach.ts';
import { billiards } from '#core/games/billiards/game.ts';
import { isFree } from '#core/games/billiards/placing.ts';
import { ballsOn } from '#core/games/billiards/state.ts';
import { newRecording } from '#core/run/recording.ts';
import { Runner } from '#core/run/runner.ts';
import { replay } from '#core/run/simulation.ts';
import { inputsFor, playWell } from '#tests/support/games/billiards.ts';
import { before, gameOf, noticesOf, STUN, shoot, strokeAt } from './positions.ts';
import solutions from './solutions.json' with { type: 'json' };

const challenge = (id) => gameOf('challenges', undefined, { challenge: id });

function play(game, { degrees, power, tip: [x, y] }) {
  const aim = { x: Math.cos((degrees * Math.PI) / 180), y: Math.sin((degrees * Math.PI) / 180) };
  shoot(game, [9, 9], { aim, power, tip: { x, y } });
}

describe('challenges', () => {
  test.each(CHALLENGES)('$id is a legal position, and its solution earns three stars', ({ id }) => {
    const game = challenge(id);
    expect(ballsOn(game.state).every((number) => isFree(game.state, number, game.state.balls[number]))).toBe(true);
    for (const stroke of solutions[id]) play(game, stroke);
    expect(game.status).toEqual({ phase: 'over', ending: 'solved', grade: 3, score: 390 });
  });

  test('a miss sets the position again and costs ten points; poor position costs stars', () => {
    const game = challenge('draw');
    const position = structuredClone(game.state.balls);
    shoot(game, [-1, 0], { power: 0.1 });
    expect([noticesOf(game), game.state.balls]).toEqual([['retry.missed'], position]);
    play(game, { ...solutions.draw[0], tip: [0, -0.15] });
    expect(game.status).toMatchObject({ grade: 1, score: 180 });
  });

  test.each([
    ['cross-side', 11, 'retry.bank'],
    ['kick', 14, 'retry.kick'],
    ['combination', 9, 'retry.combination'],
  ])('a plain pot does not solve %s', (id, ball, notice) => {
    const game = gameOf('challenges', { 0: before(3, 0.4), [ball]: before(3, 0.1) }, { challenge: id });
    shoot(game, ball, STUN);
    expect(noticesOf(game)).toEqual([notice]);
  });

  test('a run-out loses a star for each spare shot, and starts again after the last', () => {
    const game = challenge('two-ball-run');
    const waste = () => shoot(game, [-1, 0], { power: 0 });
    for (let shots = 0; shots < 4; shots++) waste();
    expect(noticesOf(game)).toEqual(['retry.out-of-shots']);
    waste();
    while (game.status.phase !== 'over') followCoach(game);
    expect(game.status.grade).toBe(2);
  });
});

describe('practice', () => {
  test('any ball can be moved, taken off and brought back, but not onto another', () => {
    const game = gameOf('practice');
    const place = (ball, x) => game.act({ type: 'place', ball, x, y: 0.3 });
    const take = (ball) => game.act({ type: 'take', ball });
    expect([place(5, 0), place(6, 0.03), take(0), take(6)]).toEqual([true, false, false, true]);
    expect([game.state.tray, place(6, 0.1), game.state.tray]).toEqual([[6], true, []]);
  });

  test('undo and shooting again both bring back the position before the shot', () => {
    const runner = new Runner(billiards, newRecording(billiards, 'practice', { rack: 'nine-ball' }, 3));
    const position = structuredClone(runner.state.balls);
    for (const goBack of [() => runner.undo(), () => runner.act({ type: 'again' })]) {
      shoot(runner, 1, { power: 1 });
      expect(runner.state.balls).not.toEqual(position);
      expect(goBack()).toBe(true);
      expect(runner.state.balls).toEqual(position);
    }
  });

  test('a state copied in the middle of a shot comes to the same rest', () => {
    const game = gameOf('practice');
    game.act(strokeAt(game, [1, 0], { power: 1 }));
    game.advanceTo(100);
    const copy = game.snapshot();
    game.advanceTo(10_000);
    const rest = game.state;
    game.restore(copy);
    game.advanceTo(10_000);
    expect(game.state).toEqual(rest);
  });
});

function followCoach(game, strokes = 1500) {
  let tried = 0;
  const advice = advise(game.state, () => ++tried >= strokes);
  for (const input of inputsFor(advice)) expect(game.act(input)).toBe(true);
  game.advanceTo(game.tick + 100_000);
  return advice;
}

describe('the coach', () => {
  test('prefers the shot that forgives a slip', () => {
    const game = gameOf('pro', { 0: [0.4, 0], 1: [-0.5, -0.1], 2: before(3, 0.08) });
    expect(followCoach(game)).toMatchObject({ pots: true, reliability: 1 });
    expect(game.state.tray).toEqual([2]);
  });

  test('calls the pocket for the 8', () => {
    const game = gameOf('eight-ball', { 0: [0, 0], 8: [0.6, -0.2] });
    followCoach(game);
    expect(game.status).toMatchObject({ ending: 'eight-potted', winner: 0 });
  });

  test('gets out of a snooker without a foul', () => {
    const game = gameOf('nine-ball', { 0: [-0.5, 0], 5: [-0.42, 0.03], 9: [-0.42, -0.03], 1: [0.5, 0] });
    followCoach(game);
    expect(game.state.tallies[0].fouls).toBe(0);
  });

  test('places a ball in hand for a sure pot, but leaves a practice position as it was set up', () => {
    const snooker = { 0: [-0.5, 0], 5: [-0.42, 0.03], 9: [-0.42, -0.03], 1: [0.6, 0.2] };
    const game = gameOf('nine-ball', snooker);
    game.state.inHand = 'anywhere';
    expect(followCoach(game, 20)).toMatchObject({ place: expect.anything(), pots: true, reliability: 1 });
    expect([game.state.tray, game.state.tallies[0].fouls]).toEqual([[1], 0]);
    expect(followCoach(gameOf('practice', snooker), 200).place).toBeUndefined();
  });

  test.each(['eight-ball', 'nine-ball', 'pyramid'])('breaks legally from the house in %s', (mode) => {
    const game = gameOf(mode);
    followCoach(game, 150);
    expect(game.state.tallies[0].fouls).toBe(0);
  });

  test.each(['eight-ball', 'nine-ball', 'pyramid'])('plays out a game of %s that replays to the bit', (mode) => {
    const runner = new Runner(billiards, newRecording(billiards, mode, {}, 11));
    playWell(runner, 200_000);
    expect(runner.status.phase).toBe('over');
    expect(replay(billiards, JSON.parse(JSON.stringify(runner.recording))).value.state).toEqual(runner.state);
  });
});
