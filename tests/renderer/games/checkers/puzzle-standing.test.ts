import { expect, test } from 'vitest';
import { allPuzzles } from '#core/games/checkers/puzzles/stock.ts';
import { Random } from '#core/run/random.ts';
import { afterTry, chooseRound, NEWCOMER } from '#games/checkers/puzzles/standing.ts';

const all = allPuzzles('russian');
const roundFor = (standing, theme) => chooseRound(standing, all, theme, new Random(1));

function play(start, rounds, solves) {
  let standing = start;
  const seen = [];
  for (let round = 0; round < rounds; round++) {
    for (const puzzle of roundFor(standing)) {
      seen.push(puzzle);
      standing = afterTry(standing, puzzle, solves(puzzle));
    }
  }
  return { standing, seen };
}

test('the rating finds the level at which the player stops solving', () => {
  const { standing } = play(NEWCOMER, 20, ({ rating }) => rating < 1200);
  expect(Math.abs(standing.rating - 1200)).toBeLessThan(100);
});

test('a missed puzzle returns after ten others, once, and nothing else repeats', () => {
  const [missed] = roundFor(NEWCOMER);
  const { seen, standing } = play(afterTry(NEWCOMER, missed, false), 6, () => true);
  expect(Math.floor(seen.indexOf(missed) / 5)).toBe(2);
  expect([new Set(seen).size, standing.missed]).toEqual([30, []]);
});

test('a second try at once changes neither the rating nor the miss', () => {
  const [puzzle] = all;
  const missed = afterTry(NEWCOMER, puzzle, false);
  expect(missed.rating).toBeLessThan(NEWCOMER.rating);
  expect([afterTry(missed, puzzle, true), afterTry(missed, puzzle, false)]).toEqual([missed, missed]);
});

test('a theme that has been solved through still fills a round', () => {
  const done = all.reduce((standing, puzzle) => afterTry(standing, puzzle, true), NEWCOMER);
  const round = roundFor(done, 'counter');
  expect(new Set(round.filter(({ themes }) => themes.includes('counter'))).size).toBe(5);
});
