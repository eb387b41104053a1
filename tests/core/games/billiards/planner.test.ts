import { describe, expect, test } from 'vitest';
import { COACH } from '#core/games/billiards/bot/coach.ts';
import { LEVELS } from '#core/games/billiards/bot/levels.ts';
import { plan } from '#core/games/billiards/bot/planner.ts';
import { decide } from '#core/games/billiards/bot/turn.ts';
import { CHALLENGES } from '#core/games/billiards/challenges.ts';
import { billiards } from '#core/games/billiards/game.ts';
import { Random } from '#core/run/random.ts';
import { newRecording } from '#core/run/recording.ts';
import { Runner } from '#core/run/runner.ts';
import { replay } from '#core/run/simulation.ts';
import { before, followCoach, gameOf, play } from './positions.ts';

const MATCHES = ['eight-ball', 'nine-ball', 'pyramid', 'moscow', 'neva'];
const SNOOKER = { 0: [-0.5, 0], 5: [-0.42, 0.03], 9: [-0.42, -0.03], 1: [0.6, 0.2] };

const turnOf = ({ state }, level) => decide(state, level, state.moves, () => 0);

describe('the coach', () => {
  test('prefers the shot that forgives a slip', () => {
    const game = gameOf('pro', { 0: [0.4, 0], 1: [-0.5, -0.1], 2: before(3, 0.08) });
    expect(followCoach(game)).toMatchObject({ pots: true, reliability: 1 });
    expect(game.state.tray).toEqual([2]);
  });

  test('shows the next shot, which pots from where this one leaves the cue ball', () => {
    const game = gameOf('nine-ball', { 0: [0.3, 0], 1: before(3, 0.2), 9: [-0.6, -0.25] });
    const { next } = followCoach(game);
    play(game, [{ type: 'shoot', ...next.stroke }]);
    expect(game.status).toMatchObject({ ending: 'nine-potted', winner: 0 });
  });

  test('calls the pocket for the 8', () => {
    const game = gameOf('eight-ball', { 0: [0, 0], 8: [0.6, -0.2] });
    followCoach(game);
    expect(game.status).toMatchObject({ ending: 'eight-potted', winner: 0 });
  });

  test('gets out of a snooker without a foul', () => {
    const game = gameOf('nine-ball', SNOOKER);
    followCoach(game);
    expect(game.state.tallies[0].fouls).toBe(0);
  });

  test('places a ball in hand for a sure pot, but leaves a practice position as it was set up', () => {
    const game = gameOf('nine-ball', SNOOKER);
    game.state.inHand = 'anywhere';
    expect(followCoach(game, 200)).toMatchObject({ place: expect.anything(), pots: true, reliability: 1 });
    expect([game.state.tray, game.state.tallies[0].fouls]).toEqual([[1], 0]);
    expect(followCoach(gameOf('practice', SNOOKER), 200).place).toBeUndefined();
  });

  test.each(MATCHES)('breaks legally from the house in %s', (mode) => {
    const game = gameOf(mode);
    followCoach(game, 150);
    expect(game.state.tallies[0].fouls).toBe(0);
  });

  test.each(CHALLENGES.filter(({ target }) => target))(
    'earns three stars in $id with its lesson’s spin',
    (challenge) => {
      const game = gameOf('challenges', undefined, { challenge: challenge.id });
      const { tip } = followCoach(game, COACH.strokes).stroke;
      expect([game.status.grade, [tip.x, tip.y]]).toEqual([3, challenge.tip ?? [0, 0]]);
    },
  );
});

describe('the computer', () => {
  test.each(MATCHES)('plays out a game of %s at two levels, and it replays to the bit', (mode) => {
    const runner = new Runner(billiards, newRecording(billiards, mode, { handicap: 1 }, 11));
    while (runner.status.phase !== 'over') play(runner, turnOf(runner, runner.state.match.seat === 0 ? 4 : 1));
    expect(runner.status.winner).toBe(0);
    expect(replay(billiards, JSON.parse(JSON.stringify(runner.recording))).value.state).toEqual(runner.state);
  });

  test('with no pot on, it plays safe', () => {
    const wall = { 5: [0.3, 0.06], 6: [0.3, 0], 7: [0.3, -0.06], 8: [0.3, 0.12], 9: [0.3, -0.12] };
    const game = gameOf('nine-ball', { 0: [-0.6, 0.02], 1: [-0.955, 0], ...wall });
    const { pots } = plan(game.state, { ...LEVELS[5], strokes: 1500 }, new Random(1), () => 0);
    expect(pots).toBe(false);
    play(game, turnOf(game, 5));
    expect([game.state.tallies[0].fouls, game.state.match.seat]).toEqual([0, 1]);
  });

  test('pushes out of a snooker, and hands one back', () => {
    const ring = { 2: [-0.83, 0.44], 3: [-0.8, 0.385], 4: [-0.86, 0.33], 9: [0, -0.3] };
    const game = gameOf('nine-ball', { 0: [-0.9, 0.41], 1: [0.955, -0.1], ...ring });
    game.state.match.mayPushOut = true;
    expect(turnOf(game, 5)).toMatchObject([{ pushOut: true }]);
    game.state.question = 'push-out';
    expect(turnOf(game, 5)).toEqual([{ type: 'answer', play: false }]);
  });

  test('stops searching when its time is up', () => {
    let asked = 0;
    const { state } = gameOf('nine-ball', SNOOKER);
    plan(state, { ...LEVELS[5], strokes: 1e9 }, new Random(1), () => ++asked / 200);
    expect(asked).toBeLessThan(210);
  });

  test('a rewind takes back the person’s shot, and the computer’s reply with it', () => {
    const runner = new Runner(billiards, newRecording(billiards, 'nine-ball', { opponent: 1, breaker: 0 }, 1));
    play(runner, [{ type: 'shoot', ball: 0, aim: { x: 0, y: 1 }, power: 0.1, tip: { x: 0, y: 0 } }]);
    play(runner, turnOf(runner, 1));
    runner.undo();
    expect(runner.state.shots).toBe(0);
  });
});
