import type { Move } from '#core/games/lines/field.ts';
import { WorkerClient } from '#runtime/worker-client.ts';
import type { Question } from './question.ts';

export function botClient(): WorkerClient<Question, Move | null> {
  return new WorkerClient(() => new Worker(new URL('./bot.worker.ts', import.meta.url), { type: 'module' }));
}
