import { hintFor } from '#core/games/lines/bot/hint.ts';
import { moveAtLevel } from '#core/games/lines/bot/levels.ts';
import { answerQuestions } from '#runtime/worker-server.ts';
import type { Question } from './question.ts';

answerQuestions(({ field, bot }: Question) =>
  bot ? (moveAtLevel(field, bot.level, bot.seed) ?? null) : hintFor(field),
);
