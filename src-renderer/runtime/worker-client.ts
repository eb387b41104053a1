/**
 * Asks a worker one question at a time. The worker's file calls `think` of `think.ts`, and `spawn` is
 * `() => new Worker(new URL('./bot.worker.ts', import.meta.url), { type: 'module' })`.
 */
export class WorkerClient<Question, Answer> {
  private readonly spawn: () => Worker;
  private worker: Worker | undefined;
  private settle: ((answer: Answer | undefined) => void) | undefined;

  constructor(spawn: () => Worker) {
    this.spawn = spawn;
  }

  get busy(): boolean {
    return this.settle !== undefined;
  }

  /** Cancels any earlier question. Resolves to undefined if this one is cancelled in its turn, and rejects if the worker throws. */
  ask(question: Question): Promise<Answer | undefined> {
    this.cancel();
    this.worker ??= this.spawn();
    const { promise, resolve, reject } = Promise.withResolvers<Answer | undefined>();
    this.settle = resolve;
    this.worker.onmessage = ({ data }: MessageEvent<Answer>) => this.answer(data);
    this.worker.onerror = ({ message }) => {
      reject(new Error(`A worker failed: ${message}`));
      this.destroy();
    };
    this.worker.postMessage(question);
    return promise;
  }

  /** A search cannot be interrupted from outside, so a busy worker is ended. An idle one is kept. */
  cancel(): void {
    if (this.busy) this.destroy();
  }

  destroy(): void {
    if (this.worker) this.worker.onmessage = null;
    this.worker?.terminate();
    this.worker = undefined;
    this.answer(undefined);
  }

  private answer(answer: Answer | undefined): void {
    const settle = this.settle;
    this.settle = undefined;
    settle?.(answer);
  }
}
