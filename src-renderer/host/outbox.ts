import type { Result } from '#core/result.ts';

const RETRY_MS = 1000;

/** Makes calls one at a time and in order, holding on to each until it has been answered for good. */
export class Outbox {
  private readonly queue: { attempt(): Promise<boolean>; sender: unknown }[] = [];
  private readonly worthRepeating: (result: Result<unknown>) => boolean;
  private draining: Promise<void> | undefined;
  private retry: ReturnType<typeof setTimeout> | undefined;

  constructor(worthRepeating: (result: Result<unknown>) => boolean) {
    this.worthRepeating = worthRepeating;
  }

  send<Value>(call: () => Promise<Result<Value>>, sender?: unknown): Promise<Result<Value>> {
    return new Promise((resolve) => {
      const attempt = async () => {
        const result = await call();
        if (this.worthRepeating(result)) return false;
        resolve(result);
        return true;
      };
      this.queue.push({ attempt, sender });
      if (this.retry === undefined) void this.settled();
    });
  }

  /** The senders of the calls that are still waiting, oldest first. */
  get senders(): unknown[] {
    return [...new Set(this.queue.map(({ sender }) => sender))];
  }

  get isEmpty(): boolean {
    return this.queue.length === 0;
  }

  /** Tries now. Resolves once everything is written, or the host has just declined. */
  settled(): Promise<void> {
    if (!this.draining && !this.isEmpty) this.draining = this.drain();
    return this.draining ?? Promise.resolve();
  }

  private async drain(): Promise<void> {
    clearTimeout(this.retry);
    this.retry = undefined;
    while (!this.isEmpty && (await this.queue[0]?.attempt())) this.queue.shift();
    if (!this.isEmpty) this.retry = setTimeout(() => void this.settled(), RETRY_MS);
    this.draining = undefined;
  }
}
