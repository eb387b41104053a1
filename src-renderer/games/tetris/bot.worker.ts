import { chooseMoves } from '../../../src-core/games/tetris/bot/bot.ts';
import { think } from '../../engine/think.ts';

think(chooseMoves);
