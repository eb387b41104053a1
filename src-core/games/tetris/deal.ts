import { at } from '#core/at.ts';
import { Random } from '#core/run/random.ts';
import { entering, I, KINDS, lowestRow, type Piece } from './pieces.ts';
import { EMPTY_CELL, fieldOf, kindsOf, lettersOf, MAX_QUEUE, type Position, stackOfField } from './position.ts';
import type { ModeId } from './rules.ts';
import { fits, VISIBLE_ROWS } from './stack.ts';
import type { Falling, State, Well } from './state.ts';

type Dealer = Pick<State, 'mode' | 'rules'>;

/**
 * Takes the next kind from the queue: uniformly random in the Original, and else from shuffled bags of seven. A drill
 * has only its own pieces.
 */
export function deal({ mode, rules }: Dealer, well: Pick<Well, 'queue' | 'dealWord'>): number {
  const random = new Random(well.dealWord);
  while (mode !== 'drills' && well.queue.length <= rules.previews) {
    well.queue.push(...(mode === 'original' ? [random.pick(KINDS)] : random.shuffle([...KINDS])));
  }
  well.dealWord = random.word;
  return at(well.queue.splice(0, 1), 0);
}

/** The part of a well that `State.origin` sets, and the kind of its first piece. Rows that are painted full vanish. */
export function startingPieces(game: Dealer & Pick<State, 'origin'>) {
  const { position, dealWord } = game.origin;
  const dealt = { queue: kindsOf(position.queue), dealWord };
  const kind = deal(game, dealt);
  const [held = null] = kindsOf(position.hold);
  const stack = stackOfField(position.field.filter((row) => row.includes(EMPTY_CELL)));
  return { kind, ...dealt, stack, held, canHold: game.rules.hold, combo: -1, chain: -1, lesson: null };
}

export function positionOf({ stack, falling, queue, held }: Well): Position {
  return {
    field: fieldOf(stack),
    queue: lettersOf([falling.piece.kind, ...queue].slice(0, MAX_QUEUE)),
    hold: lettersOf(held === null ? [] : [held]),
  };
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
    byMouse: false,
  };
}
