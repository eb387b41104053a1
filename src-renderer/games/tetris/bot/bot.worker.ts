import { chooseMoves } from '#core/games/tetris/bot/bot.ts';
import { answerQuestions } from '#runtime/worker-server.ts';

answerQuestions(chooseMoves);
