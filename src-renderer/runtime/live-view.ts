import type { Match } from '#core/match/match.ts';
import type { SeatAccess } from '#core/match/seats.ts';
import type { Action, PadAxis } from '#input/actions.ts';
import { liveActions } from '#input/bindings.ts';
import { hasFocus } from '#input/focus.ts';
import { readAxis } from '#input/gamepad.ts';
import type { Pointer } from '#input/pointer.ts';
import { toast } from './announcer.ts';
import type { Desktop, LoadedGame, Play } from './game-module.ts';
import { type Cast, RunView } from './run-view.ts';

/** What a game's controls reach beyond the picture. */
export interface PlayServices {
  match: Match;
  desktop: Desktop;
  give: SeatAccess['give'];
  isAssisted(): boolean;
  assist(): void;
  isDown(action: string): boolean;
  pointer(pointer: Pointer): string | undefined;
}

/** The view of a run that is being played, as the game's controls use it. */
export class LiveView extends RunView implements Play {
  readonly match: Match;
  readonly desktop: Desktop;
  readonly toast = toast;
  private readonly services: PlayServices;

  constructor(loaded: LoadedGame, cast: Cast, services: PlayServices) {
    super(loaded, services.match.runner, 'play', cast);
    this.match = services.match;
    this.desktop = services.desktop;
    this.services = services;
  }

  get paused(): boolean {
    return this.match.isHeld;
  }

  get assisted(): boolean {
    return this.services.isAssisted();
  }

  /** Those that a key or button can work in this run. */
  get actions(): Action[] {
    return liveActions(this.entry, this.mode, this.options, this.withFriend);
  }

  act(input: unknown): boolean {
    return this.services.give(input);
  }

  assist(): void {
    this.services.assist();
  }

  setPace(pace: number): void {
    this.match.clock.pace = pace;
  }

  isDown(action: string): boolean {
    return !this.paused && this.services.isDown(action);
  }

  axis(axis: PadAxis): number {
    return this.paused ? 0 : readAxis(axis);
  }

  pause(): void {
    this.match.pause();
  }

  resume(): void {
    if (!this.closed && hasFocus.peek()) this.match.resume(false);
  }

  protected get animates(): boolean {
    return !this.paused && (hasFocus.peek() || this.withFriend) && this.match.phase !== 'result';
  }

  protected advance(nowMs: number, deltaMs: number) {
    const more = this.match.frame(nowMs, deltaMs);
    return { deltaMs, alpha: this.status.phase === 'running' ? this.match.clock.ticks % 1 : 0, more };
  }

  protected cameToRest(): void {
    this.match.pictureSettled();
  }

  protected pointer(pointer: Pointer): string | undefined {
    return this.match.phase === 'playing' ? this.services.pointer(pointer) : undefined;
  }
}
