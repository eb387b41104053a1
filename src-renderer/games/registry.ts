import type { GameEntry } from '../engine/game-module.ts';

/** In the launcher's order. */
export const entries: readonly GameEntry[] = [
  // checkers
  // tetris
  // billiards
  // lines
  // race
];
