import { chooseMoves } from './bot/bot.ts';
import type { Move, Sight } from './bot/search.ts';
import type { Goal } from './drills/goals.ts';
import { findPerfectClear } from './drills/perfect-clear.ts';
import { solve } from './drills/solver.ts';
import { BOT_STRENGTHS } from './options.ts';

export interface HintQuestion {
  sight: Sight;
  goal: Goal | null;
}

export interface HintAnswer {
  /** Moves for the falling piece, the best first. None if a drill can no longer be solved. */
  moves: Move[];
  /** If the first leads to a perfect clear, in how many pieces. */
  perfectIn: number | undefined;
}

/** In a drill, the way to its goal. Elsewhere a perfect clear if there is one in sight, and else the bot's move. */
export function findHint({ sight, goal }: HintQuestion): HintAnswer {
  if (goal) return { moves: solve(sight, goal)?.slice(0, 1) ?? [], perfectIn: undefined };
  const perfect = findPerfectClear(sight);
  const moves = [...(perfect?.slice(0, 1) ?? []), ...chooseMoves({ sight, strength: BOT_STRENGTHS })];
  return { moves, perfectIn: perfect?.length };
}
