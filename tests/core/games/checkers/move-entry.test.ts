import { expect, test } from 'vitest';
import { parseSquare, startPosition } from '#core/games/checkers/board.ts';
import { makeFen } from '#core/games/checkers/fen.ts';
import { chooseSquare, newEntry } from '#core/games/checkers/move-entry.ts';
import { legalMoves } from '#core/games/checkers/moves.ts';
import { RULE_SETS } from '#core/games/checkers/rule-sets.ts';
import { Random } from '#core/run/random.ts';
import { position } from './support.ts';

function enter(rules, fen, squares) {
  const entry = newEntry(RULE_SETS[rules], position(fen));
  const step = squares
    .split(' ')
    .map((name) => chooseSquare(entry, parseSquare(name)))
    .at(-1);
  return step.kind === 'moved' ? makeFen(step.move.after) : (step.reason ?? step.kind);
}

test.for([
  ['original', 'W:Wc3:Bh8', 'c3 c3', 'dropped'],
  ['original', 'W:Wc3,e3:Bh8', 'c3 e3 f4', 'B:Wc3,f4:Bh8'],
  ['original', 'W:Wc3:Bd4,f6,h2', 'c3 e5', 'jumped'],
  ['original', 'W:Wc3:Bd4,f6,h2', 'c3 e5 g7', 'B:Wg7:Bh2'],
  ['original', 'W:Wc3:Bd4,f6,h2', 'c3 g7', 'B:Wg7:Bh2'],
  ['original', 'W:Wc3:Bd4,f6,h2', 'c3 e5 d6', 'must-go-on'],
  ['original', 'W:We3:Bd4,d6,f4,f6,h8', 'e3 c5 e7 g5 e3', 'B:We3:Bh8'],
  ['english', 'W:We3:Bd4,d6,f4,f6,h8', 'e3 e7', 'two-routes'],
  ['english', 'W:We3:Bd4,d6,f4,f6,h8', 'e3 g5 e7', 'B:We7:Bd4,d6,h8'],
  ['original', 'W:Wa1,c3:Bd4', 'a1', 'must-capture'],
  ['original', 'W:Wc3:Bd4', 'c3 b4', 'must-capture'],
  ['original', 'W:We5:Bd4', 'e5 f6', 'must-capture-backward'],
  ['original', 'W:WKa1:Bc3', 'a1 e5', 'land-behind'],
  ['russian', 'W:WKa1:Bc3,f4', 'a1 d4', 'land-to-go-on'],
  ['brazilian', 'W:Wa3,g3:BKb4,f4,f6', 'a3', 'must-take-most'],
  ['original', 'W:Wc3:Bh8', 'h8', 'not-yours'],
  ['original', 'W:Wc3:Bh8', 'e5', 'no-piece'],
  ['original', 'W:Wa1,b2:Bh8', 'a1', 'blocked'],
  ['original', 'W:Wc3:Bh8', 'c3 b2', 'forward-only'],
  ['original', 'W:Wc3:Bh8', 'c3 c4', 'not-diagonal'],
  ['original', 'W:Wc3:Bh8', 'c3 e5', 'too-far'],
  ['original', 'W:Wc3:Bd4,e5', 'c3 d4', 'occupied'],
  ['original', 'W:WKc3:Bd4,e5', 'c3 f6', 'in-the-way'],
])('%s, %s: %s gives %s', ([rules, fen, squares, expected]) => {
  expect(enter(rules, fen, squares)).toBe(expected);
});

test.for(Object.values(RULE_SETS))('every legal move of random $id games can be entered jump by jump', (rules) => {
  const random = new Random(5);
  for (let game = 0; game < 12; game++) {
    let now = startPosition(rules.first);
    for (let ply = 0, moves = legalMoves(rules, now); ply < 80 && moves.length > 0; ply++) {
      for (const move of moves.filter((each) => each.victims.length > 0)) {
        const entry = newEntry(rules, now);
        expect(move.path.map((square) => chooseSquare(entry, square)).at(-1)).toEqual({ kind: 'moved', move });
      }
      now = random.pick(moves).after;
      moves = legalMoves(rules, now);
    }
  }
});
