import { columnsOf } from '#core/games/tetris/bot/columns.ts';
import { listPlacements, MAX_PLACEMENTS, unpackInto } from '#core/games/tetris/bot/placements.ts';
import { choicesOf } from '#core/games/tetris/drills/choices.ts';
import { sightOfPosition } from '#core/games/tetris/drills/dealing.ts';
import { findPerfectClear } from '#core/games/tetris/drills/perfect-clear.ts';
import { cellsOf, KINDS, type Piece } from '#core/games/tetris/pieces.ts';
import { fieldOf, lettersOf, type Position } from '#core/games/tetris/position.ts';
import { emptyStack, heightOf, settleInto } from '#core/games/tetris/stack.ts';
import type { Random } from '#core/run/random.ts';

const ROWS = 4;
/** The ten of a four-row perfect clear, and one for the hold. */
const PIECES = 11;

function placesOf(rows: readonly number[], kind: number): Piece[] {
  const packed = new Int32Array(MAX_PLACEMENTS);
  const count = listPlacements(columnsOf(rows), kind, packed);
  return Array.from(packed.subarray(0, count), (placement) => unpackInto({} as Piece, placement));
}

/**
 * The first `placed` pieces of two bags lie in the bottom four rows, and the rest of the eleven are to come. They lie at
 * random, or as in a perfect clear, in which case the rest are dealt afresh.
 */
export function fourRowPosition(random: Random, placed: number, { fromSolution = false } = {}): Position {
  const kinds = [...random.shuffle([...KINDS]), ...random.shuffle([...KINDS])];
  const solution = fromSolution && findPerfectClear(sightOfPosition({ field: [], queue: lettersOf(kinds), hold: '' }));
  const stack = emptyStack();
  for (const [index, kind] of kinds.slice(0, placed).entries()) {
    const low = placesOf(stack.rows, kind).filter((piece) => cellsOf(piece).every(([, y]) => y < ROWS));
    const piece = solution ? solution[index]?.piece : low[random.below(low.length)];
    if (!piece) return fourRowPosition(random, placed, { fromSolution });
    settleInto(stack, piece);
  }
  const rest = (solution ? random.shuffle(kinds) : kinds).slice(placed, PIECES);
  return { field: fieldOf(stack), queue: lettersOf(rest), hold: '' };
}

/** The slow and plain way: every move of every piece, with the rules' own stack. For a few pieces only. */
export function perfectClearByTrial(position: Position): boolean {
  const sight = sightOfPosition(position);
  const blocks = position.field.join('').replaceAll('.', '').length;
  const playOn = (rows, hand, room): boolean =>
    room === 0 ||
    choicesOf(sight, hand).some((choice) =>
      placesOf(rows, choice.kind).some((piece) => {
        if (cellsOf(piece).some(([, y]) => y >= room)) return false;
        const stack = { ...emptyStack(), rows: [...rows] };
        return playOn(stack.rows, choice, room - settleInto(stack, piece).length);
      }),
    );
  return [1, 2, 3, 4, 5, 6].some(
    (room) =>
      room >= heightOf(sight.rows) &&
      (10 * room - blocks) % 4 === 0 &&
      10 * room - blocks <= 4 * sight.pieces.length &&
      playOn(sight.rows, { next: 0, held: sight.held }, room),
  );
}
