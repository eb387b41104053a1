import { countBits } from '#core/bits.ts';
import { lowestRow, type Piece, placeOf, T } from '../pieces.ts';
import type { Spin } from '../stack.ts';

/** A piece of an opener. One that clears `rows` must be spun in. */
export interface Target {
  piece: Piece;
  rows: number;
}

/** What is still to be done in a drill. */
export type Goal =
  /** A list of places for each bag, to be filled in any order. */
  | { kind: 'opener'; bags: Target[][] }
  | { kind: 'spin'; rows: number }
  | { kind: 'perfect' }
  | { kind: 'combo'; clears: number }
  /** The bottom rows of the well. */
  | { kind: 'dig'; rows: number };

export type Verdict = 'solved' | 'missed';

/** What a locked piece did. */
export interface Outcome {
  piece: Piece;
  spin: Spin;
  /** A mask of the rows that it filled. */
  fullRows: number;
  perfect: boolean;
}

function countBelow(rowMask: number, y: number): number {
  return countBits(rowMask & ((1 << y) - 1));
}

function build([bag = [], ...later]: Target[][], { piece, spin, fullRows }: Outcome): Goal | Verdict {
  const hit = bag.find((target) => target.piece.kind === piece.kind && placeOf(target.piece) === placeOf(piece));
  if (!hit || hit.rows !== countBits(fullRows) || (hit.rows > 0 && spin !== 'full')) return 'missed';
  const lowered = (target: Target): Target => ({
    ...target,
    piece: { ...target.piece, y: target.piece.y - countBelow(fullRows, lowestRow(target.piece)) },
  });
  const bags = [bag.filter((target) => target !== hit).map(lowered), ...later].filter(({ length }) => length > 0);
  return bags.length > 0 ? { kind: 'opener', bags } : 'solved';
}

/** The goal after one more piece. The rules and the solver both ask here, so that they cannot disagree. */
export function goalAfter(goal: Goal, outcome: Outcome): Goal | Verdict {
  const rows = countBits(outcome.fullRows);
  switch (goal.kind) {
    case 'opener':
      return build(goal.bags, outcome);
    case 'spin':
      if (outcome.piece.kind !== T) return goal;
      return outcome.spin === 'full' && rows === goal.rows ? 'solved' : 'missed';
    case 'perfect':
      return outcome.perfect ? 'solved' : goal;
    case 'combo':
      if (rows === 0) return 'missed';
      return goal.clears === 1 ? 'solved' : { ...goal, clears: goal.clears - 1 };
    case 'dig': {
      const left = goal.rows - countBelow(outcome.fullRows, goal.rows);
      return left === 0 ? 'solved' : { ...goal, rows: left };
    }
  }
}
