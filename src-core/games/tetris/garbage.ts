import { TICKS_PER_SECOND } from '#core/run/game.ts';
import { raise, WIDTH } from './stack.ts';
import type { TetrisWorld, Well } from './state.ts';

/** Time to answer an attack before it can rise. */
const GARBAGE_DELAY_TICKS = TICKS_PER_SECOND / 2;
const MAX_RISE_ROWS = 8;

export function pendingRows(well: Well): number {
  return well.garbage.reduce((sum, { rows }) => sum + rows, 0);
}

/** Takes up to `most` rows that are due by `tick` off the meter, oldest first, and gives the gap of each. */
function takePending(well: Well, most: number, tick: number): number[] {
  const gaps: number[] = [];
  for (let next = well.garbage[0]; next && next.dueAt <= tick && gaps.length < most; next = well.garbage[0]) {
    gaps.push(next.gap);
    if (--next.rows === 0) well.garbage.shift();
  }
  return gaps;
}

/** An attack first cancels the attacker's own pending garbage; the rest goes to the rival, with one gap. */
export function launch(well: Well, rival: Well, attack: number, world: TetrisWorld) {
  const cancelled = takePending(well, attack, Number.POSITIVE_INFINITY).length;
  const sent = attack - cancelled;
  if (sent > 0) {
    rival.garbage.push({ rows: sent, gap: world.random.below(WIDTH), dueAt: world.tick + GARBAGE_DELAY_TICKS });
  }
  return { cancelled, sent };
}

export function riseGarbage(well: Well, world: TetrisWorld): void {
  const gaps = takePending(well, MAX_RISE_ROWS, world.tick);
  for (const gap of gaps) if (!raise(well.stack, [gap])) well.out = true;
  if (gaps.length > 0) world.emit({ type: 'rise', seat: well.seat, rows: gaps.length });
}
