import { WIDTH } from '../stack.ts';

/** The search keeps a stack as ten columns, bit y of each set where a block stands. It sees this many rows. */
export const SEARCH_ROWS = 26;

export type Columns = Int32Array;

export function columnsOf(rows: readonly number[]): Columns {
  const columns = new Int32Array(WIDTH);
  for (let x = 0; x < WIDTH; x++) {
    let column = 0;
    for (let y = 0; y < SEARCH_ROWS; y++) column |= (((rows[y] ?? 0) >> x) & 1) << y;
    columns[x] = column;
  }
  return columns;
}

export function columnHeight(column: number): number {
  return 32 - Math.clz32(column);
}

export function lowestBit(bits: number): number {
  return 31 - Math.clz32(bits & -bits);
}

/** The empty cells that have a block somewhere above them. */
export function holesOf(column: number): number {
  return ~column & ((1 << columnHeight(column)) - 1);
}

/** Takes out the full rows, and returns a mask of where they were. */
export function clearRows(columns: Columns): number {
  let full = -1;
  for (let x = 0; x < WIDTH; x++) full &= columns[x] as number;
  for (let left = full; left !== 0; ) {
    const below = (1 << (columnHeight(left) - 1)) - 1;
    for (let x = 0; x < WIDTH; x++) {
      const column = columns[x] as number;
      columns[x] = (column & below) | ((column >>> 1) & ~below);
    }
    left &= below;
  }
  return full;
}
