import { BLACK, LAST_RANK, type Side, WHITE } from '../../board.ts';
import { KINGS, type MoveGenerator } from '../../move-generator.ts';
import { MAX_TABLE_PIECES } from './values.ts';

/**
 * A table holds one material and side to move. A position's index in it has a digit of five bits for each piece:
 * White's men, Black's men, White's kings, Black's kings, each kind from its highest square down. Men come first
 * because they move least, so that a search stays within a few blocks.
 */
export interface Table {
  material: number;
  side: Side;
  /** For each digit. */
  kinds: number[];
  blocks: number;
}

/** A kind is its side, plus `KING` for a king. */
const KING = 2;
/** The leading digits of a table with fewer pieces, which are always 0. */
const NONE = -1;

export const BLOCK_BITS = 13;
export const ROWS = 1 << (BLOCK_BITS - 5);

/** White has at least as many pieces as Black. The others are these turned round. */
export const TABLES: Table[] = [];
for (let material = 0; material < 625; material++) {
  const [whiteMen = 0, whiteKings = 0, blackMen = 0, blackKings = 0] = [...material.toString(5).padStart(4, '0')].map(
    Number,
  );
  const black = blackMen + blackKings;
  const pieces = whiteMen + whiteKings + black;
  if (black === 0 || 2 * black > pieces || pieces > MAX_TABLE_PIECES) continue;
  const kinds = [MAX_TABLE_PIECES - pieces, whiteMen, blackMen, whiteKings, blackKings].flatMap((digits, index) =>
    Array<number>(digits).fill(index - 1),
  );
  const blocks = 1 << Math.max(0, 5 * pieces - BLOCK_BITS);
  TABLES.push({ material, side: WHITE, kinds, blocks }, { material, side: BLACK, kinds, blocks });
}

/** Hears of each position in a block. */
export interface Coder {
  /** The result of the position at node 0, which has this index. The context is below `CONTEXTS`. */
  code(context: number, index: number): number;
}

/** The context of a block's first position, about which nothing is known. */
const FIRST_CONTEXT = 243 * 64;
export const CONTEXTS = FIRST_CONTEXT + 1;

/**
 * Earlier results, from which the next is guessed. They are kept apart by whether a capture threatens, and each holds
 * the last two: in the row above, and at the same place in the plane before.
 */
const above = new Uint8Array(64);
const behind = new Uint8Array(32 * 64);

/**
 * Goes through the positions of a block in which the mover has no capture. The others are not stored, since playing
 * the capture answers them. Packing and unpacking share this walk, so they agree on every context.
 */
export function walkBlock(generator: MoveGenerator, { kinds, side }: Table, block: number, coder: Coder): void {
  const { nodes } = generator;
  const lastKind = kinds[4] as number;
  let previous = -1;
  let misses = 0;
  let unrest = 0;
  for (let row = block * ROWS; row < (block + 1) * ROWS; row++) {
    const free = placeRow(nodes, kinds, row, side);
    const lastAt = (lastKind & 1) ^ side;
    const others = nodes[lastAt] as number;
    const kings = nodes[KINGS] as number;
    for (let square = 0; square < 32 && free !== 0; square++) {
      if (((free >>> square) & 1) === 0) continue;
      nodes[lastAt] = others | (1 << square);
      if (lastKind >= KING) nodes[KINGS] = kings | (1 << square);
      if (generator.mustCapture(0, side)) continue;
      const threat = generator.threatens(0, side) ? 1 : 0;
      const column = square * 2 + threat;
      const place = (row & 31) * 64 + column;
      if (previous < 0) {
        previous = coder.code(FIRST_CONTEXT, row * 32 + square);
        above.fill(previous * 4);
        behind.fill(previous * 4);
        continue;
      }
      const up = above[column] as number;
      const back = behind[place] as number;
      const mood = unrest < 40 ? 0 : unrest < 600 ? 1 : unrest < 3000 ? 2 : 3;
      const context = ((up * 9 + back) * 3 + previous) * 64 + (misses << 3) + (mood << 1) + threat;
      previous = coder.code(context, row * 32 + square);
      const missedBack = LATEST[back] === previous ? 0 : 1;
      const missedUp = LATEST[up] === previous ? 0 : 1;
      misses = ((misses & 2) << 1) | (missedBack << 1) | missedUp;
      unrest += ((missedBack & missedUp) << 10) - ((unrest + 63) >> 6);
      above[column] = previous * 3 + (LATEST[up] as number);
      behind[place] = previous * 3 + (LATEST[back] as number);
    }
  }
}

/** Two results are held as `latest * 3 + the one before`. */
const LATEST = Uint8Array.of(0, 0, 0, 1, 1, 1, 2, 2, 2);

/** Sets node 0 to all pieces but the last, and returns the squares that the last may take: none if the row is void. */
function placeRow(nodes: Int32Array, kinds: number[], row: number, side: Side): number {
  nodes.fill(0, 0, KINGS + 1);
  for (let digit = 0; ; digit++) {
    const kind = kinds[digit] as number;
    const before = (row >> (20 - 5 * digit)) & 31;
    let free = kind === NONE ? 1 : ~((nodes[0] as number) | (nodes[1] as number));
    if (kind !== NONE && kind < KING) free &= ~(LAST_RANK[kind] as number);
    if (kind !== NONE && digit > 0 && kind === kinds[digit - 1]) free &= (1 << before) - 1;
    if (digit === 4) return free;
    const square = 1 << ((row >> (15 - 5 * digit)) & 31);
    if ((free & square) === 0) return 0;
    if (kind === NONE) continue;
    nodes[(kind & 1) ^ side] = (nodes[(kind & 1) ^ side] as number) | square;
    if (kind >= KING) nodes[KINGS] = (nodes[KINGS] as number) | square;
  }
}
