/** What a move may take, by a clock, a limit for each move, or both. */
export interface TimeControl {
  moveMs?: number;
  leftMs?: number;
  /** Added after this move. */
  incrementMs?: number;
  /** The moves to make before the clock is filled again. */
  moves?: number;
}

/** The core has no clock, so the caller lends one. */
export interface Timer {
  usedMs(): number;
  /** What a usual move takes. */
  aimMs: number;
  mostMs: number;
  /** The clock cannot spare the seconds that it may take to work out the quickest win in an ending. */
  hurried: boolean;
}

const MOVES_AHEAD = 25;
/** Kept back for the move to reach the board. */
const RESERVE_MS = 100;
const HURRIED_BELOW_MS = 15_000;

export function startTimer(control: TimeControl, nowMs: () => number): Timer {
  const { moveMs = Number.POSITIVE_INFINITY, leftMs = Number.POSITIVE_INFINITY, incrementMs = 0 } = control;
  const spareMs = Math.max(leftMs - RESERVE_MS, leftMs / 2, 0);
  const shareMs = spareMs / Math.max(1, Math.min(control.moves || MOVES_AHEAD, MOVES_AHEAD)) + 0.9 * incrementMs;
  const mostMs = Math.min(moveMs, 4 * shareMs, spareMs * (control.moves === 1 ? 0.8 : 0.5));
  const startMs = nowMs();
  return {
    usedMs: () => nowMs() - startMs,
    aimMs: Math.min(shareMs, mostMs),
    mostMs,
    hurried: leftMs < HURRIED_BELOW_MS,
  };
}

export const isTimeUp = (timer: Timer) => timer.usedMs() >= timer.mostMs;

/** It moves early when one move has long been best, and late when its mind has changed or its score has fallen. */
export function mayGoDeeper(timer: Timer, steadyDepths: number, fall: number): boolean {
  const doubt = (steadyDepths < 2 ? 1.3 : steadyDepths < 6 ? 0.9 : 0.6) * (fall > 10 ? 1.5 : 1);
  return timer.usedMs() < doubt * timer.aimMs;
}
