import { TICKS_PER_SECOND } from '../run/game.ts';
import type { Runner } from '../run/runner.ts';
import { MAX_FRAME_MS } from './clock.ts';

const MS_PER_MOVE = 400;
const MS_PER_CUE = 160;
/** It starts at the game's own speed, for small corrections, and gathers speed while held. */
const TOP_SPEED = 4;
const MS_TO_TOP_SPEED = 2500;

/** Runs a game backwards while a key is held: by time in real time, and else by move. */
export class Rewind {
  private readonly runner: Runner;
  private readonly byTime: boolean;
  private readonly playCue: () => void;
  private lastMs: number | undefined;
  private heldMs = 0;
  private nextStepMs = 0;
  private ticks = 0;

  constructor(runner: Runner, byTime: boolean, playCue: () => void) {
    this.playCue = playCue;
    this.runner = runner;
    this.byTime = byTime;
  }

  /** The first step is taken at once, so that the shortest tap takes a move back. */
  start(nowMs: number): boolean {
    this.lastMs = undefined;
    this.heldMs = 0;
    this.nextStepMs = 0;
    this.ticks = this.runner.tick;
    return this.advance(nowMs);
  }

  /** True if the game went back. */
  advance(nowMs: number): boolean {
    const deltaMs = Math.max(0, Math.min(nowMs - (this.lastMs ?? nowMs), MAX_FRAME_MS));
    this.lastMs = nowMs;
    this.heldMs += deltaMs;
    const due = this.heldMs >= this.nextStepMs;
    if (due) this.nextStepMs = this.heldMs + (this.byTime ? MS_PER_CUE : MS_PER_MOVE);
    const moved = this.byTime ? this.backBy(deltaMs) : due && this.runner.undo();
    if (moved && due) this.playCue();
    return moved;
  }

  private backBy(deltaMs: number): boolean {
    const speed = 1 + (TOP_SPEED - 1) * Math.min(1, this.heldMs / MS_TO_TOP_SPEED);
    this.ticks = Math.max(0, this.ticks - (deltaMs * speed * TICKS_PER_SECOND) / 1000);
    if (Math.ceil(this.ticks) >= this.runner.tick) return false;
    this.runner.rewindTo(Math.ceil(this.ticks));
    return true;
  }
}
