import { hintFor } from '#core/games/lines/hint.ts';
import { answerQuestions } from '#runtime/worker-server.ts';

answerQuestions(hintFor);
