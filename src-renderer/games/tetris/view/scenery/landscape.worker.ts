import { answerQuestions } from '#runtime/worker-server.ts';
import { paintLandscape } from './paint-landscape.ts';

answerQuestions(paintLandscape);
