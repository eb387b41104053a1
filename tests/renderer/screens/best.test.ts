import { expect, test } from 'vitest';
import { lines } from '#core/games/lines/game.ts';
import { modeOf, variantOf } from '#core/run/game.ts';
import { linesEntry } from '#games/lines/entry.ts';
import { bestToShow } from '#screens/launcher/best.ts';

const classic = (size, score) => {
  const variant = variantOf(modeOf(lines, 'classic'), { size });
  return { game: 'lines', mode: 'classic', variant, score };
};

test('a card shows the best for what Start would play, and else for the mode as it comes', () => {
  const bests = [classic(13, 0), classic(7, 20), classic(9, 50)];
  const shown = (size) => bestToShow(linesEntry, { mode: 'classic', options: { size } }, bests).score;
  expect([7, 9, 13].map(shown)).toEqual([20, 50, 50]);
});

test('a card shows nothing from a mode for learning', () => {
  const bests = [{ game: 'lines', mode: 'puzzles', variant: '1', score: 1 }];
  expect(bestToShow(linesEntry, { mode: 'classic', options: { size: 9 } }, bests)).toBeUndefined();
});
