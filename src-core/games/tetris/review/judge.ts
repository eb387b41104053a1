import { countBits } from '#core/bits.ts';
import { attack } from '../bot/attack.ts';
import { columnsOf, holesOf } from '../bot/columns.ts';
import { type Move, type Sight, search, valueOfMove } from '../bot/search.ts';
import { survival } from '../bot/survival.ts';
import { lowestRow, placeOf } from '../pieces.ts';
import type { ModeId } from '../rules.ts';
import { emptyStack, settleInto, VISIBLE_ROWS } from '../stack.ts';

const WIDTH_OF_SEARCH = 8;
const DEPTH = 3;
const MOST_MISTAKES = 6;
/** From this loss a placement is a mistake. */
export const MISTAKE_LOSS = 1;

/** `mistake` is about what one needless hole costs in the style's own units. */
const FOR_ATTACK = { style: attack, mistake: 250 };
const FOR_SAFETY = { style: survival, mistake: 20 };
const PLAYED_FOR_ATTACK: readonly ModeId[] = ['marathon', 'ultra', 'versus', 'practice', 'drills'];

export interface Placing {
  sight: Sight;
  played: Move;
}

export interface ReviewQuestion {
  mode: ModeId;
  placings: readonly Placing[];
}

export interface Judgement {
  best: Move;
  /** How much worse the move that was played is than `best`; 1 is about a needless hole. */
  loss: number;
  /** What most plainly sets it apart from `best`. */
  flaw: 'hole' | 'clear' | 'shape';
}

function effectOf({ rows }: Sight, { piece }: Move) {
  const stack = { ...emptyStack(), rows: [...rows] };
  const cleared = settleInto(stack, piece).length;
  return { cleared, holes: columnsOf(stack.rows).reduce((sum, column) => sum + countBits(holesOf(column)), 0) };
}

/** The bot knows what the player could see, and plays on a few pieces after either move. */
export function judge(mode: ModeId, { sight, played }: Placing): Judgement {
  const { style, mistake } = PLAYED_FOR_ATTACK.includes(mode) ? FOR_ATTACK : FOR_SAFETY;
  const holds = sight.canHold || sight.held !== null;
  // A first hold uses up a piece, and lines of play must be equally long to be compared.
  const depth = Math.max(1, Math.min(DEPTH, sight.pieces.length - (holds ? 1 : 0)));
  const effort = { style, width: WIDTH_OF_SEARCH, depth, holds };
  const [best = played] = search(sight, effort, 1);
  const isSame = best.piece.kind === played.piece.kind && placeOf(best.piece) === placeOf(played.piece);
  const isJudged = !(isSame && best.spin === played.spin) && lowestRow(played.piece) < VISIBLE_ROWS;
  const own = isJudged ? valueOfMove(sight, effort, played) : undefined;
  const loss = own === undefined ? 0 : ((valueOfMove(sight, effort, best) ?? own) - own) / mistake;
  if (loss <= 0) return { best: played, loss: 0, flaw: 'shape' };
  const [ours, theirs] = [effectOf(sight, played), effectOf(sight, best)];
  const flaw = theirs.cleared > ours.cleared + 1 ? 'clear' : ours.holes > theirs.holes ? 'hole' : 'shape';
  return { best, loss, flaw };
}

export function judgeAll({ mode, placings }: ReviewQuestion): Judgement[] {
  return placings.map((placing) => judge(mode, placing));
}

/** The indices of the worst placements, in the order of play. */
export function worstOf(judgements: readonly Judgement[]): number[] {
  return judgements
    .map(({ loss }, index) => ({ loss, index }))
    .filter(({ loss }) => loss >= MISTAKE_LOSS)
    .sort((a, b) => b.loss - a.loss)
    .slice(0, MOST_MISTAKES)
    .map(({ index }) => index)
    .sort((a, b) => a - b);
}
