import { billiardsEntry } from '#games/billiards/entry.ts';
import { checkersEntry } from '#games/checkers/entry.ts';
import { linesEntry } from '#games/lines/entry.ts';
import { raceEntry } from '#games/race/entry.ts';
import { tetrisEntry } from '#games/tetris/entry.ts';
import type { GameEntry } from '#runtime/game-module.ts';

/** In the launcher's order. */
export const entries: readonly GameEntry[] = [checkersEntry, tetrisEntry, billiardsEntry, linesEntry, raceEntry];
