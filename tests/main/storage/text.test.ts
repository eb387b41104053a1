import { expect, it } from 'vitest';
import { decodeText } from '#main/storage/text.ts';
import { savedEveryWay } from '#tests/support/host/files.ts';

it.each(['Ян', 'Оля', 'ОЛЯ', 'Їжак', 'Алёна', 'Дмитрий Иванов'])('reads a file whose only Cyrillic is %s', (name) => {
  const text = `[White "${name}"]\n[Black "Guest"]\n[Result "*"]\n1. c3-d4 f6-e5 *\n`;
  for (const [how, bytes] of savedEveryWay(text)) expect(decodeText(bytes).replace(/[\r\n]+/g, '\n'), how).toBe(text);
});

it('looks past a long stretch of plain ASCII', () => {
  const [[, utf8]] = savedEveryWay(`${'1. c3-d4 f6-e5 *\n'.repeat(30_000)}[White "Оля"]`);
  expect(decodeText(utf8).slice(-6)).toBe('"Оля"]');
});
