import { at } from '#core/at.ts';
import { type Cell, cellsOf, kicksOf, LAST_KICK, type Piece, shapeOf, T, type Turn } from './pieces.ts';

export const WIDTH = 10;
export const VISIBLE_ROWS = 20;
export const ALL_ROWS = 40;
export const FULL_ROW = (1 << WIDTH) - 1;
/** The paint of a block that was never part of a piece. */
export const RUBBLE = 7;
export const RUBBLE_ROW = (1 << (3 * WIDTH)) - 1;

/** The blocks at rest in a well, bottom row first. */
export interface Stack {
  /** Bit x is set where a block stands. */
  rows: number[];
  /** Three bits for each block: its piece's kind, or `RUBBLE`. Zero in empty cells. */
  paint: number[];
}

export type Spin = 'none' | 'mini' | 'full';

export function emptyStack(): Stack {
  return { rows: new Array<number>(ALL_ROWS).fill(0), paint: new Array<number>(ALL_ROWS).fill(0) };
}

export function paintAt(rowPaint: number, x: number): number {
  return (rowPaint >> (3 * x)) & 7;
}

export function heightOf(rows: readonly number[]): number {
  return rows.findLastIndex((row) => row !== 0) + 1;
}

/** Walls, floor and ceiling count as solid. */
function isSolid(rows: readonly number[], x: number, y: number): boolean {
  return x < 0 || x >= WIDTH || y < 0 || y >= ALL_ROWS || (((rows[y] as number) >> x) & 1) === 1;
}

export function fits(rows: readonly number[], piece: Piece, dx = 0, dy = 0): boolean {
  for (const cell of shapeOf(piece.kind, piece.facing).cells) {
    if (isSolid(rows, piece.x + dx + cell[0], piece.y + dy + cell[1])) return false;
  }
  return true;
}

export function dropDistance(rows: readonly number[], piece: Piece): number {
  let distance = 0;
  while (fits(rows, piece, 0, -distance - 1)) distance++;
  return distance;
}

export function landed(rows: readonly number[], piece: Piece): Piece {
  return { ...piece, y: piece.y - dropDistance(rows, piece) };
}

/** The piece after a turn and the index of the kick that made it fit, or nothing if none does. */
export function turned(rows: readonly number[], piece: Piece, turn: Turn): { piece: Piece; kick: number } | undefined {
  const next = { ...piece, facing: (piece.facing + turn) % 4 };
  const kicks = kicksOf(piece.kind, piece.facing, turn);
  const kick = kicks.findIndex(([dx, dy]) => fits(rows, next, dx, dy));
  if (kick < 0) return undefined;
  const [dx, dy] = at(kicks, kick);
  next.x += dx;
  next.y += dy;
  return { piece: next, kick };
}

/** The corners of a T's box, clockwise, so that the two beside its point are those at `facing` and the next. */
export const T_CORNERS: readonly Cell[] = [
  [0, 2],
  [2, 2],
  [2, 0],
  [0, 0],
];

/** What a piece that has just turned with `kick` would score as if it locked there. */
export function spinOf(rows: readonly number[], piece: Piece, kick: number): Spin {
  if (piece.kind !== T) return 'none';
  const solid = T_CORNERS.map(([x, y]) => isSolid(rows, piece.x + x, piece.y + y));
  if (solid.filter(Boolean).length < 3) return 'none';
  return kick === LAST_KICK || (solid[piece.facing] && solid[(piece.facing + 1) % 4]) ? 'full' : 'mini';
}

export interface ClearedRow {
  /** Where it stood before any row vanished. */
  y: number;
  paint: number;
}

/** Adds the piece to the stack and takes out the rows that it fills, lowest first. */
export function settleInto(stack: Stack, piece: Piece): ClearedRow[] {
  const { rows, paint } = stack;
  for (const [x, y] of cellsOf(piece)) {
    rows[y] = at(rows, y) | (1 << x);
    paint[y] = at(paint, y) | (piece.kind << (3 * x));
  }
  const cleared: ClearedRow[] = [];
  for (let y = rows.indexOf(FULL_ROW); y >= 0; y = rows.indexOf(FULL_ROW)) {
    cleared.push({ y: y + cleared.length, paint: at(paint, y) });
    for (const list of [rows, paint]) {
      list.splice(y, 1);
      list.push(0);
    }
  }
  return cleared;
}

export function hasRubble(rowPaint: number): boolean {
  for (let x = 0; x < WIDTH; x++) if (paintAt(rowPaint, x) === RUBBLE) return true;
  return false;
}

/** Pushes in a row from below, full but for `gaps`. False if that pushed blocks through the ceiling. */
export function raise(stack: Stack, gaps: readonly number[]): boolean {
  stack.rows.unshift(gaps.reduce((row, x) => row & ~(1 << x), FULL_ROW));
  stack.paint.unshift(gaps.reduce((row, x) => row & ~(7 << (3 * x)), RUBBLE_ROW));
  stack.paint.pop();
  return stack.rows.pop() === 0;
}
