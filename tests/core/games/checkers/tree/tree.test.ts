import fc from 'fast-check';
import { expect, test } from 'vitest';
import { legalMoves } from '#core/games/checkers/moves.ts';
import { writeTree } from '#core/games/checkers/pdn/export.ts';
import { readTree } from '#core/games/checkers/pdn/read.ts';
import { RULE_SET_IDS, RULE_SETS } from '#core/games/checkers/rule-sets.ts';
import * as edit from '#core/games/checkers/tree/edits.ts';
import { COLOURS, MARKS, newTree, nodeAt, tagOf } from '#core/games/checkers/tree/tree.ts';

const read = (text) => readTree(text).value.tree;
const moves = (tree) => writeTree(tree).split('\n\n')[1].replace(/\s+/g, ' ').trim();
const SAMPLE = '1. c3-d4 f6-g5 (1... b6-a5 2. d4-c5 (2. e3-f4)) 2. b2-c3 *';
const DEEP = ['c3 d4', 'b6 a5', 'e3 f4'];

test('a move that is there already is followed, and a new one branches', () => {
  const tree = read(SAMPLE);
  const [known] = tree.root.children;
  expect(edit.addMove(tree, [], known.move)).toEqual({ tree, path: ['c3 d4'] });
  const other = legalMoves(RULE_SETS.russian, tree.root.position).find(({ path }) => path[0] !== known.move.path[0]);
  expect(edit.addMove(tree, [], other).tree.root.children.map(({ move }) => move)).toEqual([known.move, other]);
  expect(moves(tree)).toBe(SAMPLE);
});

test.for([
  [edit.promote, '1. c3-d4 f6-g5 (1... b6-a5 2. e3-f4 (2. d4-c5)) 2. b2-c3 *'],
  [edit.makeMainLine, '1. c3-d4 b6-a5 (1... f6-g5 2. b2-c3) 2. e3-f4 (2. d4-c5) *'],
  [edit.deleteFrom, '1. c3-d4 f6-g5 (1... b6-a5 2. d4-c5) 2. b2-c3 *'],
])('%o', ([change, expected]) => {
  expect(moves(change(read(SAMPLE), DEEP))).toBe(expected);
});

test('an arrow drawn twice is gone, and a path that does not exist changes nothing', () => {
  const tree = read(SAMPLE);
  const arrow = { from: 1, to: 2, colour: 'red' };
  expect(edit.toggleArrow(edit.toggleArrow(tree, DEEP, arrow), DEEP, arrow)).toEqual(tree);
  expect(edit.setComment(tree, ['a3 b4'], 'Lost')).toBe(tree);
});

test('setting up a position keeps the tags only', () => {
  const tree = edit.setTag(read(SAMPLE), 'White', ' Оля ');
  const fresh = edit.setUp(tree, nodeAt(tree, DEEP).position);
  expect([tagOf(fresh, 'white'), fresh.root.children]).toEqual(['Оля', []]);
});

test('export and import give back the same tree after any edits', () => {
  const pieces = [...'{}[]()"\\%;*&# \n\r!я', '&#123;', '[%cal Ga1b2]', '\n[Event "x"]', '1-0', 'c3-d4'];
  const text = fc.string({ unit: fc.constantFrom(...pieces), maxLength: 8 });
  const step = fc.tuple(fc.nat(13), fc.nat(1000), text);
  const property = fc.property(fc.constantFrom(...RULE_SET_IDS), fc.array(step, { size: 'large' }), (rules, steps) => {
    let tree = newTree(rules);
    let path = [];
    for (const [kind, number, words] of steps) {
      const pick = (list) => list[number % list.length];
      const move = pick(legalMoves(RULE_SETS[rules], nodeAt(tree, path).position));
      if (kind === 0) path = path.slice(0, number % (path.length + 1));
      else if (kind === 1) tree = edit.setComment(tree, path, words);
      else if (kind === 2) tree = edit.setScore(edit.setMark(tree, path, pick(MARKS)), path, number - 500);
      else if (kind === 3) tree = edit.toggleArrow(tree, path, { from: number % 3, to: 1, colour: pick(COLOURS) });
      else if (kind === 4) tree = edit.promote(tree, path);
      else if (kind === 5)
        tree = { ...edit.setTag(tree, pick(['White', 'Event']), words), result: pick([0, 1, 'draw']) };
      else if (kind === 6 && number < 100) [tree, path] = [edit.setUp(tree, nodeAt(tree, path).position), []];
      else if (move) ({ tree, path } = edit.addMove(tree, path, move));
    }
    expect(readTree(writeTree(tree))).toEqual({ ok: true, value: { tree } });
  });
  fc.assert(property, { seed: 19, numRuns: 100 });
});
