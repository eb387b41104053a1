import { TICKS_PER_SECOND } from '#core/run/game.ts';
import { MAX_LEVEL } from './options.ts';
import type { ModeId, State, Well } from './state.ts';

/** Twenty rows in a sixtieth of a second: the piece is never seen in the air. */
export const TWENTY_G = (20 * 60) / TICKS_PER_SECOND;
export const ROWS_PER_LEVEL = 10;
export const ULTRA_TICKS = 120 * TICKS_PER_SECOND;
/** The rows that finish a mode. In Dig only garbage counts. */
export const GOAL_ROWS: Partial<Record<ModeId, number>> = { marathon: 200, sprint: 40, dig: 10 };
const VERSUS_TICKS_PER_LEVEL = 60 * TICKS_PER_SECOND;

export function rowsPerTick(mode: ModeId, level: number): number {
  if (level === 0) return 0;
  let seconds = mode === 'original' ? 0.8 : 1;
  const factor = mode === 'original' ? 0.85 : 0.8 - 0.007 * (level - 1);
  for (let step = 1; step < level; step++) seconds *= factor;
  return Math.min(TWENTY_G, 1 / (seconds * TICKS_PER_SECOND));
}

export function levelOf(state: State, well: Well): number {
  const byRows = state.startLevel + Math.floor(well.tally.rows / ROWS_PER_LEVEL);
  switch (state.mode) {
    case 'original':
      return byRows;
    case 'marathon':
      return Math.min(MAX_LEVEL, byRows);
    case 'versus':
      return Math.min(MAX_LEVEL, 1 + Math.floor(state.ticks / VERSUS_TICKS_PER_LEVEL));
    default:
      return state.startLevel;
  }
}
