import { describe, expect, test } from 'vitest';
import { CHALLENGES } from '#core/games/billiards/challenges.ts';
import { billiards } from '#core/games/billiards/game.ts';
import { isFree } from '#core/games/billiards/placing.ts';
import { ballsOn } from '#core/games/billiards/state.ts';
import { newRecording } from '#core/run/recording.ts';
import { Runner } from '#core/run/runner.ts';
import { before, followCoach, gameOf, noticesOf, STUN, setBalls, shoot, strokeAt } from './positions.ts';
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

test('an in-off challenge wants a ball hit first, and its own pocket', () => {
  const game = challenge('in-off-side');
  shoot(game, [0, 0], { power: 0.1 });
  expect(noticesOf(game)).toEqual(['retry.missed']);
  setBalls(game, { 0: before(4, 0.3, 'pyramid'), 1: [1, 0] });
  shoot(game, before(4, 0, 'pyramid'));
  expect(noticesOf(game)).toEqual(['retry.in-off']);
});

test('starting a challenge again goes on counting tries', () => {
  const game = challenge('stop');
  shoot(game, [-1, 0], { power: 0.1 });
  const again = gameOf('challenges', undefined, billiards.nextTry({ challenge: 'stop' }, game.state));
  play(again, solutions.stop[0]);
  expect(again.status.score).toBe(380);
});

describe('practice', () => {
  test.each([
    ['racks again', { type: 'answer', play: false }, 16],
    ['shoots again', { type: 'again' }, 2],
    ['plays on', { type: 'answer', play: true }, 1],
  ])('a cleared table stays as it is until the player %s', (_name, input, balls) => {
    const game = gameOf('practice', { 0: before(3, 0.4), 1: before(3, 0.1) });
    shoot(game, 1, STUN);
    expect([game.state.question, ballsOn(game.state)]).toEqual(['cleared', [0]]);
    expect([game.act(input), game.state.question, ballsOn(game.state).length]).toEqual([true, null, balls]);
  });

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
