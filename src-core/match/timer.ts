/** Real time, passed in so that the core stays pure and a test can script it. */
export interface Time {
  nowMs(): number;
  /** Returns the way to cancel the call. */
  after(ms: number, call: () => void): () => void;
}

/** At most one call is waiting: setting another cancels it. */
export class Timer {
  private readonly time: Time;
  private cancelCall: (() => void) | undefined;

  constructor(time: Time) {
    this.time = time;
  }

  set(ms: number, call: () => void): void {
    this.cancel();
    this.cancelCall = this.time.after(ms, call);
  }

  cancel(): void {
    this.cancelCall?.();
    this.cancelCall = undefined;
  }
}
