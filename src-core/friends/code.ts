import { ok, type Result, refuse } from '../result.ts';
import { seedFromText } from '../run/random.ts';

export const WAYS = ['network', 'internet'] as const;
/** How two machines find each other: on one network, or over the internet. */
export type Way = (typeof WAYS)[number];

/** Crockford's base 32, which has no I, L, O or U to mishear. */
export const CODE_LETTERS = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';
const WAY_LETTERS: Record<Way, string> = { network: 'N', internet: 'W' };
/** At five bits each, 60 bits. */
export const CODE_RANDOM_LETTERS = 12;
const CODE_LENGTH = 1 + CODE_RANDOM_LETTERS + 2;
/** What a letter that looks the same stands for: Cyrillic ones are typed by those who hear the code in Ukrainian. */
const LOOKALIKES = { from: 'OILАВЕКМНОРСТХІЗ', to: '011ABEKMH0PCTX13' };

export interface Code {
  /** As it is shown: three groups of five. */
  text: string;
  way: Way;
}

const letterOf = (bits: number) => CODE_LETTERS.charAt(bits % CODE_LETTERS.length);

function withCheck(letters: string): string {
  const hash = seedFromText(letters);
  return (letters + letterOf(hash >>> 11) + letterOf(hash >>> 22)).replace(/.{5}(?=.)/g, '$&-');
}

/** `randomBytes` must be fit for secrets. */
export function makeCode(way: Way, randomBytes: (count: number) => Uint8Array): Code {
  return { text: withCheck(WAY_LETTERS[way] + Array.from(randomBytes(CODE_RANDOM_LETTERS), letterOf).join('')), way };
}

/** Reads a code as people type it: in any letter case, with or without its dashes. */
export function parseCode(typed: string): Result<Code> {
  const letters = Array.from(
    typed.toUpperCase().replace(/[\s\p{Pd}]/gu, ''),
    (letter) => LOOKALIKES.to[LOOKALIKES.from.indexOf(letter)] ?? letter,
  ).join('');
  if (letters.length !== CODE_LENGTH) return refuse('code-length', { length: letters.length, wanted: CODE_LENGTH });
  const way = WAYS.find((each) => letters.startsWith(WAY_LETTERS[each]));
  const text = withCheck(letters.slice(0, -2));
  return way && text.replaceAll('-', '') === letters ? ok({ text, way }) : refuse('code-mistyped');
}
