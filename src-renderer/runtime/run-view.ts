import { SoundChannel } from '#audio/sound-channel.ts';
import { peoplesSeats } from '#core/match/seats.ts';
import { modeOf } from '#core/run/game.ts';
import type { Playback } from '#core/run/playback.ts';
import { rumble } from '#input/gamepad.ts';
import type { Pointer } from '#input/pointer.ts';
import { announce } from './announcer.ts';
import { type Frame, FrameLoop } from './frame-loop.ts';
import type { LoadedGame, Scene, View } from './game-module.ts';

/** Who plays a run, and whom they are up against. */
export interface Cast {
  names: readonly string[];
  /** The seat of a friend on another machine. */
  friendsSeat?: number | undefined;
  champion?: View['champion'];
  ghost?: View['ghost'];
}

let attached: RunView | undefined;

export function onStage(): RunView | undefined {
  return attached;
}

/** A run on screen. It keeps the game's model in step with the run, and has the game's scene draw both. */
export abstract class RunView implements View {
  abstract readonly paused: boolean;
  readonly purpose: View['purpose'];
  readonly loaded: LoadedGame;
  readonly names: readonly string[];
  readonly localSeats: readonly number[];
  readonly withFriend: boolean;
  readonly champion: View['champion'];
  readonly ghost: View['ghost'];
  readonly sound: SoundChannel;
  readonly frames: FrameLoop;
  protected source: Playback;
  private made: { model: object; scene: Scene } | undefined;

  constructor(loaded: LoadedGame, source: Playback, purpose: View['purpose'], cast: Cast) {
    this.loaded = loaded;
    this.source = source;
    this.purpose = purpose;
    this.names = cast.names;
    const people = peoplesSeats(modeOf(this.entry.game, this.mode).seats?.(this.options));
    this.localSeats = people.filter((seat) => seat !== cast.friendsSeat);
    this.withFriend = cast.friendsSeat !== undefined;
    this.champion = cast.champion ?? null;
    this.ghost = cast.ghost ?? null;
    this.sound = new SoundChannel(purpose === 'play' || purpose === 'replay', () => this.animates);
    this.frames = new FrameLoop(loaded.stage, {
      root: () => this.scene.root,
      model: () => this.model,
      resize: (size) => {
        loaded.module.model.resize?.(this.model, size, this);
        this.scene.resize(size);
      },
      animates: () => this.animates,
      advance: (nowMs, deltaMs) => this.advance(nowMs, deltaMs),
      draw: (frame) => [loaded.module.model.advance?.(this.model, frame, this), this.scene.draw(frame)].includes(true),
      pointer: (pointer) => this.pointer(pointer),
      cameToRest: () => this.cameToRest(),
    });
  }

  get model(): object {
    return this.parts.model;
  }

  get scene(): Scene {
    return this.parts.scene;
  }

  get closed(): boolean {
    return this.frames.closed;
  }

  get entry() {
    return this.loaded.entry;
  }

  get state() {
    this.follow();
    return this.source.state;
  }

  get status() {
    this.follow();
    return this.source.status;
  }

  get tick() {
    this.follow();
    return this.source.tick;
  }

  get recording() {
    return this.source.recording;
  }

  get mode() {
    return this.recording.mode;
  }

  get options() {
    return this.recording.options;
  }

  follow(): number {
    return this.frames.follow();
  }

  announce(text: string): void {
    if (this.sound.audible) announce(text);
  }

  rumble(strength: number, ms: number, pad?: 0 | 1): void {
    if (this.purpose === 'play') rumble(strength, ms, pad);
  }

  redraw(): void {
    this.frames.redraw();
  }

  attach(element: HTMLElement): () => void {
    if (!this.closed) attached = this;
    return this.frames.attach(element);
  }

  /** Shows something that the rules reported. */
  show(event: unknown): void {
    this.loaded.module.model.onEvent?.(this.model, event, this);
    this.scene.onEvent?.(event);
  }

  /** The state jumped: drops animations and shows it as it is. */
  reset(): void {
    this.loaded.module.model.reset(this.model, this);
    this.scene.reset?.();
  }

  close(): void {
    if (this.closed) return;
    if (attached === this) attached = undefined;
    this.frames.close();
    this.sound.close();
    this.made?.scene.destroy();
  }

  /** Whether animations and sounds go on. */
  protected abstract get animates(): boolean;

  protected abstract advance(nowMs: number, deltaMs: number): Frame & { more: boolean };

  protected abstract pointer(pointer: Pointer): string | undefined;

  protected abstract cameToRest(): void;

  /** Made on first use, after a subclass has set the fields that a game reads. */
  private get parts() {
    if (!this.made) {
      const model = this.loaded.module.model.create(this);
      this.made = { model, scene: this.loaded.module.createScene(this, model) };
    }
    return this.made;
  }
}
