import { describe, expect, test } from 'vitest';
import { BLACK, has, LAST_RANK, WHITE, withPiece } from '#core/games/checkers/board.ts';
import { Endings, turned } from '#core/games/checkers/bot/endings/endings.ts';
import { Solver } from '#core/games/checkers/bot/endings/solver.ts';
import { Tables, tablesFile } from '#core/games/checkers/bot/endings/tables.ts';
import { DRAW, LOSS, RESULT_SHIFT, WIN } from '#core/games/checkers/bot/endings/values.ts';
import { TOP_LEVEL } from '#core/games/checkers/bot/levels.ts';
import { newContest, playMove } from '#core/games/checkers/contest.ts';
import { makeFen } from '#core/games/checkers/fen.ts';
import { legalMoves } from '#core/games/checkers/moves.ts';
import { RULE_SET_IDS, RULE_SETS } from '#core/games/checkers/rule-sets.ts';
import { Random } from '#core/run/random.ts';
import { newEngine, readEngineFile } from '#scripts/checkers/engine-files.ts';
import { atLevel } from '#tests/bench/checkers/match.ts';
import { position } from '../support.ts';

function randomPosition(random, pieces) {
  let made = { white: 0, black: 0, kings: 0, turn: random.pick([WHITE, BLACK]) };
  for (let placed = 0; placed < pieces; ) {
    const side = placed < 2 ? placed : random.pick([WHITE, BLACK]);
    const square = random.below(32);
    if (has(made.white | made.black, square)) continue;
    made = withPiece(made, square, { side, king: random.below(3) === 0 || has(LAST_RANK[side], square) });
    placed++;
  }
  return made;
}

/** Minimax, too shallow for any draw rule to matter. DRAW stands for "not decided". */
function plainSearch(rules, from, plies) {
  const moves = legalMoves(rules, from);
  if (moves.length === 0) return LOSS;
  if (plies === 0) return DRAW;
  let best = LOSS;
  for (const { after } of moves) {
    const result = turned(plainSearch(rules, after, plies - 1));
    if (result === WIN) return WIN;
    if (result === DRAW) best = DRAW;
  }
  return best;
}

describe.for(RULE_SET_IDS)('%s', (id) => {
  const rules = RULE_SETS[id];
  const endings = new Endings(rules, readEngineFile(tablesFile(id)));

  test('the tables agree with a plain search wherever that reaches the end', () => {
    const random = new Random(1);
    for (let decided = 0; decided < 60; ) {
      const from = randomPosition(random, random.pick([3, 4, 5, 5]));
      const result = plainSearch(rules, from, 4);
      if (result === DRAW) continue;
      expect(endings.resultOf(from), makeFen(from)).toBe(result);
      decided++;
    }
  });

  test('each result has a move that keeps it, and none that betters a loss', () => {
    const random = new Random(2);
    for (let sample = 0; sample < 200; sample++) {
      const from = randomPosition(random, 5);
      const results = legalMoves(rules, from).map(({ after }) => turned(endings.resultOf(after)));
      const result = endings.resultOf(from);
      if (result === LOSS) expect(results, makeFen(from)).toEqual(results.map(() => LOSS));
      if (result === WIN) expect(results, makeFen(from)).toContain(WIN);
    }
  });

  test('the file holds what the solver finds', () => {
    const random = new Random(3);
    const solver = new Solver(rules);
    for (let sample = 0; sample < 2000; sample++) {
      const from = randomPosition(random, 3);
      const result = Math.min(LOSS, solver.valueOf(from.white, from.black, from.kings, from.turn) >> RESULT_SHIFT);
      expect(endings.resultOf(from), makeFen(from)).toBe(result);
    }
  });

  test('with hardly any search it wins what the tables call won, against their best defence', () => {
    const random = new Random(4);
    const player = atLevel(TOP_LEVEL, 1, { nodes: 100 });
    for (let won = 0; won < 12; ) {
      const from = randomPosition(random, 4);
      if (endings.resultOf(from) !== WIN) continue;
      const contest = newContest(id, from);
      while (!contest.outcome) playMove(contest, player(contest));
      expect(contest.outcome.winner, makeFen(from)).toBe(from.turn);
      won++;
    }
  });
});

test('a win that the moves already counted leave no time for is a draw', () => {
  const engine = newEngine();
  const question = { rules: 'russian', position: position('W:WKa1,Kc1,Ke1:BKh2'), earlier: [] };
  expect(engine.analyse(question, { nodes: 100 }).result).toBe('win');
  expect(engine.analyse({ ...question, counted: [26] }, { nodes: 100 })).toMatchObject({ result: 'draw', score: 0 });
});

test('each line of an ending has its own result', () => {
  const question = { rules: 'russian', position: position('B:WKc1,Ke1,Kg1:BKh8'), earlier: [] };
  const results = newEngine()
    .analyse(question, { nodes: 2000, lines: 7 })
    .variations.map(({ result }) => result);
  expect([results.length, results[0], results.at(-1)]).toEqual([7, 'draw', 'loss']);
});

test('a file that is cut short is refused', () => {
  const file = readEngineFile(tablesFile('english'));
  expect(() => new Tables(RULE_SETS.english, file.subarray(0, -1))).toThrow('english.endings is damaged');
});
