import { signal } from '@preact/signals';
import { playCue } from '#audio/cues.ts';

const FROM = 3;
const STEP_MS = 500;

export class Countdown {
  readonly count = signal(0);
  private readonly done: () => void;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(done: () => void) {
    this.done = done;
  }

  start(count = FROM): void {
    this.cancel();
    this.count.value = count;
    playCue(count > 0 ? 'count' : 'go');
    if (count > 0) this.timer = setTimeout(() => this.start(count - 1), STEP_MS);
    else this.done();
  }

  cancel(): void {
    clearTimeout(this.timer);
  }
}
