import { hintFor } from '#core/games/lines/bot/hint.ts';
import { answerQuestions } from '#runtime/worker-server.ts';

answerQuestions(hintFor);
