import { CAN_RETURN_TICKS } from '#core/games/race/cup/racing.ts';
import { isSolid, type Thing } from '#core/games/race/road.ts';
import { TICKS_PER_SECOND } from '#core/run/game.ts';

const KNOCK_TICKS = 0.8 * TICKS_PER_SECOND;

/** Whether it stands on the road, and does not lie flat on it. */
export function stands({ kind }: Thing): boolean {
  return kind === 'can' || isSolid(kind);
}

/** How far a thing that was hit or taken has flown: below 0 while it is untouched, and from 1 on it is gone. */
export function knockOf({ kind, spentTick }: Thing, ticks: number): number {
  if (spentTick === undefined) return -1;
  return Math.max(0, ticks - spentTick) / (kind === 'can' ? CAN_RETURN_TICKS : KNOCK_TICKS);
}
