import type { Problem } from '#core/result.ts';

export const MAX_PDN_BYTES = 32 * 1024 * 1024;
/** Several times the longest game that the draw rules let a real player make. */
const MAX_PLIES = 4000;
const MAX_COMMENT_LENGTH = 20_000;
/** After one move. */
const MAX_VARIATIONS = 100;

/** What is written after a move, or before the first. */
export interface Note {
  /** With any strength marks. */
  comment: string;
  /** The text inside each pair of brackets. It is read only when it is wanted, so depth costs nothing. */
  variations: string[];
}

/** A move as written. Only the rules can say what it means. */
export interface WrittenMove extends Note {
  text: string;
}

export interface WrittenGame extends Note {
  /** By lower-case name. Of a repeated tag the first counts. */
  tags: Map<string, string>;
  moves: WrittenMove[];
  /** The result that closes the moves, if any does. */
  terminator?: string;
  /** The first fault of syntax. */
  problem?: Problem;
  /** Where it stands in the text. */
  from: number;
  to: number;
}

const SQUARE = String.raw`(?:[a-h][1-8]|\d\d?)`;
const TOKEN = new RegExp(
  [
    String.raw`(?<space>[\s\uFEFF\x1A]+|(?<![^\r\n])%[^\r\n]*)`,
    String.raw`\[[ \t]*(?<tag>\w+)[ \t]*["“](?<value>(?:\\.|[^"\\\r\n]){0,40000}(?="[ \t]*\])|[^\r\n\[]{0,2000}?)["”][ \t]*\]`,
    // A comment left open ends where the next game's tags begin, so that it costs one game only.
    String.raw`\{(?<comment>[^}]*?)(?:(?<closed>\})|(?=[\r\n]\[\w+[ \t]+")|$)`,
    String.raw`;(?<remark>[^\r\n]*)`,
    String.raw`(?<result>1\/2-1\/2|½-½|(?:1-0|0-1|2-0|0-2|1-1|0-0)(?!\d|[-x:]\d)|\*)`,
    String.raw`(?<number>\d+[ \t]*(?:\.+|…))`,
    String.raw`(?<move>${SQUARE}(?:[ \t]?[-–—x×х:][ \t]?${SQUARE}|[a-h][1-8]){1,24})(?!\d)(?<strength>\*|[!?]*)`,
    String.raw`(?<mark>\([!?]+\)|[!?]+)`,
    '(?<bracket>[()])',
    String.raw`(?<filler>\$\d+|[-.…]+)`,
    String.raw`(?<other>\S[^\s{}()\[]*)`,
  ].join('|'),
  'iy',
);

/** The games of a PDN text, one at a time. A fault spoils only the game that it is in. */
export function* parsePdn(text: string): Generator<WrittenGame> {
  for (let from = 0; ; ) {
    const game = parseGame(text, from);
    if (!game) return;
    yield game;
    from = game.to;
  }
}

/** The game that begins at `from`, or undefined if no more is there. */
export function parseGame(text: string, from: number): WrittenGame | undefined {
  const game: WrittenGame = { tags: new Map(), comment: '', variations: [], moves: [], from, to: text.length };
  let depth = 0;
  let opened = 0;
  const fault = (code: string, details?: Problem['details']) => {
    game.problem ??= { code, details };
  };
  const note = (words: string) => {
    const target = game.moves.at(-1) ?? game;
    if (depth > 0 || words === '' || target.comment.length > MAX_COMMENT_LENGTH) return;
    target.comment += target.comment === '' ? words : ` ${words}`;
  };

  for (let index = from; index < text.length; ) {
    TOKEN.lastIndex = index;
    const match = TOKEN.exec(text);
    const token = match?.groups;
    if (!match || !token) break;
    const played = game.moves.length > 0 || game.terminator !== undefined;
    const restarts = game.terminator !== undefined && (token.number ?? token.move) !== undefined;
    // With no moves between two games, only the second's repeating of the first tag after a blank line parts them.
    const heads = token.tag !== undefined && (played || repeatsHead(game, token.tag, text, index));
    if (restarts || heads) {
      game.to = index;
      break;
    }
    index += match[0].length;

    if (token.space !== undefined || token.filler !== undefined) continue;
    if (token.tag !== undefined) {
      const name = token.tag.toLowerCase();
      if (!game.tags.has(name)) game.tags.set(name, (token.value ?? '').replace(/\\(["\\])/g, '$1').trim());
      // Words above the tags are a title, not a damaged game.
      if (game.tags.size === 1) game.problem = undefined;
    } else if (token.comment !== undefined || token.remark !== undefined) {
      const words = token.comment ?? token.remark ?? '';
      if (token.comment !== undefined && !token.closed) fault('pdn-open-comment');
      else if (token.comment?.includes('{')) fault('pdn-nested-comment');
      note(
        words
          .replace(/\[%[^\]]{0,200}\]/g, '')
          .replace(/\s+/g, ' ')
          .trim(),
      );
    } else if (token.bracket === '(') {
      if (depth++ === 0) opened = index;
    } else if (token.bracket === ')') {
      const { variations } = game.moves.at(-1) ?? game;
      if (--depth < 0) fault('pdn-word', { word: ')' });
      else if (depth === 0 && variations.length < MAX_VARIATIONS) variations.push(text.slice(opened, index - 1));
    } else if (depth > 0 || token.mark !== undefined) note(match[0]);
    else if (token.result !== undefined) game.terminator ??= token.result;
    else if (token.move !== undefined) {
      if (game.moves.length < MAX_PLIES)
        game.moves.push({ text: token.move, comment: token.strength?.replace('*', '') ?? '', variations: [] });
      else fault('pdn-too-long', { limit: MAX_PLIES });
    } else if (token.other !== undefined && game.terminator === undefined) {
      fault('pdn-word', { word: token.other.slice(0, 20) });
    }
  }
  if (depth > 0) fault('pdn-open-variation');
  return game.tags.size > 0 || game.moves.length > 0 ? game : undefined;
}

function repeatsHead(game: WrittenGame, tag: string, text: string, index: number): boolean {
  if (game.tags.size < 2 || game.tags.keys().next().value !== tag.toLowerCase()) return false;
  return /(?:\r\n|\r(?!\n)|\n)[ \t]*(?:\r\n|\r|\n)$/.test(text.slice(Math.max(0, index - 8), index));
}

export function writtenSquares(move: WrittenMove): string[] {
  return move.text.match(/[a-h][1-8]|\d+/gi) ?? [];
}

/** PlayStrategy names its players P1 and P2, and its P1 has White. */
export function playersOf({ tags }: WrittenGame): { white: string; black: string } {
  return { white: tags.get('white') ?? tags.get('p1') ?? '', black: tags.get('black') ?? tags.get('p2') ?? '' };
}

export function resultOf(game: WrittenGame): string {
  const tagged = game.tags.get('result');
  return tagged && tagged !== '*' ? tagged : (game.terminator ?? '*');
}
