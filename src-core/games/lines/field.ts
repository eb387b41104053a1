import { at } from '#core/at.ts';

export const EMPTY = 0;
export const COLOURS = 7;
export const LINE_LENGTH = 5;

/** Cells are numbered row by row from the top left, and hold a colour from 1 to 7 or `EMPTY`. */
export interface Field {
  size: number;
  cells: number[];
}

export interface Ball {
  cell: number;
  colour: number;
  /** A seedling that came from the other field of a duel. */
  sent?: true;
}

export type Move = [from: number, to: number];
export type Direction = readonly [columns: number, rows: number];

export const STRAIGHT: readonly Direction[] = [
  [1, 0],
  [0, 1],
];
export const WITH_DIAGONALS: readonly Direction[] = [...STRAIGHT, [1, 1], [1, -1]];

export function columnOf(size: number, cell: number): number {
  return cell % size;
}

export function rowOf(size: number, cell: number): number {
  return Math.floor(cell / size);
}

/** The cell `steps` away, or undefined past the edge. */
export function stepFrom(size: number, cell: number, [columns, rows]: Direction, steps = 1): number | undefined {
  const column = columnOf(size, cell) + columns * steps;
  const row = rowOf(size, cell) + rows * steps;
  return column >= 0 && column < size && row >= 0 && row < size ? row * size + column : undefined;
}

const neighbourTables: number[][][] = [];

/** For each cell, those that share a side with it. */
export function neighboursOn(size: number): readonly (readonly number[])[] {
  neighbourTables[size] ??= Array.from({ length: size * size }, (_, cell) =>
    STRAIGHT.flatMap((direction) => [1, -1].flatMap((steps) => stepFrom(size, cell, direction, steps) ?? [])),
  );
  return neighbourTables[size];
}

/** Every straight run of `length` cells. */
export function runsOn(size: number, length: number, directions: readonly Direction[]): number[][] {
  return Array.from({ length: size * size }, (_, cell) =>
    directions.map((direction) =>
      Array.from({ length }, (_, steps) => stepFrom(size, cell, direction, steps) ?? []).flat(),
    ),
  )
    .flat()
    .filter((run) => run.length === length);
}

export function emptyCells({ cells }: Field): number[] {
  const empty: number[] = [];
  for (let cell = 0; cell < cells.length; cell++) if (cells[cell] === EMPTY) empty.push(cell);
  return empty;
}

export function ballsOn({ cells }: Field): Ball[] {
  return cells.flatMap((colour, cell) => (colour === EMPTY ? [] : { cell, colour }));
}

/** The empty cells that the ball on `from` can travel to. */
export function reachableFrom({ size, cells }: Field, from: number): Set<number> {
  const neighbours = neighboursOn(size);
  const reached = new Set([from]);
  for (const cell of reached) {
    for (const next of at(neighbours, cell)) if (cells[next] === EMPTY) reached.add(next);
  }
  reached.delete(from);
  return reached;
}

/** A shortest way through empty cells, with both ends, by A*. */
export function findPath({ size, cells }: Field, from: number, to: number): number[] | undefined {
  const neighbours = neighboursOn(size);
  const stepsLeft = (cell: number) =>
    Math.abs(columnOf(size, cell) - columnOf(size, to)) + Math.abs(rowOf(size, cell) - rowOf(size, to));
  const open = [{ path: [from], estimate: stepsLeft(from) }];
  const closed = new Set<number>();
  while (open.length > 0) {
    // Of equal estimates the newest goes first, which keeps a way straight instead of a staircase.
    const lowest = Math.min(...open.map(({ estimate }) => estimate));
    const best = open.findLastIndex(({ estimate }) => estimate === lowest);
    const { path } = at(open.splice(best, 1), 0);
    const cell = at(path, path.length - 1);
    if (cell === to) return path;
    if (closed.has(cell)) continue;
    closed.add(cell);
    for (const next of at(neighbours, cell)) {
      if (cells[next] !== EMPTY || closed.has(next)) continue;
      open.push({ path: [...path, next], estimate: path.length + stepsLeft(next) });
    }
  }
  return undefined;
}

/** The balls of all the lines that pass through the ball on `cell`, that one first; none if there is no line. */
export function linesThrough(
  { size, cells }: { size: number; cells: ArrayLike<number> },
  cell: number,
  directions: readonly Direction[],
): number[] {
  const found = [cell];
  for (const direction of directions) {
    const before = found.length;
    for (let sign = -1; sign <= 1; sign += 2) {
      for (let steps = sign; ; steps += sign) {
        const next = stepFrom(size, cell, direction, steps);
        if (next === undefined || cells[next] !== cells[cell]) break;
        found.push(next);
      }
    }
    if (found.length - before + 1 < LINE_LENGTH) found.length = before;
  }
  return found.length > 1 ? found : [];
}
