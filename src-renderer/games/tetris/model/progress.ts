import { tetris } from '#core/games/tetris/game.ts';
import { pendingRows } from '#core/games/tetris/garbage.ts';
import type { Options } from '#core/games/tetris/options.ts';
import { heightOf, VISIBLE_ROWS } from '#core/games/tetris/stack.ts';
import type { Input, State, Well } from '#core/games/tetris/state.ts';
import type { Recording } from '#core/run/recording.ts';
import { replay } from '#core/run/simulation.ts';
import { clamp } from '#graphics/easing.ts';
import type { WellsView } from './views.ts';

const DANGER_HEIGHT = VISIBLE_ROWS - 5;

/** 0 while the stack and the garbage on its way leave five rows free, and 1 when they reach the top. */
export function dangerOf(well: Well): number {
  const height = heightOf(well.stack.rows) + pendingRows(well);
  return well.out ? 0 : clamp((height - DANGER_HEIGHT) / (VISIBLE_ROWS - DANGER_HEIGHT));
}

/** From 0 to 1: towards the goal, the time left, or towards the next level. */
export function progressOf({ mode, rules, ticks }: State, well: Well): number {
  if (rules.goalRows > 0) return well.goalTicks.length / rules.goalRows;
  if (rules.limitTicks > 0) return 1 - ticks / rules.limitTicks;
  if (mode === 'survival') return well.level === rules.lastLevel ? 1 : (ticks / rules.ticksPerLevel) % 1;
  return rules.rowsPerLevel && (well.tally.rows % rules.rowsPerLevel) / rules.rowsPerLevel;
}

const ghostTicks = new WeakMap<object, readonly number[]>();

/** The tick at which the run being raced cleared each row of the goal. */
export function rivalTicks({ ghost }: WellsView): readonly number[] | undefined {
  if (!ghost) return undefined;
  if (!ghostTicks.has(ghost)) {
    const run = replay(tetris, ghost.recording as Recording<Input, Options>);
    ghostTicks.set(ghost, run.ok ? run.value.state.wells[0].goalTicks : []);
  }
  return ghostTicks.get(ghost);
}

/** Ticks behind the rival at the last row cleared, or more once it has cleared the next one first. Negative is ahead. */
export function ticksBehind(own: readonly number[], rival: readonly number[], now: number): number | undefined {
  const last = own.at(-1);
  const theirs = rival[own.length - 1];
  const atLastRow = last === undefined || theirs === undefined ? undefined : last - theirs;
  const overdue = now - (rival[own.length] ?? now);
  return overdue > 0 ? Math.max(overdue, atLastRow ?? overdue) : atLastRow;
}
