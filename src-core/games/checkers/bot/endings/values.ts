import { LONG_DIAGONAL, type Position, WHITE } from '../../board.ts';
import { type DrawCounters, ENDING_LIMITS } from '../../draws.ts';
import type { RuleSet } from '../../rule-sets.ts';
import { MATERIALS, materialOf } from './square-sets.ts';

export const MAX_TABLE_PIECES = 5;

/** Results, for the side to move. */
export const DRAW = 0;
export const WIN = 1;
export const LOSS = 2;
/** A loss with no move left, which stands even on the last ply that a draw rule allows. */
export const OVER = 3;

/**
 * A value is `result << RESULT_SHIFT` and, below it, the winner's needs: a byte for each draw counter, holding the
 * plies that it will still count before the win or a restart.
 */
export const RESULT_SHIFT = 24;
export const NEEDS = 0xffffff;
export const QUIET_COUNTER = 0xff;
const ONE_EACH = 0x010101;
const GUARDS = 0x808080;
/** The byte of each of `ENDING_LIMITS`. Only the long diagonal's can run out beside a different one. */
const SHIFTS = [8, 8, 16, 8, 8];

/** The needs one ply earlier, if the move keeps the counters of `running` going. */
export function needsBefore(value: number, running: number): number {
  return value >> RESULT_SHIFT === OVER ? 0 : (value + ONE_EACH) & running;
}

/** Whether no byte of `needs` is above that of `allowed`. */
export const fits = (needs: number, allowed: number) => (((allowed | GUARDS) - needs) & GUARDS) === GUARDS;

export function greaterNeeds(a: number, b: number): number {
  const keep = ((((a | GUARDS) - b) & GUARDS) >> 7) * 0xff;
  return (a & keep) | (b & ~keep);
}

/** What the winner makes as small as it can, and the loser as large. */
export const distanceOf = (value: number) => Math.max(value & 0xff, (value >> 8) & 0xff);

/** The draw rules of `draws.ts` in terms of needs. A set of limits is a mask over `ENDING_LIMITS`. */
export class DrawLimits {
  private readonly rules: RuleSet;
  private readonly holding = new Int8Array(MATERIALS * 4).fill(-1);
  private readonly running: Int32Array;
  private readonly fresh: Int32Array;
  private readonly lasting = ENDING_LIMITS.reduce((set, { restarts }, bit) => (restarts ? set : set | (1 << bit)), 0);

  constructor(rules: RuleSet) {
    this.rules = rules;
    const sets = Int32Array.from({ length: 1 << ENDING_LIMITS.length }, (_, set) => set);
    this.running = sets.map((set) =>
      SHIFTS.reduce((all, shift, bit) => all | (((set >> bit) & 1) * (255 << shift)), 0),
    );
    this.fresh = sets.map((set) => this.allowedAfter(set, { reversible: [], endings: [] }));
  }

  /** The limits that hold in a position. They depend only on the material and on who is on the long diagonal. */
  of(white: number, black: number, kings: number): number {
    if (!this.rules.limitsEndings) return 0;
    const diagonal = ((white & LONG_DIAGONAL) === 0 ? 0 : 1) + ((black & LONG_DIAGONAL) === 0 ? 0 : 2);
    const key = materialOf(white, black, kings) * 4 + diagonal;
    if (this.holding[key] === -1) this.holding[key] = limitsOf({ white, black, kings, turn: WHITE });
    return this.holding[key] as number;
  }

  /** The counters, other than the quiet one, that go on through a move between positions with these limits. */
  runningThrough(before: number, after: number, changesMaterial: boolean): number {
    return this.running[before & after & (changesMaterial ? this.lasting : -1)] as number;
  }

  /** The greatest needs that win when nothing has been counted yet. */
  allowed(limits: number): number {
    return this.fresh[limits] as number;
  }

  allowedAfter(limits: number, { reversible, endings }: DrawCounters): number {
    return ENDING_LIMITS.reduce(
      (allowed, { plies }, bit) => {
        const shift = SHIFTS[bit] as number;
        const left = Math.max(0, plies - 1 - (endings[bit] ?? 0));
        const tighter = ((limits >> bit) & 1) === 1 && left < ((allowed >> shift) & 0xff);
        return tighter ? (allowed & ~(0xff << shift)) | (left << shift) : allowed;
      },
      0x7f7f00 | Math.max(0, this.rules.quietPlyLimit - 1 - reversible.length),
    );
  }
}

function limitsOf(position: Position): number {
  return ENDING_LIMITS.reduce((set, { holds }, bit) => (holds(position) ? set | (1 << bit) : set), 0);
}
