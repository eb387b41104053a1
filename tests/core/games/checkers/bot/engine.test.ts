import { expect, test } from 'vitest';
import { BLACK, startPosition, WHITE } from '#core/games/checkers/board.ts';
import { Engine, filesFor } from '#core/games/checkers/bot/engine.ts';
import { acceptsDraw } from '#core/games/checkers/bot/levels.ts';
import { PROVEN } from '#core/games/checkers/bot/question.ts';
import { judgeMove, questionAt } from '#core/games/checkers/bot/review.ts';
import { startTimer } from '#core/games/checkers/bot/time.ts';
import { newContest, playMove } from '#core/games/checkers/contest.ts';
import { moveText } from '#core/games/checkers/moves.ts';
import { RULE_SETS } from '#core/games/checkers/rule-sets.ts';
import { Random } from '#core/run/random.ts';
import { newEngine, readEngineFile } from '#scripts/checkers/engine-files.ts';
import { atLevel, playMatch, shareOf } from '#tests/bench/checkers/match.ts';
import { newRunner, play, position } from '../support.ts';

const ask = (rules, fen) => ({ rules, position: position(fen), earlier: [] });
const budget = { nodes: 20_000 };
const engine = newEngine();
const opening = { rules: 'english', position: startPosition(BLACK), earlier: [] };

test('it gives up a man to take two', () => {
  const { line, score } = engine.analyse(ask('english', 'W:W27,24,22,32:B20,15,10,7'), budget);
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
  const players = [atLevel(level, 1, { nodes: 100_000 }), atLevel(6, 2, budget)];
  while (!contest.outcome) playMove(contest, players[contest.position.turn](contest));
  expect(contest.outcome.winner).toBe(WHITE);
});

test('it knows that a king on the long diagonal holds against three', () => {
  expect(Math.abs(engine.analyse(ask('russian', 'W:WKc1,Ke1,Kg1:BKh8'), budget).score)).toBeLessThan(20);
  expect(engine.analyse(ask('russian', 'W:WKa1,Kc1,Ke1:BKh2'), budget).score).toBeGreaterThan(PROVEN);
});

test('the losing side heads for a repetition', () => {
  const { state } = play(newRunner('english', { fen: 'B:WKa1,Kc1,Ke1,g1,h2:BKb8' }), 'b8-a7 a1-b2 a7-b8 b2-a1');
  const { line, score } = engine.analyse(questionAt(state, 4), budget);
  expect([moveText(RULE_SETS.english, line[0]), Math.abs(score)]).toEqual(['1-5', 0]);
});

test('at full strength it varies its first move', () => {
  const question = { rules: 'russian', position: startPosition(WHITE), earlier: [] };
  const firstMoves = Array.from(
    { length: 12 },
    (_, seed) => engine.chooseMove(question, 6, new Random(seed), budget).line[0],
  );
  expect(new Set(firstMoves.map((move) => `${move.path}`)).size).toBeGreaterThan(2);
});

test('a search with no time still gives a legal move', () => {
  const { line, nodes } = engine.analyse(opening, { timer: startTimer({ moveMs: 0 }, () => 0) });
  expect(line[0].after.turn).toBe(WHITE);
  expect(nodes).toBeLessThan(2000);
});

test('a search by nodes reads the same whatever was asked before', () => {
  const question = ask('russian', 'W:Wa3,c3,e3,h2,c1:Bb8,a7,f6,h6');
  const first = newEngine().analyse(question, { nodes: 100_000, lines: 2 });
  engine.analyse(ask('russian', 'W:Wa3,c3,e3,h2,e1:Bb8,a7,f6,h6'), { nodes: 50_000, timer: startTimer({}, () => 0) });
  expect(engine.analyse(question, { nodes: 100_000, lines: 2 })).toEqual(first);
});

test('a timed search builds on the one before, until it is told to forget', () => {
  const nodes = (depth) => engine.analyse(opening, { depth, timer: startTimer({}, () => 0) }).nodes;
  engine.forget();
  const fresh = nodes(9);
  nodes(13);
  expect(nodes(9)).toBeLessThan(fresh / 2);
  engine.forget();
  expect(nodes(9)).toBe(fresh);
});

test('it streams the best lines as they deepen, in short steps, and may be dropped at any of them', () => {
  const steps = [];
  for (const verdict of engine.analysing(opening, { lines: 3 })) if (steps.push(verdict) === 20) break;
  const depths = [...new Set(steps)].map(({ depth }) => depth);
  expect(depths).toEqual(depths.map((_, index) => index + 1));
  expect(depths.length).toBeLessThan(20);
  const { variations, line } = steps.at(-1);
  expect(new Set(variations.map((each) => `${each.line[0].path}`)).size).toBe(3);
  expect(variations.toSorted((a, b) => b.score - a.score)).toEqual(variations);
  expect(line).toBe(variations[0].line);
  expect(engine.analyse(opening, budget).line[0].after.turn).toBe(WHITE);
});

test('it reads the tables only once few pieces are left, and no file that it did not name', () => {
  for (const question of [opening, ask('english', 'W:W27,24,22,32:B20,15,10,7')]) {
    const names = [];
    new Engine((name) => names.push(name) && readEngineFile(name)).analyse(question, budget);
    expect(filesFor(question)).toEqual(expect.arrayContaining(names));
    expect(names.includes('english.endings')).toBe(question !== opening);
  }
});

test.for([
  [60_000, 0],
  [10_000, 1000],
  [200, 3000],
])('a clock of %i ms and %i a move lasts a long game, even if it is slow to move', ([startMs, incrementMs]) => {
  let leftMs = startMs;
  for (let move = 0; move < 150; move++) {
    const { aimMs, mostMs } = startTimer({ leftMs, incrementMs }, () => 0);
    expect(mostMs).toBeLessThan(leftMs);
    leftMs += incrementMs - Math.min(mostMs, 1.5 * aimMs);
  }
  expect(leftMs).toBeGreaterThan(0);
});

test('the third level beats the first', async () => {
  expect(shareOf(await playMatch('original', 10, atLevel(3, 1), atLevel(1, 2)))).toBeGreaterThanOrEqual(90);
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
    const verdicts = [0, 1, 2, 3].map((ply) => engine.analyse(questionAt(line, ply), budget));
    return line.moves.map((move, ply) => judgeMove(move, verdicts[ply], verdicts[ply + 1]));
  };
  expect(marks(state)).toEqual([undefined, undefined, undefined]);
  expect(marks(blundered)).toEqual([undefined, undefined, 'blunder']);
});
