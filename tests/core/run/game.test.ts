import { expect, test } from 'vitest';
import { checkers } from '#core/games/checkers/game.ts';
import { modeOf, seedMatters } from '#core/run/game.ts';

test('a chosen seed is help against the Checkers computer, and not between two people', () => {
  const [twoPeople, againstComputer] = ['original', 'russian'].map((id) => modeOf(checkers, id));
  expect([twoPeople, againstComputer].map((mode) => seedMatters(mode, mode.defaults))).toEqual([false, true]);
});
