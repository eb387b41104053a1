import { expect, test } from 'vitest';
import { figureLine, meetsTarget } from '#scripts/figures.ts';

test.each([
  [{ value: 2, target: { max: 2 } }, true],
  [{ value: 2.01, target: { max: 2 } }, false],
  [{ value: 90, target: { min: 90 } }, true],
  [{ value: 89, target: { min: 90 } }, false],
  [{ value: Number.NaN, target: { max: 2 } }, false],
  [{ value: 1, atLeast: true, target: { max: 2 } }, false],
  [{ value: 1 }, true],
])('%j meets its target: %s', (figure, met) => {
  expect(meetsTarget(figure)).toBe(met);
});

test('a line says when a value is a lower bound, and when it misses', () => {
  const figure = { name: 'moves', value: 1000, unit: 'moves', atLeast: true };
  expect(figureLine({ ...figure, target: { min: 300 } })).toMatch(/^moves +at least 1,000 moves +at least 300$/);
  expect(figureLine({ ...figure, target: { min: 3000 } })).toMatch(/at least 3,000 +MISSED$/);
});
