import type { Question } from '#core/games/tetris/bot/bot.ts';
import type { Move } from '#core/games/tetris/bot/search.ts';
import type { HintAnswer, HintQuestion } from '#core/games/tetris/hints.ts';
import type { Judgement, ReviewQuestion } from '#core/games/tetris/review/judge.ts';
import { WorkerClient } from '#runtime/worker-client.ts';

export function botClient(): WorkerClient<Question, Move[]> {
  return new WorkerClient(() => new Worker(new URL('./bot.worker.ts', import.meta.url), { type: 'module' }));
}

export function hintClient(): WorkerClient<HintQuestion, HintAnswer> {
  return new WorkerClient(() => new Worker(new URL('./hint.worker.ts', import.meta.url), { type: 'module' }));
}

export function reviewClient(): WorkerClient<ReviewQuestion, Judgement[]> {
  return new WorkerClient(() => new Worker(new URL('./review.worker.ts', import.meta.url), { type: 'module' }));
}
