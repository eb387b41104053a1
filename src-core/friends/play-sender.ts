import { isInMotion, TICKS_PER_SECOND } from '../run/game.ts';
import { MAX_INPUTS_PER_MESSAGE, type Message } from './messages.ts';
import type { SharedRunner } from './shared-runner.ts';

const PROMISE_TICKS_IN_MOTION = 6;
const PROMISE_TICKS_AT_REST = TICKS_PER_SECOND / 2;

/** Sends the friend this machine's inputs at once, and its promises as often as they are needed. */
export class PlaySender {
  lead = 0;
  /** Goes with the next message. */
  check: [tick: number, digest: number] | undefined;
  private readonly runner: SharedRunner;
  private readonly send: (message: Message) => void;
  private sent = { until: -1, ready: false };

  constructor(runner: SharedRunner, send: (message: Message) => void) {
    this.runner = runner;
    this.send = send;
  }

  /** The friend has forgotten all that was promised. */
  restart(): void {
    this.sent = { until: -1, ready: false };
    this.check = undefined;
  }

  sendIfDue(ready: boolean): void {
    const { runner } = this;
    const over = runner.status.phase === 'over';
    const urgent = runner.hasOpenInputFrom(this.sent.until) || (over && this.sent.until <= runner.tick);
    const interval = urgent ? 1 : isInMotion(runner.status) ? PROMISE_TICKS_IN_MOTION : PROMISE_TICKS_AT_REST;
    const due = this.sent.until < 0 || ready !== this.sent.ready || runner.clockTick >= this.sent.until + interval;
    if (!due && runner.unsent.length === 0 && !this.owesPromise) return;
    do {
      const inputs = runner.unsent.splice(0, MAX_INPUTS_PER_MESSAGE);
      const until = runner.unsent[0]?.[0] ?? runner.clockTick;
      this.sent = { until, ready };
      this.send({ type: 'play', inputs, until, lead: this.lead, ready, over, check: this.check });
      this.check = undefined;
    } while (runner.unsent.length > 0);
  }

  /** An input is agreed here, and the friend lacks the promise that would let them agree it too. */
  private get owesPromise(): boolean {
    return (this.runner.agreed.recording.inputs.at(-1)?.[0] ?? -1) >= this.sent.until;
  }
}
