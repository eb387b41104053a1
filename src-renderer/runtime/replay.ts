import { TICKS_PER_SECOND } from '#core/run/game.ts';
import { Playback } from '#core/run/playback.ts';
import type { Recording } from '#core/run/recording.ts';
import { hasFocus } from '#input/focus.ts';
import type { Pointer } from '#input/pointer.ts';
import type { LoadedGame, View } from './game-module.ts';
import { type Cast, RunView } from './run-view.ts';

/** A replay keeps the player's pace, but skips all but this much of a long think. */
const LONGEST_WAIT_TICKS = 3 * TICKS_PER_SECOND;

/** A recording being watched: in the replay viewer, as a demo, or in a game's tool. It starts stopped at tick 0. */
export class Replay extends RunView {
  playing = false;
  speed = 1;
  onPointer: ((pointer: Pointer) => string | undefined) | undefined;
  /** The recording has been played to its end and its last animation is over. */
  onEnd: (() => void) | undefined;
  private ticks = 0;
  private waitingSince = 0;
  private readonly stopWatchingFocus: () => void;

  constructor(loaded: LoadedGame, recording: Recording, purpose: View['purpose'], cast: Cast) {
    super(loaded, new Playback(loaded.entry.game, recording), purpose, cast);
    this.listen();
    this.stopWatchingFocus = hasFocus.subscribe((focused) => focused || this.stop());
  }

  /** A stopped replay is not a paused game: its scene still animates a step, and hides nothing. */
  get paused(): boolean {
    return false;
  }

  /** How many of the recording's inputs have been applied. */
  get inputCount(): number {
    return this.source.inputCount;
  }

  get atEnd(): boolean {
    return this.tick >= this.recording.ticks && this.inputCount >= this.recording.inputs.length;
  }

  recordingSoFar(): Recording {
    return this.source.recordingSoFar();
  }

  /** Shows another recording of the same game in the same scene, at its start or its end. */
  load(recording: Recording, at: 'start' | 'end' = 'start'): void {
    this.source = new Playback(this.loaded.entry.game, recording);
    this.listen();
    this.seek(at === 'end' ? recording.ticks : 0, at === 'end' ? recording.inputs.length : 0);
  }

  play(): void {
    if (this.atEnd) this.seek(0, 0);
    this.playing = true;
    this.redraw();
  }

  stop(): void {
    this.playing = false;
    this.sound.hush();
    this.frames.refreshFollowers();
  }

  setSpeed(speed: number): void {
    this.speed = speed;
    this.frames.refreshFollowers();
  }

  /** Silent. Without `inputCount`, every input stamped with `tick` is applied. */
  seek(tick: number, inputCount?: number): void {
    this.source.seek(Math.round(tick), inputCount);
    this.reset();
    this.moved();
  }

  /** Jumps to just after the first `count` inputs. */
  seekToInput(count: number): void {
    this.seek(this.recording.inputs[count - 1]?.[0] ?? 0, count);
  }

  /** One input on or back while the game waits for one, and else a thirtieth of a second. Forwards, it animates. */
  step(direction: 1 | -1): void {
    this.stop();
    const byInput = this.status.phase !== 'running' && !this.loaded.entry.traits(this.mode, this.options).realTime;
    const ticks = TICKS_PER_SECOND / 30;
    if (direction < 0) {
      if (byInput) this.seekToInput(Math.max(0, this.inputCount - 1));
      else this.seek(this.tick - ticks);
      return;
    }
    if (byInput) this.source.playTo(this.nextInputTick, this.inputCount + 1);
    else this.source.playTo(this.tick + ticks);
    this.moved();
  }

  override close(): void {
    this.stopWatchingFocus();
    super.close();
  }

  protected get animates(): boolean {
    return hasFocus.peek() && (this.playing || this.status.phase !== 'running');
  }

  protected advance(_nowMs: number, deltaMs: number) {
    const gameMs = deltaMs * (this.playing ? this.speed : 1);
    if (this.playing && !this.atEnd) {
      const before = this.inputCount;
      this.ticks += (gameMs * TICKS_PER_SECOND) / 1000;
      if (this.status.phase !== 'waiting') this.waitingSince = this.ticks;
      else if (this.ticks > this.waitingSince + LONGEST_WAIT_TICKS)
        this.ticks = Math.max(this.ticks, this.nextInputTick);
      this.source.playTo(Math.floor(this.ticks));
      if (this.inputCount !== before) this.waitingSince = this.ticks;
    }
    if (this.atEnd && this.status.phase === 'running') this.finishPlaying();
    return { deltaMs: gameMs, alpha: this.atEnd ? 0 : this.ticks % 1, more: this.playing && !this.atEnd };
  }

  protected cameToRest(): void {
    this.finishPlaying();
  }

  protected pointer(pointer: Pointer): string | undefined {
    return this.onPointer?.(pointer);
  }

  private finishPlaying(): void {
    if (!this.playing) return;
    this.stop();
    queueMicrotask(() => this.onEnd?.());
  }

  private get nextInputTick(): number {
    return this.recording.inputs[this.inputCount]?.[0] ?? this.recording.ticks;
  }

  private listen(): void {
    this.source.onEvent = (event) => this.show(event);
  }

  private moved(): void {
    this.ticks = this.tick;
    this.waitingSince = this.tick;
    this.redraw();
  }
}
