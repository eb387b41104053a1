import { TICKS_PER_SECOND } from '#core/run/game.ts';
import { Random } from '#core/run/random.ts';
import { HANDICAP_STEPS } from './options.ts';
import { ticksBetweenRises } from './pace.ts';
import { fits, heightOf, raise, VISIBLE_ROWS, WIDTH } from './stack.ts';
import type { State, TetrisWorld, Well } from './state.ts';

/** Time to answer an attack before it can rise. */
const GARBAGE_DELAY_TICKS = TICKS_PER_SECOND / 2;
const MAX_RISE_ROWS = 8;

export function pendingRows(well: Well): number {
  return well.garbage.reduce((sum, { rows }) => sum + rows, 0);
}

/** Any column but `gap`. */
export function otherGap(gap: number, random: Random): number {
  return (gap + 1 + random.below(WIDTH - 1)) % WIDTH;
}

function nextGap(well: Well): number {
  const random = new Random(well.gapWord);
  well.lastGap = otherGap(well.lastGap, random);
  well.gapWord = random.word;
  return well.lastGap;
}

export function queueRow(well: Well, dueAt: number): void {
  well.garbage.push({ rows: 1, gap: nextGap(well), dueAt });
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
export function launch({ rules }: State, well: Well, rival: Well, attack: number, world: TetrisWorld) {
  const cancelled = takePending(well, attack, Number.POSITIVE_INFINITY).length;
  // What a handicap leaves of a row is kept for the next attack.
  const parts = well.unsentParts + (attack - cancelled) * (HANDICAP_STEPS - well.handicap);
  well.unsentParts = parts % HANDICAP_STEPS;
  const sent = Math.floor(parts / HANDICAP_STEPS);
  if (sent > 0) {
    const gap = rules.ownGaps ? nextGap(rival) : world.random.below(WIDTH);
    rival.garbage.push({ rows: sent, gap, dueAt: world.tick + GARBAGE_DELAY_TICKS });
  }
  return { cancelled, sent };
}

/** Returns how many rows rose. */
export function riseGarbage(well: Well, world: TetrisWorld): number {
  const gaps = takePending(well, MAX_RISE_ROWS, world.tick);
  for (const gap of gaps) if (!raise(well.stack, [gap])) well.out = true;
  if (gaps.length > 0) world.emit({ type: 'rise', seat: well.seat, rows: gaps.length });
  return gaps.length;
}

/** Garbage that comes by the clock waits for no piece to lock, or a player could outlast it by dawdling. */
export function riseByClock({ rules }: State, well: Well, world: TetrisWorld): void {
  if (riseGarbage(well, world) > 0) {
    if (!fits(well.stack.rows, well.falling.piece)) well.falling.piece.y++;
    if (heightOf(well.stack.rows) > VISIBLE_ROWS) well.out = true;
  }
  if (well.garbage.length === 0) queueRow(well, world.tick + ticksBetweenRises(rules, well.level));
}
