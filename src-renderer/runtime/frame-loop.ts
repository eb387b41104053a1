import { signal } from '@preact/signals';
import { MAX_FRAME_MS } from '#core/match/clock.ts';
import type { SceneSize, Stage, StageContent } from '#graphics/stage.ts';
import { language } from '#i18n/language.ts';
import { listenToPointer, type Pointer } from '#input/pointer.ts';

export interface Frame {
  /** Animation time since the last frame: 0 while paused, and scaled by a replay's speed. */
  deltaMs: number;
  /** While running, how far the present is past the run's tick, from 0 to 1. */
  alpha: number;
}

/** What a frame loop shows: a run, or a game's own picture with no run behind it, such as a study board. */
export interface Animated {
  root(): StageContent['root'];
  /** The plain data that the picture shows, for tests. */
  model?(): object;
  /** Called before the first draw, and whenever the element's size or density, or the language, changes. */
  resize(size: SceneSize): void;
  /** Whether animations get frames now. */
  animates(): boolean;
  /** Moves on to `nowMs`. Returns how to draw it, and whether it needs the next frame whatever `draw` says. */
  advance(nowMs: number, deltaMs: number): Frame & { more: boolean };
  /** True while something still moves. */
  draw(frame: Frame): boolean;
  /** May return the CSS cursor to show. */
  pointer(pointer: Pointer): string | undefined;
  /** Called after a frame in which nothing moved any more. */
  cameToRest?(): void;
}

/** The first frame after idleness already moves things a little, so that a key shows in that very frame. */
const FIRST_FRAME_MS = 8;

let attached: FrameLoop | undefined;

export function framesOnStage(): FrameLoop | undefined {
  return attached;
}

/** Draws on the stage one frame at a time, and only while something changes. */
export class FrameLoop {
  closed = false;
  /** Undefined until the picture is on screen. */
  size: SceneSize | undefined;
  private readonly stage: Stage;
  private readonly subject: Animated;
  private readonly version = signal(0);
  private content: StageContent | undefined;
  private leaveStage: (() => void) | undefined;
  private frameRequest: number | undefined;
  private lastFrameMs: number | undefined;
  private readonly stopWatchingLanguage: () => void;

  constructor(stage: Stage, subject: Animated) {
    this.stage = stage;
    this.subject = subject;
    // A scene may have baked words into its textures.
    this.stopWatchingLanguage = language.subscribe(() => this.size && this.resized(this.size));
  }

  get model(): object | undefined {
    return this.subject.model?.();
  }

  /** No frame is on its way. */
  get idle(): boolean {
    return this.frameRequest === undefined;
  }

  /** Called while a component renders, it has that component rendered again after every frame. */
  follow(): number {
    return this.version.value;
  }

  /** Renders the components that follow, without a frame. */
  refreshFollowers(): void {
    this.version.value = this.version.peek() + 1;
  }

  redraw(): void {
    if (this.frameRequest !== undefined || this.closed) return;
    this.frameRequest = requestAnimationFrame((nowMs) => this.runFrame(nowMs));
  }

  /** Shows the picture in an element. Returns the way to leave it. */
  attach(element: HTMLElement): () => void {
    if (this.closed) return () => {};
    attached = this;
    this.content = { root: this.subject.root(), resized: (size) => this.resized(size), exposed: () => this.redraw() };
    const leave = this.stage.show(this.content, element);
    const stopListening = listenToPointer(element, (pointer) => this.subject.pointer(pointer));
    this.leaveStage = leave;
    return () => {
      stopListening();
      leave();
    };
  }

  /** Advances and draws at once, with no regard to the display. True if another frame should follow. */
  step(nowMs: number, deltaMs: number): boolean {
    const { more, ...frame } = this.subject.advance(nowMs, this.subject.animates() ? deltaMs : 0);
    if (this.closed) return false;
    const moving = this.draw(frame);
    this.refreshFollowers();
    return more || (moving && this.subject.animates());
  }

  close(): void {
    this.closed = true;
    if (attached === this) attached = undefined;
    if (this.frameRequest !== undefined) cancelAnimationFrame(this.frameRequest);
    this.stopWatchingLanguage();
    this.leaveStage?.();
  }

  /** Resizing clears the canvas, so it is drawn at once, before the browser paints. */
  private resized(size: SceneSize): void {
    this.size = size;
    this.subject.resize(size);
    if (this.draw({ deltaMs: 0, alpha: 0 }) && this.subject.animates()) this.redraw();
    this.refreshFollowers();
  }

  private draw(frame: Frame): boolean {
    if (!this.size || !this.content) return false;
    const moving = this.subject.draw(frame);
    this.stage.render(this.content);
    return moving;
  }

  private runFrame(nowMs: number): void {
    // `frameRequest` stays set meanwhile, so what happens in this frame does not ask for another.
    const goesOn = this.step(nowMs, Math.min(nowMs - (this.lastFrameMs ?? nowMs - FIRST_FRAME_MS), MAX_FRAME_MS));
    if (this.closed) return;
    this.frameRequest = undefined;
    this.lastFrameMs = goesOn ? nowMs : undefined;
    if (goesOn) this.redraw();
    else this.subject.cameToRest?.();
  }
}
