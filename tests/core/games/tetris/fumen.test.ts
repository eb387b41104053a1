import { encoder, Field } from 'tetris-fumen';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { formatFumen, MAX_FUMEN_LENGTH, parseFumen } from '#core/games/tetris/fumen.ts';
import { EMPTY_POSITION, positionSchema } from '#core/games/tetris/position.ts';
import { Random } from '#core/run/random.ts';

const POSITION = { field: ['L..ZZJS...', '..........', 'LLTIIIISOX', 'XXXXXXXXXX'], queue: 'TSZOI', hold: 'J' };
const CODE = formatFumen(POSITION);

test.each([POSITION, EMPTY_POSITION, { ...POSITION, queue: '' }, { ...POSITION, hold: '', queue: 'I'.repeat(100) }])(
  'a copied position pastes as itself',
  (position) => {
    expect(parseFumen(formatFumen(position))).toEqual({ ok: true, value: [position] });
  },
);

test.each([
  ['in a link', `https://example.org/fumen/?${CODE}#english.js`],
  ['in a link with other values', `https://example.org/#?d=${encodeURIComponent(CODE)}&lng=en`],
  ['in a sentence', `Try this one: ${CODE}. Good luck!`],
  ['in a Markdown link', `[my opener](https://example.org/?${CODE})`],
  ['broken over lines', `\ufeff${CODE.slice(0, 20)}\r\n${CODE.slice(20)}\r\n`],
  ['for viewing only', CODE.replace('v115', 'm115')],
])('a code is found %s', (_, text) => {
  expect(parseFumen(text)).toEqual({ ok: true, value: [POSITION] });
});

test('without a quiz, each page has the pieces that it and the later pages play', () => {
  const code = encoder.encode([
    { operation: { type: 'I', rotation: 'spawn', x: 1, y: 0 } },
    { operation: { type: 'O', rotation: 'spawn', x: 8, y: 0 } },
  ]);
  expect(parseFumen(code)).toMatchObject({
    value: [
      { field: [], queue: 'IO' },
      { field: ['IIII......'], queue: 'O' },
    ],
  });
});

test.each([
  ['', 'fumen-missing'],
  ['Привіт', 'fumen-missing'],
  ['v115@', 'fumen-damaged'],
  [CODE.slice(0, -7), 'fumen-damaged'],
  [`${CODE.slice(0, 12)}ж${CODE.slice(13)}`, 'fumen-damaged'],
  ['v115@%E0', 'fumen-damaged'],
  [CODE + 'A'.repeat(MAX_FUMEN_LENGTH), 'fumen-too-long'],
  [encoder.encode([{ field: Field.create('X_________'.repeat(21)) }]), 'fumen-too-tall'],
  [encoder.encode([{ comment: `#Q=[](T)${'O'.repeat(100)}` }]), 'fumen-long-queue'],
])('bad text %# is refused with its cause', (text, code) => {
  expect(parseFumen(text)).toMatchObject({ ok: false, problem: { code } });
});

test('a code with any character changed is refused, or gives positions that the rules take', () => {
  const random = new Random(3);
  for (let count = 0; count < 300; count++) {
    const place = 5 + random.below(CODE.length - 5);
    const text = CODE.slice(0, place) + random.pick([...'AZaz09+/?gw']) + CODE.slice(place + 1);
    const read = parseFumen(text);
    expect(!read.ok || read.value.every((position) => v.is(positionSchema, position)), text).toBe(true);
  }
});
