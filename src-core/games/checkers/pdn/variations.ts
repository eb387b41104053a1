import { positionAt } from '../contest.ts';
import type { RuleSet } from '../rule-sets.ts';
import { parseGame } from './parse.ts';
import { type Annotated, playThrough } from './resolve.ts';

/** A side line, with the moves that lead to it from the start of the game. */
export interface Variation extends Annotated {
  /** The index of its first own move. */
  forksAt: number;
}

/**
 * Reads what stands in brackets after `ply` moves of `line`. The standard has it replace the last move, and some
 * programs have it follow that move; the side whose piece moves first tells which. Undefined unless it is all legal.
 */
export function readVariation(rules: RuleSet, line: Annotated, ply: number, text: string): Variation | undefined {
  const written = parseGame(text, 0);
  if (!written || written.problem || written.to < text.length) return undefined;
  for (const forksAt of ply > 0 ? [ply - 1, ply] : [0]) {
    const { moves, notes, unread } = playThrough(rules, positionAt(line, forksAt), written);
    if (moves.length === 0 || unread.length > 0) continue;
    const lead = Array.from({ length: forksAt }, () => ({ comment: '', variations: [] }));
    return {
      start: line.start,
      moves: [...line.moves.slice(0, forksAt), ...moves],
      notes: [...lead, ...notes],
      forksAt,
    };
  }
  return undefined;
}
