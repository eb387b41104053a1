import { expect, test } from 'vitest';
import { BLACK, startPosition, WHITE } from '#core/games/checkers/board.ts';
import { acceptsDraw, analyse, chooseMove } from '#core/games/checkers/bot/bot.ts';
import { judgeMove, questionAt } from '#core/games/checkers/bot/review.ts';
import { PROVEN } from '#core/games/checkers/bot/search.ts';
import { newContest, playMove } from '#core/games/checkers/contest.ts';
import { moveText } from '#core/games/checkers/moves.ts';
import { RULE_SETS } from '#core/games/checkers/rule-sets.ts';
import { Random } from '#core/run/random.ts';
import { atLevel, match } from '#tests/bench/checkers/match.ts';
import { newRunner, play, position } from './support.ts';

const ask = (rules, fen) => ({ rules, position: position(fen), earlier: [] });
const budget = () => ({ nodes: 20_000 });

test('it gives up a man to take two', () => {
  const { line, score } = analyse(ask('english', 'W:W27,24,22,32:B20,15,10,7'), budget());
  expect(line.slice(0, 3).map((move) => moveText(RULE_SETS.english, move))).toEqual(['27-23', '20x27', '23-18']);
  expect(score).toBeGreaterThan(50);
});

test.for([
  ['russian', 'W:WKa1,Kc1,Ke1:BKh2', 3],
  ['brazilian', 'W:WKa1,Kc1,Ke1:BKh2', 6],
  ['english', 'W:WKa1,Kc1,Ke1:BKb8', 3],
  ['english', 'W:WKa1,Kc1:BKb8', 6],
  ['english', 'W:WKa1,Kc1,Ke1:BKb8,Kd8', 6],
  ['russian', 'W:WKa1,Kc1,Ke1,Kg1,h4:BKb8', 6],
])('%s: it wins %s at level %i against the best defence', ([rules, fen, level]) => {
  const contest = newContest(rules, position(fen));
  const players = [atLevel(level, 1, () => ({ nodes: 100_000 })), atLevel(6, 2, budget)];
  while (!contest.outcome) playMove(contest, players[contest.position.turn](contest));
  expect(contest.outcome.winner).toBe(WHITE);
});

test('it knows that a king on the long diagonal holds against three', () => {
  expect(Math.abs(analyse(ask('russian', 'W:WKc1,Ke1,Kg1:BKh8'), budget()).score)).toBeLessThan(20);
  expect(analyse(ask('russian', 'W:WKa1,Kc1,Ke1:BKh2'), budget()).score).toBeGreaterThan(PROVEN);
});

test('the losing side heads for a repetition', () => {
  const { state } = play(newRunner('english', { fen: 'B:WKa1,Kc1,Ke1,g1:BKb8' }), 'b8-a7 a1-b2 a7-b8 b2-a1');
  const { line, score } = analyse(questionAt(state, 4), budget());
  expect([moveText(RULE_SETS.english, line[0]), Math.abs(score)]).toEqual(['1-5', 0]);
});

test('at full strength it varies its first move', () => {
  const question = { rules: 'russian', position: startPosition(WHITE), earlier: [] };
  const firstMoves = Array.from(
    { length: 12 },
    (_, seed) => chooseMove(question, 6, new Random(seed), budget()).line[0],
  );
  expect(new Set(firstMoves.map((move) => `${move.path}`)).size).toBeGreaterThan(2);
});

test('a search that is stopped at once still gives a legal move', () => {
  const { line, nodes } = analyse(
    { rules: 'english', position: startPosition(BLACK), earlier: [] },
    { shouldStop: () => true },
  );
  expect(line[0].after.turn).toBe(WHITE);
  expect(nodes).toBeLessThan(2000);
});

test('the third level beats the first', async () => {
  expect(await match('original', 10, atLevel(3, 1), atLevel(1, 2))).toBeGreaterThanOrEqual(90);
});

test('it takes a draw when it is not ahead in an ending, and declines one in the opening', () => {
  const ending = position('W:WKa1,c1:BKh2,b8');
  expect([acceptsDraw(ending, 0), acceptsDraw(ending, 90), acceptsDraw(startPosition(WHITE), 0)]).toEqual([
    true,
    false,
    false,
  ]);
});

test('a review marks the move that loses a man, and no other', () => {
  const { state } = play(newRunner('russian'), 'c3-d4 f6-g5 b2-c3');
  const blundered = play(newRunner('russian'), 'c3-d4 d6-e5 a3-b4').state;
  const marks = (line) => {
    const verdicts = [0, 1, 2, 3].map((ply) => analyse(questionAt(line, ply), budget()));
    return line.moves.map((move, ply) => judgeMove(move, verdicts[ply], verdicts[ply + 1]));
  };
  expect(marks(state)).toEqual([undefined, undefined, undefined]);
  expect(marks(blundered)).toEqual([undefined, undefined, 'blunder']);
});
