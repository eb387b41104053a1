import iconv from 'iconv-lite';
import { expect, it } from 'vitest';
import { decodeText, detectEncoding, WIDER } from '#main/storage/text.ts';
import { savedEveryWay } from '#tests/support/host/files.ts';

it.each(['Ян', 'Оля', 'ОЛЯ', 'Їжак', 'Алёна', 'Дмитрий Иванов'])('reads a file whose only Cyrillic is %s', (name) => {
  const text = `[White "${name}"]\n[Black "Guest"]\n[Result "*"]\n1. c3-d4 f6-e5 *\n`;
  for (const [how, bytes] of savedEveryWay(text)) expect(decodeText(bytes).replace(/[\r\n]+/g, '\n'), how).toBe(text);
});

it('looks past a long stretch of plain ASCII', () => {
  const [[, utf8]] = savedEveryWay(`${'1. c3-d4 f6-e5 *\n'.repeat(30_000)}[White "Оля"]`);
  expect(decodeText(utf8).slice(-6)).toBe('"Оля"]');
});

it.each([
  ['Ян', 'windows-1251'],
  ['Оля', 'windows-1251'],
  ['Їжак', 'windows-1251'],
  ['Оля', 'koi8-r'],
  ['Оля', 'cp866'],
  ['Оля', 'utf-8'],
  ['Zoë', 'windows-1252'],
  ['Müller', 'windows-1252'],
])('guesses by the one name %s in %s, however many games come before it', (name, encoding) => {
  const game = (white) => `[White "${white}"]\n[Black "Guest"]\n[Result "*"]\n1. c3-d4 f6-e5 *\n`;
  for (const before of [0, 10_000]) {
    const bytes = iconv.encode(game('Ann').repeat(before) + game(name), encoding);
    expect(decodeText(bytes, detectEncoding(bytes, WIDER)).slice(-game(name).length)).toBe(game(name));
  }
});
