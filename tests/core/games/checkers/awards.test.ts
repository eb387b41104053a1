import { expect, test } from 'vitest';
import { checkers } from '#core/games/checkers/game.ts';
import { moveInput } from '#core/games/checkers/input.ts';
import { againstComputer, TWO_PEOPLE } from '#core/games/checkers/options.ts';
import { rightMoves } from '#core/games/checkers/puzzles/exercise.ts';
import { awardsOf } from '#core/run/awards.ts';
import { newRecording } from '#core/run/recording.ts';
import { Runner } from '#core/run/runner.ts';
import { newRunner, play } from './support.ts';

function earned({ recording: { mode, options }, state, status }) {
  return awardsOf(checkers)
    .filter((award) => award.earned({ mode, options, state, status }))
    .map(({ id }) => id)
    .join(' ');
}

test.for([
  ['W:Wc3:Bd4', 'c3:e5', {}, ''],
  ['W:Wc3:Bd4', 'c3:e5', { white: 6 }, ''],
  ['W:Wc3:Bd4', 'c3:e5', { black: 4 }, 'first-win club-player no-way-through rival.robot'],
  ['W:Wc3:BKd4', 'c3:e5', { black: 1 }, 'first-win rival.bunny'],
  ['W:Wc3:Bd4', 'c3:e5', { black: 6, odds: -1 }, 'first-win club-player no-way-through at-odds master equal rival.owl'],
  ['W:We1,g3:Bh4', 'e1-f2', { black: 1 }, 'first-win shut-in rival.bunny'],
  ['W:Wd2:Be3,g5,g7', 'd2:f4:h6:f8', {}, 'first-king triple'],
  ['W:WKa1,Kc1,b6:Bc7', 'b6:d8', { black: 1 }, 'first-king first-win three-kings rival.bunny'],
  ['W:Wb2,c1:Bb4,f4,f6,f8', 'b2-c3 b4:d2 c1:e3:g5:e7 f8:d6', { black: 2 }, 'triple'],
])('%s, %s with %o earns "%s"', ([fen, moves, options, expected]) => {
  expect(earned(play(newRunner('russian', { fen, ...options }), moves))).toBe(expected);
});

test('a win from two pieces behind is a comeback, but a sacrifice that is repaid at once is not', () => {
  const resigned = (fen, moves) => {
    const runner = play(newRunner('russian', { fen, black: 2 }), moves);
    runner.act({ kind: 'resign', side: 1 });
    return earned(runner).includes('comeback');
  };
  expect(resigned('W:Wa1:Bb8,d8,f8', 'a1-b2')).toBe(true);
  expect(resigned('W:Wc1:Bd2,f4,h8', 'c1:e3:g5')).toBe(false);
});

test.for([
  ['lessons', { lesson: 'kings' }, 'first-lesson'],
  ['lessons', { lesson: 'endings' }, 'first-lesson graduate'],
  ['puzzles', {}, 'first-puzzles clean-round'],
])('%s %o, solved cleanly, earns "%s"', ([mode, options, expected]) => {
  const runner = new Runner(checkers, newRecording(checkers, mode, options, 1));
  while (runner.status.phase !== 'over') {
    const [right] = rightMoves(runner.state.drill.exercise);
    runner.act(right ? moveInput(right.move) : { kind: 'next' });
  }
  expect(earned(runner)).toBe(expected);
});

test("a rung keeps the player's rules, colour and clock, but no odds", () => {
  const [, , third] = checkers.ladder;
  const usual = { mode: 'brazilian', options: { ...TWO_PEOPLE, white: 1, minutes: 5, odds: 2 } };
  const first = { mode: 'english', options: againstComputer(1, 1) };
  expect(third.setUp(usual, first)).toEqual({ mode: 'brazilian', options: { ...TWO_PEOPLE, white: 3, minutes: 5 } });
  const fromLesson = (rules) => third.setUp({ mode: 'lessons', options: { lesson: 'kings', rules } }, first);
  expect(fromLesson('russian')).toEqual({ mode: 'russian', options: againstComputer(0, 3) });
  expect(fromLesson(undefined), 'with no rules chosen').toEqual({ mode: 'english', options: againstComputer(1, 3) });
});
