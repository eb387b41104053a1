import { expect, test } from 'vitest';
import { pathText } from '#core/games/checkers/input.ts';
import { legalMoves } from '#core/games/checkers/moves.ts';
import { writeTree } from '#core/games/checkers/pdn/export.ts';
import { readTree } from '#core/games/checkers/pdn/read.ts';
import { RULE_SETS } from '#core/games/checkers/rule-sets.ts';
import { deleteFrom, setComment } from '#core/games/checkers/tree/edits.ts';
import { nodeAt } from '#core/games/checkers/tree/tree.ts';
import { describeScore } from '#games/checkers/model/words.ts';
import { nextFault, withVerdict } from '#games/checkers/study/review.ts';
import { edited, redone, startStudy, stepped, turned, undone } from '#games/checkers/study/study.ts';

const treeOf = (moves) => readTree(`[GameType "25"] ${moves} *`).value.tree;
const pathOf = (moves) => (moves === '' ? [] : moves.split(' ').map((move) => move.replace('-', ' ')));
const movesOf = (tree) => writeTree(tree).split('\n\n')[1].replace(/\s+/g, ' ').trim();

const TREE = treeOf('1. c3-d4 f6-g5 (1... b6-a5 2. b2-c3 c7-b6) (1... h6-g5) 2. b2-c3 g5-h4');
const studyAt = (moves) => startStudy({ game: 1 }, TREE, pathOf(moves));

test.for([
  ['c3-d4 f6-g5', 1, 'c3-d4 b6-a5'],
  ['c3-d4 f6-g5', -1, 'c3-d4 h6-g5'],
  ['c3-d4 b6-a5 b2-c3 c7-b6', -1, 'c3-d4 f6-g5'],
  ['c3-d4', 1, 'c3-d4 b6-a5'],
  ['c3-d4 f6-g5 b2-c3 g5-h4', 1, 'c3-d4 f6-g5 b2-c3 g5-h4'],
])('from %s, turning by %i leads to %s', ([from, direction, to]) => {
  expect(turned(studyAt(from), direction)).toEqual(pathOf(to));
});

test('steps keep to the variation, and stop at its ends', () => {
  const study = studyAt('c3-d4 b6-a5');
  expect(stepped(study, Number.POSITIVE_INFINITY)).toEqual(pathOf('c3-d4 b6-a5 b2-c3 c7-b6'));
  expect(stepped(study, -5)).toEqual([]);
});

test('the letters of a comment are undone together, and undo returns to the move that was deleted', () => {
  let study = studyAt('c3-d4 b6-a5');
  for (const text of ['a', 'ab']) study = edited(study, { tree: setComment(study.tree, study.path, text) }, 'comment');
  study = edited(study, { tree: deleteFrom(study.tree, study.path) });
  expect(study.path).toEqual(pathOf('c3-d4'));
  const once = undone(study);
  expect(nodeAt(once.tree, once.path).comment).toBe('ab');
  expect(undone(once).tree).toBe(TREE);
  expect(redone(redone(undone(once))).tree).toBe(study.tree);
  expect(edited(once, { tree: TREE }).future).toEqual([]);
});

test('undo leads back from a new study to the game before it, in its own place', () => {
  const study = edited(studyAt('c3-d4'), { tree: treeOf('1. a3-b4'), path: [], place: { game: 'new' } });
  expect([study, undone(study)].map(({ place }) => place.game)).toEqual(['new', 1]);
});

test("a review writes scores, marks and the better line, and leaves a person's own mark alone", () => {
  const review = (moves) => {
    const tree = treeOf(moves);
    const best = legalMoves(RULE_SETS.russian, tree.root.position).find((move) => pathText(move) === 'c3 d4');
    return withVerdict(tree, pathOf('a3-b4'), { score: 200, line: [] }, { score: 10, line: [best] });
  };
  const tree = review('1. a3-b4');
  expect(tree.root.children.map(({ mark, score }) => [mark, score])).toEqual([
    ['??', -200],
    [undefined, 10],
  ]);
  expect(nextFault(tree, 1)).toEqual(pathOf('a3-b4'));
  expect(review('1. a3-b4!').root.children[0].mark).toBe('!');
  // The move was deleted while the engine thought about it.
  expect(movesOf(review('1. g3-h4'))).toBe('1. g3-h4 *');
});

test('a score reads the same for either side', () => {
  expect([5, -5, 4, -4].map(describeScore)).toEqual(['+0.1', '−0.1', '0.0', '0.0']);
});
