/**
 * The 32 dark squares are the bits of one word, numbered so that a step north-east turns the word left by 1 and a
 * step north-west by 7. North is towards Black.
 */
export type Square = number;

export const WHITE = 0;
export const BLACK = 1;
export type Side = typeof WHITE | typeof BLACK;

/** Never changed once made, so states and moves may share one. */
export interface Position {
  readonly white: number;
  readonly black: number;
  readonly kings: number;
  readonly turn: Side;
}

export interface Piece {
  side: Side;
  king: boolean;
}

export const MAX_PIECES = 12;

export function otherSide(side: Side): Side {
  return side === WHITE ? BLACK : WHITE;
}

/** Files and ranks count from 0. Undefined off the board and on a light square. */
export function squareAt(file: number, rank: number): Square | undefined {
  if (file < 0 || file > 7 || rank < 0 || rank > 7 || (file + rank) % 2 !== 0) return undefined;
  return (18 + 4 * rank - 3 * file) & 31;
}

const FILES = new Int8Array(32);
const RANKS = new Int8Array(32);
for (let cell = 0; cell < 64; cell++) {
  const square = squareAt(cell & 7, cell >> 3);
  if (square === undefined) continue;
  FILES[square] = cell & 7;
  RANKS[square] = cell >> 3;
}

export const fileOf = (square: Square) => FILES[square] as number;
export const rankOf = (square: Square) => RANKS[square] as number;
export const SQUARES: readonly Square[] = Array.from({ length: 32 }, (_, square) => square);

export function maskWhere(test: (file: number, rank: number) => boolean): number {
  return SQUARES.reduce((mask, square) => (test(fileOf(square), rankOf(square)) ? mask | (1 << square) : mask), 0);
}

export const has = (mask: number, square: Square) => ((mask >>> square) & 1) === 1;
export const highest = (mask: number): Square => 31 - Math.clz32(mask);
export const squaresIn = (mask: number) => SQUARES.filter((square) => has(mask, square));

/** How many squares a mask holds. */
export { countBits as count } from '#core/bits.ts';

const NOT_SOUTH_WEST = maskWhere((file, rank) => file > 0 && rank > 0);
const NOT_SOUTH_EAST = maskWhere((file, rank) => file < 7 && rank > 0);
const NOT_NORTH_WEST = maskWhere((file, rank) => file > 0 && rank < 7);
const NOT_NORTH_EAST = maskWhere((file, rank) => file < 7 && rank < 7);

export const northEast = (mask: number) => ((mask << 1) | (mask >>> 31)) & NOT_SOUTH_WEST;
export const northWest = (mask: number) => ((mask << 7) | (mask >>> 25)) & NOT_SOUTH_EAST;
export const southEast = (mask: number) => ((mask >>> 7) | (mask << 25)) & NOT_NORTH_WEST;
export const southWest = (mask: number) => ((mask >>> 1) | (mask << 31)) & NOT_NORTH_EAST;

/** `NEIGHBOURS[square * 4 + direction]`, or -1 at the edge. White's men go in directions 0 and 1, Black's in 2 and 3. */
export const NEIGHBOURS = Int8Array.from(
  SQUARES.flatMap((square) => [northEast, northWest, southEast, southWest].map((step) => highest(step(1 << square)))),
);

/** Where each side's men are crowned. */
export const LAST_RANK = Int32Array.of(
  maskWhere((_, rank) => rank === 7),
  maskWhere((_, rank) => rank === 0),
);
export const LONG_DIAGONAL = maskWhere((file, rank) => file === rank);

export function startPosition(turn: Side): Position {
  return { white: maskWhere((_, rank) => rank < 3), black: maskWhere((_, rank) => rank > 4), kings: 0, turn };
}

export function piecesOf(position: Position, side: Side): number {
  return side === WHITE ? position.white : position.black;
}

export function pieceAt(position: Position, square: Square): Piece | undefined {
  if (!has(position.white | position.black, square)) return undefined;
  return { side: has(position.white, square) ? WHITE : BLACK, king: has(position.kings, square) };
}

export function withPiece(position: Position, square: Square, piece: Piece | undefined): Position {
  const set = (mask: number, on: boolean | undefined) => (on ? mask | (1 << square) : mask & ~(1 << square));
  return {
    white: set(position.white, piece?.side === WHITE),
    black: set(position.black, piece?.side === BLACK),
    kings: set(position.kings, piece?.king),
    turn: position.turn,
  };
}

export function samePosition(a: Position, b: Position): boolean {
  return a.white === b.white && a.black === b.black && a.kings === b.kings && a.turn === b.turn;
}

export function squareName(square: Square): string {
  return 'abcdefgh'.charAt(fileOf(square)) + (rankOf(square) + 1);
}

/** English numbering: 1 is b8 and 32 is g1. */
export function squareNumber(square: Square): number {
  return (7 - rankOf(square)) * 4 + (fileOf(square) >> 1) + 1;
}

const BY_TEXT = new Map(
  SQUARES.flatMap((square) => [[squareName(square), square] as const, [`${squareNumber(square)}`, square] as const]),
);

/** Reads a name or a number. */
export function parseSquare(text: string): Square | undefined {
  return BY_TEXT.get(text) ?? BY_TEXT.get(text.toLowerCase().replace(/^0/, ''));
}
