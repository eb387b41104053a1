import { findHint } from '#core/games/tetris/hints.ts';
import { answerQuestions } from '#runtime/worker-server.ts';

answerQuestions(findHint);
