import { at } from '#core/at.ts';
import { Random } from '#core/run/random.ts';
import { entering, I, KINDS, lowestRow, type Piece } from './pieces.ts';
import { fits, VISIBLE_ROWS } from './stack.ts';
import type { Falling, ModeId, Well } from './state.ts';

export function previewCount(mode: ModeId): number {
  return mode === 'original' ? 1 : 5;
}

/** Takes the next kind from the queue: uniformly random in the Original, and else from shuffled bags of seven. */
export function deal(mode: ModeId, well: Pick<Well, 'queue' | 'dealWord'>): number {
  const random = new Random(well.dealWord);
  while (well.queue.length <= previewCount(mode)) {
    well.queue.push(...(mode === 'original' ? [random.pick(KINDS)] : random.shuffle([...KINDS])));
  }
  well.dealWord = random.word;
  return at(well.queue.splice(0, 1), 0);
}

/** The cells that a new piece needs: the well's top rows in the Original, and else those just above it. */
export function entryOf(mode: ModeId, kind: number): Piece {
  return entering(kind, mode === 'original' ? VISIBLE_ROWS - (kind === I ? 1 : 2) : VISIBLE_ROWS);
}

export function newFalling(mode: ModeId, rows: readonly number[], kind: number): Falling {
  const piece = entryOf(mode, kind);
  if (mode !== 'original' && fits(rows, piece) && fits(rows, piece, 0, -1)) piece.y--;
  return {
    piece,
    fall: 0,
    restTicks: 0,
    resets: -1,
    lowestRow: lowestRow(piece),
    spin: 'none',
    points: 0,
    presses: 0,
    slid: false,
  };
}
