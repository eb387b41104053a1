import { Random } from '#core/run/random.ts';
import { outcomeOf, shotFrom, workOut } from '../shot.ts';
import type { Shot, State } from '../state.ts';
import { withCueBallAt } from './ideas.ts';
import type { Skill } from './levels.ts';
import { type Clock, nextTable, type Plan, plan } from './planner.ts';

export interface Advice extends Plan {
  /** The pot that it sets up, if there is one. */
  next: Shot | undefined;
}

/** The coach plans for a careful person's errors, not for its own. */
export const COACH: Skill = { aimError: 0.003, speedError: 0.04, strokes: 6000, spin: 0.45, sight: 3 };
/** Of the work and the time, what the next shot gets. */
const NEXT_SHARE = 0.2;

export function advise(state: State, clock: Clock, skill = COACH): Advice {
  const random = new Random(state.moves);
  const first = plan(state, skill, random, () => clock() / (1 - NEXT_SHARE));
  const placed = withCueBallAt(state, first.place);
  const shot = shotFrom(placed, first.stroke);
  const table = first.pots && !state.match.breaking ? nextTable(placed, outcomeOf(shot, workOut(shot))) : undefined;
  if (!table) return { ...first, next: undefined };
  const begun = clock();
  const brief = { ...skill, strokes: skill.strokes * NEXT_SHARE };
  const { pots, stroke } = plan(table, brief, random, () => (clock() - begun) / NEXT_SHARE);
  return { ...first, next: pots ? shotFrom(table, stroke) : undefined };
}
