import { TICKS_PER_SECOND } from '#core/run/game.ts';
import { MAX_LEVEL, type Options, USUAL_DIG_ROWS, USUAL_PREVIEWS, USUAL_SPRINT_ROWS } from './options.ts';

export type ModeId =
  'original' | 'marathon' | 'sprint' | 'ultra' | 'dig' | 'survival' | 'versus' | 'drills' | 'practice' | 'custom';

/** A row of a mode's `versions`. */
export interface Version {
  halfTurn: boolean;
  /** Each well draws the gaps of its garbage from its own stream, so a late input of one seat cannot move the other's. */
  ownGaps: boolean;
}

export const FIRST_VERSION: Version = { halfTurn: false, ownGaps: false };
export const SECOND_VERSION: Version = { halfTurn: true, ownGaps: true };

/** What a mode and its options make of a game. A count or time of 0 means that there is none. */
export interface Rules extends Version {
  previews: number;
  hold: boolean;
  /** The rows that finish it. In Dig only garbage counts. */
  goalRows: number;
  limitTicks: number;
  startLevel: number;
  lastLevel: number;
  rowsPerLevel: number;
  ticksPerLevel: number;
  /** Between rows of garbage that rise by the clock, at the starting level. */
  riseTicks: number;
  /** A piece placed with more keys than it needs comes back. */
  finesseDrill: boolean;
  drillId?: string;
}

export const ROWS_PER_LEVEL = 10;
const MINUTE = 60 * TICKS_PER_SECOND;
export const ULTRA_TICKS = 2 * MINUTE;

const BY_MODE: Record<ModeId, (options: Options) => Partial<Rules>> = {
  original: () => ({ previews: 1, hold: false, rowsPerLevel: ROWS_PER_LEVEL, lastLevel: Number.MAX_SAFE_INTEGER }),
  marathon: () => ({ goalRows: 200, rowsPerLevel: ROWS_PER_LEVEL }),
  sprint: ({ rows = USUAL_SPRINT_ROWS }) => ({ goalRows: rows }),
  ultra: () => ({ limitTicks: ULTRA_TICKS }),
  dig: ({ rows = USUAL_DIG_ROWS }) => ({ goalRows: rows }),
  survival: () => ({ ticksPerLevel: 20 * TICKS_PER_SECOND, riseTicks: 6 * TICKS_PER_SECOND }),
  versus: () => ({ ticksPerLevel: MINUTE }),
  drills: ({ drillId = '' }) => ({ startLevel: 0, drillId }),
  practice: ({ drill = false }) => ({ finesseDrill: drill }),
  custom: ({ previews = USUAL_PREVIEWS, hold = true, rows = 0, minutes = 0, garbageSeconds = 0 }) => ({
    previews,
    hold,
    goalRows: rows,
    limitTicks: minutes * MINUTE,
    riseTicks: garbageSeconds * TICKS_PER_SECOND,
  }),
};

export function rulesOf(mode: ModeId, options: Options, version: Version): Rules {
  return {
    ...version,
    previews: USUAL_PREVIEWS,
    hold: true,
    goalRows: 0,
    limitTicks: 0,
    startLevel: options.level ?? 1,
    lastLevel: MAX_LEVEL,
    rowsPerLevel: 0,
    ticksPerLevel: 0,
    riseTicks: 0,
    finesseDrill: false,
    ...BY_MODE[mode](options),
  };
}
