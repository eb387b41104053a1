import type { Question, Verdict } from '#core/games/checkers/bot/question.ts';
import type { TimeControl } from '#core/games/checkers/bot/time.ts';

/**
 * With a `level` the engine plays as that level does. Otherwise it finds the best `lines` moves: within `nodes`, which
 * gives the same answer every time, or else within `time` or until it is cancelled, building on earlier questions.
 */
export type Job = { question: Question; time?: TimeControl } & (
  | { level: number; seed: number }
  | { nodes?: number; lines?: number }
);

/** A request ends the one before it, and one without a job does no more than that. */
export interface Request {
  id: number;
  job?: Job;
}

export interface Reply {
  id: number;
  verdict: Verdict;
  done: boolean;
}

/** About a tenth of a second. A count and not a time, so that a review reads the same on every machine. */
export const REVIEW_NODES = 300_000;
export const ADVICE_NODES = 1_500_000;

/** Asks the engine's worker one question at a time. The worker starts with the first, and lives until `destroy`. */
export class Engine {
  private worker: Worker | undefined;
  private id = 0;
  private settle: ((verdict: Verdict | undefined) => void) | undefined;

  get busy(): boolean {
    return this.settle !== undefined;
  }

  /** Cancels any earlier question. Resolves to undefined if this one is cancelled, and rejects if the worker throws. */
  ask(job: Job, onProgress?: (verdict: Verdict) => void): Promise<Verdict | undefined> {
    this.answer(undefined);
    const { id } = this;
    const { promise, resolve, reject } = Promise.withResolvers<Verdict | undefined>();
    this.settle = resolve;
    this.worker ??= new Worker(new URL('./engine.worker.ts', import.meta.url), { type: 'module' });
    this.worker.onmessage = ({ data }: MessageEvent<Reply>) => {
      if (data.id !== this.id) return;
      if (data.done) this.answer(data.verdict);
      else onProgress?.(data.verdict);
    };
    this.worker.onerror = ({ message }) => {
      reject(new Error(`The Checkers engine failed: ${message}`));
      this.destroy();
    };
    this.worker.postMessage({ id, job } satisfies Request);
    return promise;
  }

  cancel(): void {
    if (!this.busy) return;
    this.answer(undefined);
    this.worker?.postMessage({ id: this.id } satisfies Request);
  }

  destroy(): void {
    this.worker?.terminate();
    this.worker = undefined;
    this.answer(undefined);
  }

  private answer(verdict: Verdict | undefined): void {
    const { settle } = this;
    this.settle = undefined;
    this.id++;
    settle?.(verdict);
  }
}

export const newEngine = () => new Engine();
