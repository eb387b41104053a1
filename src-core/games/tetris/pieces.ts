import { at } from '#core/at.ts';

/** A piece's kind is its index here. */
export const KIND_NAMES = ['I', 'O', 'T', 'J', 'L', 'S', 'Z'] as const;
export const KINDS: readonly number[] = KIND_NAMES.map((_, kind) => kind);
export const I = 0;
const O = 1;
export const T = 2;

/** x grows to the right and y upwards. */
export type Cell = readonly [x: number, y: number];

export interface Piece {
  kind: number;
  /** Clockwise quarter turns from the way it enters, 0 to 3. */
  facing: number;
  /** The lower left corner of the square box that it turns in. */
  x: number;
  y: number;
}

interface Shape {
  cells: readonly Cell[];
  left: number;
  right: number;
  bottom: number;
  top: number;
  /** The first facing with the same outline: I, S and Z have two outlines, and O has one. */
  outline: number;
}

function cellsFrom(text: string): Cell[] {
  return text.split(' ').map((pair) => pair.split(',').map(Number) as [number, number]);
}

function shapesOf(box: number, outlines: number, text: string): Shape[] {
  let cells = cellsFrom(text);
  return [0, 1, 2, 3].map((facing) => {
    if (facing > 0) cells = cells.map(([x, y]) => [y, box - 1 - x]);
    const xs = cells.map(([x]) => x);
    const ys = cells.map(([, y]) => y);
    const bounds = { left: Math.min(...xs), right: Math.max(...xs), bottom: Math.min(...ys), top: Math.max(...ys) };
    return { cells, ...bounds, outline: facing % outlines };
  });
}

const SHAPES = [
  shapesOf(4, 2, '0,2 1,2 2,2 3,2'),
  shapesOf(2, 1, '0,0 1,0 0,1 1,1'),
  shapesOf(3, 4, '0,1 1,1 2,1 1,2'),
  shapesOf(3, 4, '0,1 1,1 2,1 0,2'),
  shapesOf(3, 4, '0,1 1,1 2,1 2,2'),
  shapesOf(3, 2, '0,1 1,1 1,2 2,2'),
  shapesOf(3, 2, '1,1 2,1 0,2 1,2'),
].flat();

export function shapeOf(kind: number, facing: number): Shape {
  return SHAPES[kind * 4 + facing] as Shape;
}

export function cellsOf(piece: Piece): Cell[] {
  return shapeOf(piece.kind, piece.facing).cells.map(([x, y]) => [piece.x + x, piece.y + y]);
}

export function lowestRow(piece: Piece): number {
  return piece.y + shapeOf(piece.kind, piece.facing).bottom;
}

/** A new piece, centred or just left of centre, with its lowest cells in `row`. */
export function entering(kind: number, row: number): Piece {
  return { kind, facing: 0, x: kind === O ? 4 : 3, y: row - shapeOf(kind, 0).bottom };
}

/** The same number for pieces of one kind that cover the same columns in the same outline. */
export function laneOf(piece: Piece): number {
  const shape = shapeOf(piece.kind, piece.facing);
  return (piece.x + shape.left) * 4 + shape.outline;
}

/** The same number for pieces of one kind that cover the same cells. */
export function placeOf(piece: Piece): number {
  return lowestRow(piece) * 64 + laneOf(piece);
}

/** In quarter turns clockwise. */
export type Turn = 1 | 2 | 3;

// The Super Rotation System's clockwise kicks from each facing. Turning back tries the same offsets reversed.
const COMMON_KICKS = [
  '0,0 -1,0 -1,1 0,-2 -1,-2',
  '0,0 1,0 1,-1 0,2 1,2',
  '0,0 1,0 1,1 0,-2 1,-2',
  '0,0 -1,0 -1,-1 0,2 -1,2',
];
const I_KICKS = [
  '0,0 -2,0 1,0 -2,-1 1,2',
  '0,0 -1,0 2,0 -1,2 2,-1',
  '0,0 2,0 -1,0 2,1 -1,-2',
  '0,0 1,0 -2,0 1,-2 -2,1',
];
// The system has no half turn. These first keep the piece in the rows or columns that it covered.
const HALF_TURN_KICKS = [
  '0,0 0,1 1,1 -1,1 1,0 -1,0',
  '0,0 1,0 1,2 1,1 0,2 0,1',
  '0,0 0,-1 -1,-1 1,-1 -1,0 1,0',
  '0,0 -1,0 -1,2 -1,1 0,2 0,1',
];

const KICKS = KINDS.flatMap((kind) => {
  const clockwise = (kind === I ? I_KICKS : COMMON_KICKS).map((text) => cellsFrom(kind === O ? '0,0' : text));
  const back = clockwise.map((_, facing) => at(clockwise, (facing + 3) % 4).map(([x, y]): Cell => [0 - x, 0 - y]));
  return [...clockwise, ...HALF_TURN_KICKS.map(cellsFrom), ...back];
});

export const LAST_KICK = 4;

export function kicksOf(kind: number, facing: number, turn: Turn): readonly Cell[] {
  return KICKS[kind * 12 + (turn - 1) * 4 + facing] as Cell[];
}
