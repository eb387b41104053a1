import { TICKS_PER_SECOND } from '#core/run/game.ts';
import type { ModeId, Rules } from './rules.ts';
import type { State, Well } from './state.ts';

/** Twenty rows in a sixtieth of a second: the piece is never seen in the air. */
export const TWENTY_G = (20 * 60) / TICKS_PER_SECOND;
const RISE_TIME_PER_LEVEL = 0.88;

export function rowsPerTick(mode: ModeId, level: number): number {
  if (level === 0) return 0;
  let seconds = mode === 'original' ? 0.8 : 1;
  const factor = mode === 'original' ? 0.85 : 0.8 - 0.007 * (level - 1);
  for (let step = 1; step < level; step++) seconds *= factor;
  return Math.min(TWENTY_G, 1 / (seconds * TICKS_PER_SECOND));
}

export function ticksBetweenRises({ riseTicks, startLevel }: Rules, level: number): number {
  let ticks = riseTicks;
  for (let step = startLevel; step < level; step++) ticks *= RISE_TIME_PER_LEVEL;
  return Math.round(ticks);
}

export function levelOf({ rules, ticks }: State, well: Well): number {
  const byRows = rules.rowsPerLevel && Math.floor(well.tally.rows / rules.rowsPerLevel);
  const byTime = rules.ticksPerLevel && Math.floor(ticks / rules.ticksPerLevel);
  return Math.min(rules.lastLevel, rules.startLevel + byRows + byTime);
}
