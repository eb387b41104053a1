import { billiards } from '#core/games/billiards/game.ts';
import { checkers } from '#core/games/checkers/game.ts';
import { lines } from '#core/games/lines/game.ts';
import { race } from '#core/games/race/race.ts';
import { tetris } from '#core/games/tetris/game.ts';
import type { Game } from '../run/game.ts';

/** In the launcher's order. */
export const games: readonly Game[] = [checkers, tetris, billiards, lines, race];
