import { MAX_TAG_LENGTH } from '../tree/tree.ts';

/** Cyrillic а, с and е look like the files of those names, and typists of Russian use them. */
const FILE = '[a-hасе]';
const SQUARE = String.raw`(?:${FILE}[1-8]|\d\d?)`;
const JOIN = '[-–—−x×х:]';
const HALF = String.raw`(?:1\/2|½|0[.,]5)`;
const NO_LETTER = String.raw`(?![\da-zà-ɏа-ӿ'’])`;

/** Each pattern has one group, which is the token's text. The first that fits counts. */
const PATTERNS = {
  result: String.raw`(${HALF}(?: ?[-–—:] ?${HALF}|(?![\d.,]))|(?:1[-–—:][01]|0[-–—:][012]|2[-–—:]0)(?!\d|[-x:]\d)|\*)`,
  number: String.raw`(\d{1,6})[ \t]*(?:\.+|…)`,
  move: String.raw`(${SQUARE}(?:[ \t]?${JOIN}[ \t]?${SQUARE}|${FILE}[1-8]){1,24})(?!\d)\*?`,
  /** As in cd4, e:g5 and e:g. */
  short: `(${FILE}[1-8]?(?:${JOIN}${FILE}[1-8]?){1,24}|${FILE}{2}[1-8])${NO_LETTER}\\*?`,
  /** As in ed, which may as well be a word. */
  files: `(${FILE}{2})${NO_LETTER}`,
  tag: String.raw`(\[[ \t]*\w+[ \t]*["“](?:(?:\\.|[^"\\\r\n]){0,40000}(?="[ \t]*\])|[^\r\n\[]{0,${MAX_TAG_LENGTH}}?)["”][ \t]*\])`,
  unquoted: String.raw`(\[[ \t]*\w+[ \t]+[^\s"“[\]][^\r\n"[\]]{0,200}\])`,
  setup: String.raw`\/[ \t]*FEN[ \t]*"([^"\r\n]{0,400})"[ \t]*\/`,
  brace: String.raw`(\{)`,
  remark: String.raw`;([^\r\n]*)`,
  mark: String.raw`(\([!?]+\)|[!?]+|\$\d+)`,
  bracket: '([()])',
  filler: String.raw`([-.…]+|(?<![^\r\n])%[^\r\n]*)`,
  /** Meant as a move, but with a slip of the pen or a square of a larger board. */
  slip: String.raw`((?:[a-zа-я]\d\d?${JOIN}[a-zа-я]?\d{0,2}|\d\d?${JOIN}\d{0,3})(?:${JOIN}[a-z]?\d\d?){0,24})${NO_LETTER}`,
  word: String.raw`(\S[^\s{}()\[]*)`,
};

export interface Token {
  kind: keyof typeof PATTERNS | 'comment' | 'open-comment';
  text: string;
  from: number;
  to: number;
}

const KINDS = Object.keys(PATTERNS) as Token['kind'][];
const TOKEN = new RegExp(Object.values(PATTERNS).join('|'), 'iy');
const SPACE = /[\s\cZ]*/y;
/** A comment left open ends where the next game's tags begin, so that it costs one game only. */
const COMMENT_END = /\}|[\r\n]\[\w+[ \t]+"/g;

export function tokenAt(source: string, index: number): Token | undefined {
  SPACE.lastIndex = index;
  SPACE.test(source);
  const from = SPACE.lastIndex;
  TOKEN.lastIndex = from;
  const match = TOKEN.exec(source);
  if (!match) return undefined;
  let group = 1;
  while (match[group] === undefined) group++;
  const kind = KINDS[group - 1] as Token['kind'];
  if (kind !== 'brace') return { kind, text: match[group] as string, from, to: TOKEN.lastIndex };

  COMMENT_END.lastIndex = from;
  const end = COMMENT_END.exec(source)?.index ?? source.length;
  const closed = source[end] === '}';
  return {
    kind: closed ? 'comment' : 'open-comment',
    text: source.slice(from + 1, end),
    from,
    to: end + Number(closed),
  };
}
