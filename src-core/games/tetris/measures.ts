import { TICKS_PER_SECOND } from '#core/run/game.ts';
import type { State } from './state.ts';

/** Fewer say little about a player. */
const FEWEST_PIECES = 20;

/** Pieces a second, attack a minute where it matters, and the percentage of pieces placed without a finesse fault. */
export function measuresOf({ mode, ticks, wells: [{ tally }] }: State): Record<string, number> {
  if (tally.pieces < FEWEST_PIECES || ticks === 0) return {};
  const seconds = ticks / TICKS_PER_SECOND;
  const byKeys = tally.pieces - tally.mousePieces;
  return {
    pace: tally.pieces / seconds,
    ...((mode === 'ultra' || mode === 'versus') && { attackRate: (60 * tally.attack) / seconds }),
    ...(mode !== 'original' && byKeys >= FEWEST_PIECES && { finesse: 100 * Math.max(0, 1 - tally.faults / byKeys) }),
  };
}
