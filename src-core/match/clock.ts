import { TICKS_PER_SECOND } from '../run/game.ts';

/** Of a gap between frames, a running game gets no more than this: a stall never carries a player into a crash. */
export const MAX_FRAME_MS = 100;
/** A waiting game is woken every second, so a longer gap means that the machine slept. */
const MAX_WAIT_MS = 5000;

/** Turns real time into game time. Key events read it at their own time stamps, between frames. */
export class GameClock {
  /** With its fraction, which frames use to interpolate. */
  ticks = 0;
  pace = 1;
  private readMs = 0;
  private frameMs = 0;

  start(nowMs: number, ticks: number): void {
    this.ticks = ticks;
    this.pace = 1;
    this.readMs = nowMs;
    this.frameMs = nowMs;
  }

  /** Returns the whole tick that the game should have reached. It never goes back, nor on past `limit`. */
  read(nowMs: number, running: boolean, limit = Number.POSITIVE_INFINITY): number {
    const untilMs = Math.min(nowMs, this.frameMs + (running ? MAX_FRAME_MS : MAX_WAIT_MS));
    if (untilMs > this.readMs) {
      const passed = ((untilMs - this.readMs) * (running ? this.pace : 1) * TICKS_PER_SECOND) / 1000;
      this.ticks = Math.max(this.ticks, Math.min(this.ticks + passed, limit));
      this.readMs = untilMs;
    }
    if (!running) this.framed(nowMs);
    return Math.floor(this.ticks);
  }

  /** The player has seen the game as it is; time that `read` withheld is dropped. */
  framed(nowMs: number): void {
    this.readMs = Math.max(this.readMs, nowMs);
    this.frameMs = this.readMs;
  }
}
