import { expect, test } from 'vitest';
import { dangerOf, ticksBehind } from '#games/tetris/model/progress.ts';
import { begin, stackOf } from '#tests/core/games/tetris/harness.ts';

test.each([
  ['nothing is known before either clears a row', [], 50, undefined],
  ['the gap grows once the best run has cleared its row', [], 130, 30],
  ['a row cleared sooner is a lead', [80], 150, -20],
  ['a lead is lost while the next row is overdue', [80], 210, 10],
  ['a deficit stands until the next row', [160], 210, 60],
  ['the last row gives the final gap', [80, 190, 290], 290, -10],
])('the pace: %s', (_, own, now, gap) => {
  expect(ticksBehind(own, [100, 200, 300], now)).toBe(gap);
});

test('the warning starts with fewer than five free rows, and counts garbage on its way', () => {
  const { well } = begin('versus');
  well.stack = stackOf(Array(15).fill('#.........'));
  expect(dangerOf(well)).toBe(0);
  well.garbage.push({ rows: 2, gap: 0, dueAt: 0 });
  expect(dangerOf(well)).toBe(0.4);
});
