import { count, has, LONG_DIAGONAL, type Position, samePosition } from './board.ts';
import { type Move, startOf } from './moves.ts';
import type { RuleSet } from './rule-sets.ts';

export type DrawEnding = 'repetition' | 'kings-only' | 'lone-king' | 'ending-limit';

/** What the draw rules remember. Each rule has a counter of its own. */
export interface DrawCounters {
  /** The positions before the present one, since the last capture or move of a man. */
  reversible: Position[];
  /** Plies, for each of `ENDING_LIMITS`. */
  endings: number[];
}

interface EndingLimit {
  ending: DrawEnding;
  plies: number;
  holds(position: Position): boolean;
  /** A capture or a crowning starts the count again. */
  restarts?: boolean;
}

function againstLoneKing(test: (pieces: number, kings: number, lone: number) => boolean) {
  const one = (strong: number, lone: number, kings: number) =>
    count(lone) === 1 && (lone & kings) !== 0 && test(count(strong), count(strong & kings), lone);
  return ({ white, black, kings }: Position) => one(white, black, kings) || one(black, white, kings);
}

function kingsOnBothSides(fewest: number, most: number) {
  return ({ white, black, kings }: Position) =>
    (white & kings) !== 0 && (black & kings) !== 0 && count(white | black) >= fewest && count(white | black) <= most;
}

export const ENDING_LIMITS: readonly EndingLimit[] = [
  { ending: 'lone-king', plies: 30, holds: againstLoneKing((_, kings) => kings >= 3) },
  { ending: 'lone-king', plies: 10, holds: againstLoneKing((pieces, kings) => pieces <= 2 && kings > 0) },
  {
    ending: 'lone-king',
    plies: 10,
    holds: againstLoneKing((pieces, kings, lone) => pieces === 3 && kings > 0 && (lone & LONG_DIAGONAL) !== 0),
  },
  { ending: 'ending-limit', plies: 60, holds: kingsOnBothSides(4, 5), restarts: true },
  { ending: 'ending-limit', plies: 120, holds: kingsOnBothSides(6, 7), restarts: true },
];

export function newDrawCounters(): DrawCounters {
  return { reversible: [], endings: ENDING_LIMITS.map(() => 0) };
}

export function countMove(rules: RuleSet, counters: DrawCounters, before: Position, move: Move): void {
  const captures = move.victims.length > 0;
  if (captures || !has(before.kings, startOf(move))) counters.reversible = [];
  else counters.reversible.push(before);
  if (!rules.limitsEndings) return;
  const changesMaterial = captures || count(move.after.kings) !== count(before.kings);
  counters.endings = ENDING_LIMITS.map(({ holds, restarts }, index) =>
    holds(before) && holds(move.after) && !(restarts && changesMaterial) ? (counters.endings[index] ?? 0) + 1 : 0,
  );
}

/** The counting rule that will end the game soonest if nothing changes. */
export function nearestLimit(rules: RuleSet, counters: DrawCounters): { ending: DrawEnding; pliesLeft: number } {
  let nearest = { ending: 'kings-only' as DrawEnding, pliesLeft: rules.quietPlyLimit - counters.reversible.length };
  for (const [index, { ending, plies }] of ENDING_LIMITS.entries()) {
    const counted = counters.endings[index] ?? 0;
    if (counted > 0 && plies - counted <= nearest.pliesLeft) nearest = { ending, pliesLeft: plies - counted };
  }
  return nearest;
}

export function findDraw(rules: RuleSet, counters: DrawCounters, position: Position): DrawEnding | undefined {
  if (counters.reversible.filter((earlier) => samePosition(earlier, position)).length >= 2) return 'repetition';
  const { ending, pliesLeft } = nearestLimit(rules, counters);
  return pliesLeft <= 0 ? ending : undefined;
}
