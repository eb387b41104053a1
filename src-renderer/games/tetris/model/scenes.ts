import { DRILL_GROUPS, drillOf } from '#core/games/tetris/drills/catalogue.ts';
import type { ModeId } from '#core/games/tetris/rules.ts';
import type { State } from '#core/games/tetris/state.ts';

export const SCENE_COUNT = 10;
const LEVELS_PER_SCENE = 2;
const ROWS_PER_SCENE = 20;
/** The modes that stay at level 1 each start somewhere else. */
const FIRST_SCENE: Partial<Record<ModeId, number>> = { sprint: 3, dig: 2, ultra: 4 };

/** Which scenery, light and music the game has reached. The Original stays in the games room. */
export function sceneOf({ mode, rules, wells: [{ level, tally }] }: State): number | undefined {
  const byLevel = Math.floor(Math.max(0, level - 1) / LEVELS_PER_SCENE);
  if (mode === 'original') return undefined;
  // A game of Versus seldom lasts for more than a few levels.
  if (mode === 'versus') return Math.min(SCENE_COUNT - 1, level);
  if (mode === 'drills') return DRILL_GROUPS.indexOf(drillOf(rules.drillId).group);
  if (rules.rowsPerLevel > 0 || rules.ticksPerLevel > 0) return byLevel;
  return ((FIRST_SCENE[mode] ?? byLevel) + Math.floor(tally.rows / ROWS_PER_SCENE)) % SCENE_COUNT;
}

/** A combo or a back-to-back chain is going. */
export function isExcited({ wells }: State, seats: readonly number[]): boolean {
  return wells.some(({ seat, combo, chain }) => seats.includes(seat) && (combo > 0 || chain > 0));
}
