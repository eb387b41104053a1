import { expect, test } from 'vitest';
import { hintFor } from '#core/games/lines/bot/hint.ts';
import { CROSS, Solver } from '#core/games/lines/bot/solver.ts';
import { ballsOn, linesThrough, WITH_DIAGONALS } from '#core/games/lines/field.ts';
import { PUZZLES, parseField } from '#core/games/lines/puzzles.ts';
import { newRun } from './positions.ts';

const puzzle = (number: number) => newRun('puzzles', 1, { puzzle: number });

test('there are at least thirty different puzzles, and they get longer', () => {
  const pars = PUZZLES.map(({ par }) => par);
  expect(new Set(PUZZLES.map(({ cells }) => cells.join())).size).toBeGreaterThanOrEqual(30);
  expect(pars).toEqual(pars.toSorted((a, b) => a - b));
  expect(pars.at(-1)).toBeGreaterThanOrEqual(10);
});

test.each(PUZZLES.map((each, index) => ({ ...each, number: index + 1 })))(
  'puzzle $number is cleared in $par moves by the real rules, and in no fewer',
  ({ number, par, ...field }) => {
    // The solver's bound holds only within these limits.
    expect(field.size).toBeLessThan(CROSS);
    for (const { cell, colour } of ballsOn(field)) {
      expect(field.cells.filter((other) => other === colour).length).toBeLessThanOrEqual(CROSS);
      expect(linesThrough(field, cell, WITH_DIAGONALS)).toEqual([]);
    }
    const run = puzzle(number);
    for (const move of new Solver(field, Number.POSITIVE_INFINITY).solve(par)!) expect(run.act(move)).toBe(true);
    expect(run.status).toEqual({ phase: 'over', ending: 'solved', score: par, grade: 3 });
  },
);

test('following the hints solves the last puzzle', () => {
  const run = puzzle(PUZZLES.length);
  while (run.status.phase !== 'over') expect(run.act(hintFor(run.state)!)).toBe(true);
  expect(run.status.grade).toBe(3);
});

test.each([
  [1, { ending: 'solved', grade: 2 }],
  [2, { ending: 'solved', grade: 1 }],
  [3, { ending: 'out-of-moves', grade: undefined }],
])('%i wasted moves end as %o, and no ball ever appears', (wasted, outcome) => {
  const run = puzzle(1);
  for (let move = 0; move < wasted; move++) run.act([move === 0 ? 16 : move - 1, move]);
  expect([ballsOn(run.state).length, run.state.seedlings]).toEqual([5, []]);
  run.act([wasted - 1, 23]);
  expect(run.status).toMatchObject(outcome);
});

test('a clear that leaves fewer than five of a colour ends the puzzle', () => {
  const run = puzzle(3);
  Object.assign(run.state, parseField('1111.. ....1. ...... ...... ...... .....1'));
  run.act([10, 4]);
  expect(run.status.ending).toBe('stranded');
});

test('there is no hint when the moves left are too few, and the solver stops at its budget', () => {
  const { state } = puzzle(PUZZLES.length);
  expect(hintFor({ ...state, moves: 5 })).toBeNull();
  expect(new Solver(state, 3).solve(20)).toBeUndefined();
});
