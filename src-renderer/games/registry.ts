import type { GameEntry } from '../engine/game-module.ts';
import { billiardsEntry } from './billiards/entry.ts';
import { checkersEntry } from './checkers/entry.ts';
import { linesEntry } from './lines/entry.ts';
import { raceEntry } from './race/entry.ts';
import { tetrisEntry } from './tetris/entry.ts';

/** In the launcher's order. */
export const entries: readonly GameEntry[] = [checkersEntry, tetrisEntry, billiardsEntry, linesEntry, raceEntry];
