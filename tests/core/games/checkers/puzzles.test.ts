import { describe, expect, test } from 'vitest';
import { BLACK, WHITE } from '#core/games/checkers/board.ts';
import { newContest } from '#core/games/checkers/contest.ts';
import { legalMoves } from '#core/games/checkers/moves.ts';
import { readTree } from '#core/games/checkers/pdn/read.ts';
import { isSolved, startExercise, tryMove } from '#core/games/checkers/puzzles/exercise.ts';
import { PUZZLE_RULES, parsePuzzle, THEMES } from '#core/games/checkers/puzzles/puzzle.ts';
import { judgePlay, setPositionOf } from '#core/games/checkers/puzzles/set-position.ts';
import { allPuzzles } from '#core/games/checkers/puzzles/stock.ts';
import { RULE_SETS } from '#core/games/checkers/rule-sets.ts';
import { lineOf } from '#core/games/checkers/tree/tree.ts';
import { Forcing } from '#scripts/checkers/puzzles/forcing.ts';

const read = (text) => readTree(text).value.tree;

describe.each(PUZZLE_RULES)('the %s puzzles', (rules) => {
  const puzzles = allPuzzles(rules);

  test('are at least a thousand different combinations, with plenty of each theme', () => {
    expect(new Set(puzzles.map(({ text }) => text.replace(/\S+/, ''))).size).toBeGreaterThanOrEqual(1000);
    const scarce = THEMES.filter((theme) => puzzles.filter(({ themes }) => themes.includes(theme)).length < 100);
    expect(scarce).toEqual([]);
  });

  test('start no better than level, force every reply, and gain whatever is taken', () => {
    const forcing = new Forcing(RULE_SETS[rules]);
    const isSound = ({ start, moves }) =>
      forcing.sacrificesToLead(start) > 0 && moves.every(({ victims }, ply) => ply % 2 === 0 || victims.length > 0);
    expect(puzzles.filter((puzzle) => !isSound(puzzle)).map(({ text }) => text)).toEqual([]);
  });
});

test('a longer combination has more themes and a higher grade', () => {
  const short = parsePuzzle('russian', 'W:Wc3,e3,g3,h2:Ba5,c5,e7,h8 c3-b4 a5:c3 e3-d2');
  const shot = parsePuzzle('russian', 'W:Wa1,b2,c3:Ba5,e5,h8 c3-b4 a5:c3 b2:d4:f6');
  const long = parsePuzzle(
    'russian',
    'B:Wa1,a3,b2,c1,d2,f4,g1,g3:Ba5,a7,b6,b8,d8,f8,h6,h8 h6-g5 f4:h6 f8-g7 h6:f8 b6-c5 f8:b4 a5:c3:e1:h4',
  );
  expect([short, shot.themes]).toEqual([undefined, ['shot', 'ending']]);
  expect(long.themes).toEqual(['sacrifice', 'long-capture', 'breakthrough', 'king-shot', 'king-trap']);
  expect(long.rating).toBeGreaterThan(shot.rating + 500);
});

test('an exercise counts a wrong move, plays the reply to a right one, and ends with its tree', () => {
  const tree = read('1. c3-d4 (1. a3-b4? {No.}) f6-e5 2. d4:f6');
  const exercise = startExercise(tree);
  const [right, wrong] = tree.root.children;
  expect(tryMove(exercise, wrong.move)).toEqual({ right: false, known: wrong });
  expect([tryMove(exercise, right.move).played.length, isSolved(exercise)]).toEqual([2, false]);
  tryMove(exercise, legalMoves(RULE_SETS.russian, right.children[0].position)[0]);
  expect([exercise.misses, isSolved(exercise)]).toEqual([1, true]);
});

test('a trap given from the mistake is solved for the side that wins', () => {
  const { solver, solution } = setPositionOf(read('[FEN "W:Wc3:Be5"] 1. c3-d4 e5:c3 0-1'));
  expect([solver, lineOf(solution).moves.length]).toEqual([BLACK, 1]);
});

test.for([
  ['win', null, 'draw', 'failed'],
  ['win', null, undefined, 'open'],
  ['draw', null, 'draw', 'open'],
  ['draw', null, 'win', 'failed'],
  ['win', { winner: WHITE }, undefined, 'solved'],
  ['win', {}, undefined, 'failed'],
  ['draw', {}, undefined, 'solved'],
])('playing for a %s, with the outcome %j and the engine sure of a %s, is %s', ([goal, outcome, sure, expected]) => {
  const contest = { ...newContest('russian', read('1. c3-d4').root.position), outcome };
  expect(judgePlay({ solver: WHITE, goal }, contest, sure)).toBe(expected);
});
