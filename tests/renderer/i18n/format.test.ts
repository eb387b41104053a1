import { expect, test } from 'vitest';
import { formatGap } from '#i18n/format.ts';

test('a gap is signed, and a dead heat is neither ahead nor behind', () => {
  expect([60, -30, 0].map(formatGap)).toEqual(['+0.50', '−0.25', '±0.00']);
});
