import type { GameEntry } from '../engine/game-module.ts';
import { linesEntry } from './lines/entry.ts';
import { raceEntry } from './race/entry.ts';
import { tetrisEntry } from './tetris/entry.ts';

/** In the launcher's order. */
export const entries: readonly GameEntry[] = [
  // checkers
  tetrisEntry,
  // billiards
  linesEntry,
  raceEntry,
];
