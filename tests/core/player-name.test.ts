import { expect, test } from 'vitest';
import { initialOf, parsePlayerName } from '#core/player-name.ts';

const FAMILY = '👩‍👩‍👧‍👦';

test.each([
  ['  Оля \t Ґудзь\n', 'Оля Ґудзь'],
  ['и\u0306'.repeat(20), 'й'.repeat(20)],
  [FAMILY.repeat(20), FAMILY.repeat(20)],
  ['<b>x</b>', '<b>x</b>'],
  ['ليلى', 'ليلى'],
])('%j is a name', (typed, name) => {
  expect(parsePlayerName(typed)).toEqual({ ok: true, value: name });
});

test.each([
  ['', 'name-empty'],
  [' \u200b\u3164 ', 'name-empty'],
  ['я'.repeat(21), 'name-too-long'],
  [`a${'\u0301'.repeat(1000)}`, 'name-too-long'],
])('case %# is refused', (typed, code) => {
  expect(parsePlayerName(typed).problem.code).toBe(code);
});

test.each([
  ['ґудзь', 'Ґ'],
  ['«Оля»', 'О'],
  [`${FAMILY}1`, FAMILY],
])('the initial of %j is %j', (name, initial) => {
  expect(initialOf(name)).toBe(initial);
});
