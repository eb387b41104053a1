import type { Question } from '#core/games/checkers/bot/bot.ts';
import type { Verdict } from '#core/games/checkers/bot/search.ts';
import { WorkerClient } from '#runtime/worker-client.ts';

/** With a `level` the engine plays as that level does, and otherwise as well as it can. */
export type Job = { question: Question } & ({ level: number; seed: number; ms: number } | { nodes: number });

export type Engine = WorkerClient<Job, Verdict>;

/** About a tenth of a second. A count and not a time, so that a review reads the same on every machine. */
export const REVIEW_NODES = 300_000;
export const ADVICE_NODES = 1_500_000;

export function newEngine(): Engine {
  return new WorkerClient(() => new Worker(new URL('./engine.worker.ts', import.meta.url), { type: 'module' }));
}
