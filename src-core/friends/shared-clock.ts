import { GameClock } from '../match/clock.ts';
import { TICKS_PER_SECOND } from '../run/game.ts';
import type { SharedRunner } from './shared-runner.ts';

/** A clock that is ahead of the friend's sheds most of its advantage in this long. */
const EASING_TICKS = 2 * TICKS_PER_SECOND;
const SLOWEST = 0.8;
/** How much of each new measurement is believed, since a lost packet makes one far too large. */
const SMOOTHING = 0.3;

/** Keeps this machine's clock level with the friend's. It only ever slows down, so a friend cannot run it out. */
export class SharedClock extends GameClock {
  /** The clock stops when it is this far past what the friend has promised. */
  readonly longestLead: number;
  private readonly runner: SharedRunner;
  private readonly realTime: boolean;
  private advantageTicks = 0;

  constructor(runner: SharedRunner, realTime: boolean) {
    super();
    this.runner = runner;
    this.realTime = realTime;
    this.longestLead = (realTime ? 1 : 4) * TICKS_PER_SECOND;
  }

  override start(nowMs: number): void {
    super.start(nowMs, this.runner.clockTick);
    this.advantageTicks = 0;
  }

  /** A game of turns keeps real time with no frames too, since its window may be hidden while the friend plays. */
  override read(nowMs: number, running: boolean): number {
    const before = this.ticks;
    this.pace = 1;
    super.read(nowMs, running && this.realTime);
    const share = Math.max(SLOWEST, 1 - Math.max(0, this.advantageTicks) / EASING_TICKS);
    const limit = this.runner.friendUntil + this.longestLead;
    this.ticks = Math.max(before, Math.min(before + (this.ticks - before) * share, limit));
    return Math.floor(this.ticks);
  }

  /** Each lead is the delay one way, plus or minus the gap between the clocks. */
  compare(ownLead: number, friendsLead: number): void {
    const measured = (ownLead - Math.max(-this.longestLead, Math.min(friendsLead, this.longestLead))) / 2;
    this.advantageTicks += SMOOTHING * (measured - this.advantageTicks);
  }
}
