import type { Game } from '../run/game.ts';
import { billiards } from './billiards/game.ts';
import { checkers } from './checkers/game.ts';
import { lines } from './lines/game.ts';
import { race } from './race/race.ts';
import { tetris } from './tetris/game.ts';

/** In the launcher's order. */
export const games: readonly Game[] = [checkers, tetris, billiards, lines, race];
