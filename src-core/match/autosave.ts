import { isInMotion, TICKS_PER_SECOND } from '../run/game.ts';
import type { Runner } from '../run/runner.ts';

/** Twice a second, so that with the write itself a crash costs less than one. */
const AUTOSAVE_TICKS = TICKS_PER_SECOND / 2;
/** Only the clock moves while a game waits with no time limit. */
const IDLE_AUTOSAVE_TICKS = 5 * TICKS_PER_SECOND;

/** Decides when a run is stored: after every turn, when motion stops, and else by the clock. */
export class Autosave {
  private readonly runner: Runner;
  private readonly store: () => void;
  private savedTick: number;
  private inputCount: number;
  private inMotion: boolean;

  constructor(runner: Runner, store: () => void) {
    this.runner = runner;
    this.store = store;
    this.savedTick = runner.tick;
    this.inputCount = runner.inputCount;
    this.inMotion = isInMotion(runner.status);
  }

  /** Call it after every change to the run. */
  update(): void {
    const { status, tick, inputCount } = this.runner;
    const inMotion = isInMotion(status);
    const turnEnded = inMotion !== this.inMotion || (!inMotion && inputCount !== this.inputCount);
    const interval = inMotion || status.wakeAt !== undefined ? AUTOSAVE_TICKS : IDLE_AUTOSAVE_TICKS;
    this.inMotion = inMotion;
    this.inputCount = inputCount;
    if (turnEnded || tick < this.savedTick || tick >= this.savedTick + interval) this.saveNow();
  }

  saveNow(): void {
    this.savedTick = this.runner.tick;
    this.store();
  }
}
