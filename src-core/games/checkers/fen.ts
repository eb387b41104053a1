import { at } from '#core/at.ts';
import { ok, type Result, refuse } from '#core/result.ts';
import {
  BLACK,
  count,
  has,
  LAST_RANK,
  MAX_PIECES,
  type Position,
  parseSquare,
  piecesOf,
  type Side,
  squareName,
  squareNumber,
  squaresIn,
  WHITE,
  withPiece,
} from './board.ts';

const MAX_FEN_LENGTH = 400;

/** The side to move, then each side's pieces, with K before a king. */
export function makeFen(position: Position, numbered = false): string {
  const list = (side: Side) =>
    squaresIn(piecesOf(position, side))
      .map((square) => ({ square, text: numbered ? `${squareNumber(square)}` : squareName(square) }))
      .sort((a, b) => (numbered ? Number(a.text) - Number(b.text) : a.text < b.text ? -1 : 1))
      .map(({ square, text }) => (has(position.kings, square) ? `K${text}` : text))
      .join(',');
  return `${position.turn === WHITE ? 'W' : 'B'}:W${list(WHITE)}:B${list(BLACK)}`;
}

/** A position as a person gives it: a man on its last rank is a king. */
export function parseFen(text: string): Result<Position> {
  const parsed = parseExactFen(text);
  if (!parsed.ok) return parsed;
  const { white, black, kings } = parsed.value;
  return ok({ ...parsed.value, kings: kings | (white & at(LAST_RANK, WHITE)) | (black & at(LAST_RANK, BLACK)) });
}

/**
 * Reads names and numbers alike, ranges such as 1-12, and a FEN still inside its PDN tag. White moves if the turn is
 * `?`. It crowns nothing, because a recording must start as it did when it was played.
 */
export function parseExactFen(text: string): Result<Position> {
  if (text.length > MAX_FEN_LENGTH) return refuse('fen-form');
  const bare = latinFiles(text)
    .replace(/\s+/g, '')
    .replace(/^\[FEN"(.*)"\]$/i, '$1');
  const [turn = '', ...fields] = bare.replace(/\.$/, '').toUpperCase().split(':');
  // lidraughts appends move counters as fields H and F.
  const lists = fields.filter((field) => !/^[HF]\d+$/.test(field));
  const colours = lists.map((list) => list.charAt(0)).join('');
  if (!/^[WB?]$/.test(turn) || (colours !== 'WB' && colours !== 'BW')) return refuse('fen-form');

  let position: Position = { white: 0, black: 0, kings: 0, turn: turn === 'B' ? BLACK : WHITE };
  for (const list of lists) {
    const side = list.startsWith('W') ? WHITE : BLACK;
    for (const item of list.slice(1).split(',').filter(Boolean)) {
      for (const name of expandRange(item.replace(/^K/, ''))) {
        const square = parseSquare(name);
        const details = { square: name.toLowerCase().slice(0, 12) };
        if (square === undefined) return refuse('fen-square', details);
        if (has(position.white | position.black, square)) return refuse('fen-twice', details);
        position = withPiece(position, square, { side, king: item.startsWith('K') });
      }
    }
  }
  const crowded = Math.max(count(position.white), count(position.black)) > MAX_PIECES;
  return crowded ? refuse('fen-crowded', { limit: MAX_PIECES }) : ok(position);
}

function expandRange(item: string): string[] {
  const [, first, last] = /^(\d\d?)-(\d\d?)$/.exec(item) ?? [];
  if (!first || Number(first) > Number(last)) return [item];
  return Array.from({ length: Number(last) - Number(first) + 1 }, (_, index) => `${Number(first) + index}`);
}

/** Cyrillic а, с and е look like the files of those names, and typists of Russian use them. */
export function latinFiles(text: string): string {
  return text.toLowerCase().replace(/[асе]/g, (letter) => 'ace'.charAt('асе'.indexOf(letter)));
}
