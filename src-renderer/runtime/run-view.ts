import { signal } from '@preact/signals';
import { SoundChannel } from '#audio/sound-channel.ts';
import { MAX_FRAME_MS } from '#core/match/clock.ts';
import type { Playback } from '#core/run/playback.ts';
import type { StageContent } from '#graphics/stage.ts';
import { language } from '#i18n/language.ts';
import { rumble } from '#input/gamepad.ts';
import { listenToPointer } from '#input/pointer.ts';
import { announce } from './announcer.ts';
import type { Frame, Pointer, Scene, View } from './game-module.ts';
import type { LoadedGame } from './load-game.ts';

export interface Cast {
  names: readonly string[];
  champion?: View['champion'];
  ghost?: View['ghost'];
}

/** The first frame after idleness already moves things a little, so that a key shows in that very frame. */
const FIRST_FRAME_MS = 8;

let attached: RunView | undefined;

export function onStage(): RunView | undefined {
  return attached;
}

/** A run on the stage, and the frame loop that draws it: one frame at a time, and only while something changes. */
export abstract class RunView<Source extends Playback = Playback> implements View {
  abstract readonly paused: boolean;
  readonly purpose: View['purpose'];
  readonly loaded: LoadedGame;
  readonly names: readonly string[];
  readonly champion: View['champion'];
  readonly ghost: View['ghost'];
  readonly sound: SoundChannel;
  closed = false;
  protected source: Source;
  private readonly version = signal(0);
  private made: Scene | undefined;
  private tenant: StageContent | undefined;
  private size: Parameters<Scene['resize']>[0] | undefined;
  private leaveStage: (() => void) | undefined;
  private frameRequest: number | undefined;
  private lastFrameMs: number | undefined;
  private readonly stopWatchingLanguage: () => void;

  constructor(loaded: LoadedGame, source: Source, purpose: View['purpose'], cast: Cast) {
    this.loaded = loaded;
    this.source = source;
    this.purpose = purpose;
    this.names = cast.names;
    this.champion = cast.champion ?? null;
    this.ghost = cast.ghost ?? null;
    this.sound = new SoundChannel(purpose === 'play' || purpose === 'replay', () => this.animates);
    // A scene may have baked words into its textures.
    this.stopWatchingLanguage = language.subscribe(() => this.size && this.resized(this.size));
  }

  /** Made on first use, when a subclass is whole enough to be its view. */
  get scene(): Scene {
    this.made ??= this.loaded.module.createScene(this);
    return this.made;
  }

  get entry() {
    return this.loaded.entry;
  }

  get state() {
    return this.source.state;
  }

  get status() {
    return this.source.status;
  }

  get tick() {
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

  /** Called while a component renders, it has that component rendered again whenever the view changes. */
  follow(): number {
    return this.version.value;
  }

  announce(text: string): void {
    if (this.sound.audible) announce(text);
  }

  rumble(strength: number, ms: number, pad?: 0 | 1): void {
    if (this.purpose === 'play') rumble(strength, ms, pad);
  }

  redraw(): void {
    if (this.frameRequest !== undefined || this.closed) return;
    this.frameRequest = requestAnimationFrame((nowMs) => this.runFrame(nowMs));
  }

  attach(element: HTMLElement): () => void {
    if (this.closed) return () => {};
    this.tenant = { root: this.scene.root, resized: (size) => this.resized(size), exposed: () => this.redraw() };
    const leave = this.loaded.stage.show(this.tenant, element);
    const stopListening = listenToPointer(element, (pointer) => this.pointer(pointer));
    this.leaveStage = leave;
    attached = this;
    return () => {
      stopListening();
      leave();
    };
  }

  close(): void {
    if (this.closed) return;
    this.closed = true;
    if (attached === this) attached = undefined;
    if (this.frameRequest !== undefined) cancelAnimationFrame(this.frameRequest);
    this.stopWatchingLanguage();
    this.leaveStage?.();
    this.sound.close();
    this.made?.destroy();
  }

  /** Moves the run to `nowMs`. Returns how to draw it, and whether it needs the next frame whatever the scene says. */
  protected abstract advance(nowMs: number, deltaMs: number): Frame & { more: boolean };

  protected abstract pointer(pointer: Pointer): string | undefined;

  /** Whether the scene's animations get frames. */
  protected get animates(): boolean {
    return !this.paused;
  }

  /** Called after a frame in which nothing moved any more. */
  protected cameToRest(): void {}

  protected refreshHud(): void {
    this.version.value = this.version.peek() + 1;
  }

  /** Resizing clears the canvas, so it is drawn at once, before the browser paints. */
  private resized(size: NonNullable<typeof this.size>): void {
    this.size = size;
    this.scene.resize(size);
    if (this.draw({ deltaMs: 0, alpha: 0 }) && this.animates) this.redraw();
  }

  private draw(frame: Frame): boolean {
    if (!this.size || !this.tenant) return false;
    const moving = this.scene.draw(frame);
    this.loaded.stage.render(this.tenant);
    return moving;
  }

  private runFrame(nowMs: number): void {
    // `frameRequest` stays set meanwhile, so what happens in this frame does not ask for another.
    const deltaMs = Math.min(nowMs - (this.lastFrameMs ?? nowMs - FIRST_FRAME_MS), MAX_FRAME_MS);
    const { more, ...frame } = this.advance(nowMs, this.animates ? deltaMs : 0);
    if (this.closed) return;
    this.frameRequest = undefined;
    const moving = this.draw(frame);
    this.refreshHud();
    const goesOn = more || (moving && this.animates);
    this.lastFrameMs = goesOn ? nowMs : undefined;
    if (goesOn) this.redraw();
    else this.cameToRest();
  }
}
