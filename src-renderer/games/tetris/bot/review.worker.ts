import { judgeAll } from '#core/games/tetris/review/judge.ts';
import { answerQuestions } from '#runtime/worker-server.ts';

answerQuestions(judgeAll);
