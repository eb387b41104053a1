import type { Match } from '#core/match/match.ts';
import type { Driver, Phase } from '#core/match/seats.ts';
import { GameInput, UNBOUND } from '#input/game-input.ts';
import type { Controls } from './game-module.ts';
import type { LiveView } from './live-view.ts';

/** The shared actions that need a dialog or the host, which the screen carries out. */
export type Command = 'newGame' | 'restart' | 'save' | 'load' | 'undo';

const TAKES_KEYS: readonly Phase[] = ['countdown', 'playing', 'rewinding'];

/** Drives the seats of the people at this machine: shared actions go to the match, and the rest to the game's controls. */
export class People implements Driver {
  readonly input: GameInput;
  readonly controls: Controls;
  private readonly view: LiveView;
  private readonly match: Match;
  private readonly listeners = new Set<(action: string) => void>();
  private readonly onCommand: (command: Command) => void;

  constructor(view: LiveView, onCommand: (command: Command) => void) {
    this.view = view;
    this.match = view.match;
    this.onCommand = onCommand;
    this.input = new GameInput(() => view.actions, {
      action: (action, down, timeMs, heldMs = 0) => this.onAction(action, down, timeMs, heldMs),
      stick: () => view.redraw(),
      interrupted: () => view.pause(),
    });
    this.controls = view.loaded.module.createControls(view, view.model);
  }

  /** Keys belong to the game in some phases, and to the menus in the others. */
  onPhase(phase: Phase): void {
    if (TAKES_KEYS.includes(phase)) this.input.capture();
    else this.input.release();
  }

  /** Hears each action that is pressed in play. Returns the way to stop. */
  listen(listener: (action: string) => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  resume(): void {
    this.controls.resume?.();
    this.input.pressAgain();
  }

  takeTurn(): void {
    this.controls.takeTurn?.();
  }

  onEvent(event: unknown): void {
    this.controls.onEvent?.(event);
  }

  update(deltaMs: number): boolean {
    return this.controls.update?.(deltaMs) === true;
  }

  suspend(): void {
    this.controls.suspend?.();
  }

  destroy(): void {
    this.input.release();
    this.controls.destroy?.();
  }

  private onAction(action: string, down: boolean, timeMs: number, heldMs: number): void {
    const { match, input } = this;
    if (action === 'menu' || (action === 'pause' && match.phase !== 'playing')) {
      if (down) match.pause();
    } else if (action === 'restart') {
      if (down && !match.isOver) this.onCommand(action);
    } else if (match.phase === 'countdown') {
      if (down && input.isConfirming) match.resume(false);
      else if (down) input.keepForLater(action);
    } else if (match.phase === 'rewinding') {
      if (action === 'rewind' && !down) match.resume(false);
      else if (down) input.keepForLater(action);
    } else if (match.phase === 'playing' && action !== UNBOUND) {
      match.catchUp(timeMs);
      if (down) for (const listener of this.listeners) listener(action);
      if (!match.isOver) this.onPlayAction(action, down, heldMs);
    }
  }

  private onPlayAction(action: string, down: boolean, heldMs: number): void {
    if (action === 'undo' || action === 'redo') {
      if (down && this.view.withFriend) this.onCommand('undo');
      else if (down) this.match.travel(action);
    } else if (action === 'rewind') {
      if (down) this.match.startRewinding();
    } else if (action === 'newGame' || action === 'save' || action === 'load') {
      if (down) this.onCommand(action);
    } else {
      this.controls.onAction(action, down, heldMs);
      this.view.redraw();
    }
  }
}
