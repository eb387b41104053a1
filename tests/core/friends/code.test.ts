import { expect, test } from 'vitest';
import { CODE_LETTERS, CODE_RANDOM_LETTERS, makeCode, parseCode } from '#core/friends/code.ts';

const code = makeCode('internet', () => Uint8Array.of(0, 1, 10, 11, 12, 14, 19, 20, 17, 22, 26, 29));

test('a code holds 60 random bits and says which way it is', () => {
  expect(CODE_RANDOM_LETTERS * Math.log2(CODE_LETTERS.length)).toBe(60);
  expect(code.text).toMatch(/^W01AB-CEKMH-PTX\w\w$/);
  expect(parseCode(makeCode('network', (count) => new Uint8Array(count)).text).value.way).toBe('network');
});

test.each([
  ['in lower case, with spaces', ` ${code.text.toLowerCase().replaceAll('-', ' ')}\n`],
  ['with O and l for 0 and 1', code.text.replace('01', 'Ol')],
  ['with Cyrillic letters and long dashes', code.text.replace('AB-CEKMH-PTX', 'АВ–СЕКМН–РТХ')],
])('it reads %s', (_, typed) => {
  expect(parseCode(typed).value).toEqual(code);
});

test('a short code and a wrong letter each name the cause', () => {
  expect(parseCode(code.text.slice(1)).problem).toEqual({ code: 'code-length', details: { length: 14, wanted: 15 } });
  const slips = [...code.text].flatMap((right, index) =>
    [...CODE_LETTERS]
      .filter((letter) => right !== '-' && letter !== right)
      .map((letter) => parseCode(code.text.slice(0, index) + letter + code.text.slice(index + 1)).problem?.code),
  );
  expect(slips.filter((problem) => problem === 'code-mistyped').length / slips.length).toBeGreaterThan(0.99);
});
