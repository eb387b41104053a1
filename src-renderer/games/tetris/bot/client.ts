import type { Question } from '#core/games/tetris/bot/bot.ts';
import type { Move } from '#core/games/tetris/bot/search.ts';
import { WorkerClient } from '#runtime/worker-client.ts';

export function botClient(): WorkerClient<Question, Move[]> {
  return new WorkerClient(() => new Worker(new URL('./bot.worker.ts', import.meta.url), { type: 'module' }));
}
