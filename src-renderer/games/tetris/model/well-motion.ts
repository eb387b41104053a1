import { pendingRows } from '#core/games/tetris/garbage.ts';
import { VISIBLE_ROWS } from '#core/games/tetris/stack.ts';
import type { Event, Well } from '#core/games/tetris/state.ts';
import { approach } from '#graphics/easing.ts';
import { progressOf, rivalTicks } from './progress.ts';
import type { WellsView } from './views.ts';

export const DRAWN_ROWS = VISIBLE_ROWS + 2;
const JOLT_MS = 240;
const COLLAPSE_MS = 190;
const RISE_MS = 130;
const QUEUE_MS = 110;
const STONE_MS_PER_ROW = 40;
const GAUGE_HALF_LIFE_MS = 50;
const GAUGES = ['warned', 'due', 'own'] as const;

/** How far a well's picture is behind its state. Each `left` runs from 1 down to 0. */
export interface WellMotion {
  jolt: { cells: number; left: number };
  /** The stack changes at once, and its rows slide after it, each from this far above its place. */
  slide: { offsets: number[]; ms: number; left: number };
  /** The previews move up. */
  queue: { left: number };
  /** The rows of a lost game turn to stone from the floor up. */
  stoneRows: number;
  /** In rows: garbage on its way or the best run's progress, the garbage that can rise, and one's own progress. */
  gauges: Record<(typeof GAUGES)[number], number>;
}

function gaugesOf(view: WellsView, well: Well): WellMotion['gauges'] {
  const { state } = view;
  const rival = rivalTicks(view);
  const rivalShare = rival?.length ? rival.filter((tick) => tick <= state.ticks).length / rival.length : 0;
  const due = well.garbage.reduce((sum, { rows, dueAt }) => sum + (dueAt <= state.ticks ? rows : 0), 0);
  return {
    warned: Math.min(VISIBLE_ROWS, rivalShare * VISIBLE_ROWS + pendingRows(well)),
    due: Math.min(VISIBLE_ROWS, due),
    own: progressOf(state, well) * VISIBLE_ROWS,
  };
}

export function motionAtRest(view: WellsView, well: Well): WellMotion {
  return {
    jolt: { cells: 0, left: 0 },
    slide: { offsets: [], ms: COLLAPSE_MS, left: 0 },
    queue: { left: 0 },
    stoneRows: well.out ? DRAWN_ROWS : 0,
    gauges: gaugesOf(view, well),
  };
}

export function startMotion(motion: WellMotion, event: Event): void {
  const slide = (ms: number, offsetOf: (y: number) => number, joltCells: number) => {
    motion.slide = { offsets: Array.from({ length: DRAWN_ROWS }, (_, y) => offsetOf(y)), ms, left: 1 };
    motion.jolt = { cells: joltCells, left: 1 };
  };
  if (event.type === 'drop') motion.jolt = { cells: 0.12, left: 1 };
  else if (event.type === 'rise') slide(RISE_MS, () => -event.rows, -0.1 - 0.04 * event.rows);
  else if (event.type === 'lock') {
    const { cleared, clear } = event;
    motion.queue.left = 1;
    const goneBelow = (y: number) => cleared.filter((gone, index) => gone.y - index <= y).length;
    if (clear.rows > 0) slide(COLLAPSE_MS, goneBelow, clear.rows === 4 || clear.spin !== 'none' ? 0.3 : 0.16);
  }
}

/** True while something still moves. */
export function advanceMotion(motion: WellMotion, view: WellsView, well: Well, deltaMs: number): boolean {
  const { jolt, slide, queue, gauges } = motion;
  jolt.left = Math.max(0, jolt.left - deltaMs / JOLT_MS);
  slide.left = Math.max(0, slide.left - deltaMs / slide.ms);
  queue.left = Math.max(0, queue.left - deltaMs / QUEUE_MS);
  motion.stoneRows = well.out ? Math.min(DRAWN_ROWS, motion.stoneRows + deltaMs / STONE_MS_PER_ROW) : 0;
  const wanted = gaugesOf(view, well);
  for (const name of GAUGES) {
    const isNear = Math.abs(wanted[name] - gauges[name]) <= 0.05;
    gauges[name] = isNear ? wanted[name] : approach(gauges[name], wanted[name], deltaMs, GAUGE_HALF_LIFE_MS);
  }
  const filling = GAUGES.some((name) => gauges[name] !== wanted[name]);
  return filling || jolt.left + slide.left + queue.left > 0 || (well.out && motion.stoneRows < DRAWN_ROWS);
}
