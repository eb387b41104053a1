import { count, highest } from '../../board.ts';

/** One side has at most this many pieces in a table. */
const LARGEST = 4;

/** `SMALLER[size * 32 + square]` is how many sets of that size lie wholly below the square. */
const SMALLER = new Int32Array((LARGEST + 1) * 32);
const SETS: number[][] = [[0]];
for (let size = 1; size <= LARGEST; size++) {
  const sets: number[] = [];
  for (let top = 0; top < 32; top++) {
    SMALLER[size * 32 + top] = sets.length;
    for (const rest of SETS[size - 1] ?? []) if (highest(rest) < top) sets.push(rest | (1 << top));
  }
  SETS.push(sets);
}
const MASKS = SETS.map((sets) => Int32Array.from(sets));

/** Every mask of `size` squares, in the order of `rankOfSet`. */
export const setsOf = (size: number) => MASKS[size] as Int32Array;

/** The combinatorial number system. */
export function rankOfSet(mask: number): number {
  let rank = 0;
  for (let rest = mask, size = 32; rest !== 0; rest &= rest - 1, size += 32) {
    rank += SMALLER[size + highest(rest & -rest)] as number;
  }
  return rank;
}

/** A number below `MATERIALS` for how many men and kings each side has. */
export function materialOf(white: number, black: number, kings: number): number {
  return ((count(white & ~kings) * 5 + count(white & kings)) * 5 + count(black & ~kings)) * 5 + count(black & kings);
}
export const MATERIALS = 625;

/** The mask as the other side sees it. Square `s` faces square `11 - s`, so this reverses the bits and turns them. */
export function turnRound(mask: number): number {
  let bits = ((mask >>> 1) & 0x55555555) | ((mask & 0x55555555) << 1);
  bits = ((bits >>> 2) & 0x33333333) | ((bits & 0x33333333) << 2);
  bits = ((bits >>> 4) & 0x0f0f0f0f) | ((bits & 0x0f0f0f0f) << 4);
  bits = ((bits >>> 8) & 0x00ff00ff) | ((bits & 0x00ff00ff) << 8);
  return (bits >>> 4) | (bits << 28);
}
