import { signal } from '@preact/signals';
import { playCue } from '#audio/cues.ts';
import type { Finished } from '#core/host-api.ts';
import { GameClock } from '#core/match/clock.ts';
import { modeOf, TICKS_PER_SECOND } from '#core/run/game.ts';
import { Random } from '#core/run/random.ts';
import type { Runner } from '#core/run/runner.ts';
import { log } from '#host/host.ts';
import type { RunSaver } from '#host/run-saver.ts';
import { t } from '#i18n/text.ts';
import type { PadAxis } from '#input/actions.ts';
import { liveActions } from '#input/bindings.ts';
import { hasFocus } from '#input/focus.ts';
import { GameInput, UNBOUND } from '#input/game-input.ts';
import { readAxis } from '#input/gamepad.ts';
import { toast } from './announcer.ts';
import { Countdown } from './countdown.ts';
import type { Controls, Play, Pointer, Traits } from './game-module.ts';
import type { LoadedGame } from './load-game.ts';
import { Rewind } from './rewind.ts';
import { type Cast, RunView } from './run-view.ts';

/** `ready` waits for Enter before the first tick; `ending` lets the last animation play before the result. */
export type SessionPhase = 'ready' | 'countdown' | 'playing' | 'rewinding' | 'paused' | 'ending' | 'result';

/** The engine's actions that need a dialog or the host, which the screen carries out. */
export type Command = 'newGame' | 'restart' | 'save' | 'load';

/** Twice a second, so that with the write itself a crash costs less than one. */
const AUTOSAVE_TICKS = TICKS_PER_SECOND / 2;
/** Only the clock moves while a game waits with no time limit. */
const IDLE_AUTOSAVE_TICKS = 5 * TICKS_PER_SECOND;
const SHORTEST_ENDING_MS = 700;
const LONGEST_ENDING_MS = 3000;

/** A run being played: it joins the runner to real time, to the player's hands and to the store. */
export class Session extends RunView<Runner> implements Play {
  readonly phase = signal<SessionPhase>('paused');
  /** The host's word on the result, once it has it. */
  readonly finished = signal<Finished | undefined>(undefined);
  readonly countdown = new Countdown(() => this.begin());
  readonly traits: Traits;
  readonly controls: Controls;
  readonly input: GameInput;
  readonly saver: RunSaver;
  readonly toast = toast;
  readonly log = log;
  onCommand: (command: Command) => void = () => {};
  private readonly clock = new GameClock();
  private readonly rewind: Rewind;
  private savedTick = 0;
  private endedMs = 0;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private readonly stopWatchingFocus: () => void;

  constructor(loaded: LoadedGame, saver: RunSaver, cast: Cast) {
    super(loaded, saver.runner, 'play', cast);
    const { runner } = saver;
    this.saver = saver;
    this.traits = loaded.entry.traits(this.mode, this.options);
    this.rewind = new Rewind(runner, this.traits.realTime === true);
    this.input = new GameInput(() => liveActions(loaded.entry, this.mode, this.options), {
      action: (action, down, timeMs) => this.onAction(action, down, timeMs),
      stick: () => this.redraw(),
      interrupted: () => this.pause(),
    });
    this.controls = loaded.module.createControls(this, this.scene);
    runner.onEvent = (event) => {
      this.scene.onEvent(event);
      this.controls.onEvent?.(event);
      this.redraw();
    };
    this.stopWatchingFocus = hasFocus.subscribe((focused) => focused || this.pause());
    // The run may have ended in the instant before a crash. Its finish must follow its start to the host.
    if (this.isOver) setTimeout(() => this.end());
  }

  get paused(): boolean {
    const phase = this.phase.peek();
    return phase === 'ready' || phase === 'countdown' || phase === 'paused' || phase === 'rewinding';
  }

  get assisted(): boolean {
    return this.saver.assisted;
  }

  /** The mode keeps a table. */
  get isRanked(): boolean {
    return modeOf(this.source.game, this.mode).table !== undefined;
  }

  get isOver(): boolean {
    return this.status.phase === 'over';
  }

  /** Starts a new run in the way that its mode asks for. */
  open(): void {
    if (this.traits.opening === 'paused') this.phase.value = 'ready';
    else this.resume(this.traits.opening === 'countdown');
  }

  resume(countDown = this.traits.realTime === true && this.phase.peek() !== 'ready'): void {
    if (!this.paused || this.closed || this.isOver || !hasFocus.peek()) return;
    this.input.capture();
    if (!countDown) {
      this.begin();
      return;
    }
    this.phase.value = 'countdown';
    this.countdown.start();
    this.redraw();
  }

  pause(): void {
    const phase = this.phase.peek();
    if (this.closed || (phase !== 'playing' && phase !== 'countdown' && phase !== 'rewinding')) return;
    this.catchUp(performance.now());
    if (this.isOver) return;
    this.halt('paused');
    this.input.release();
    this.save();
  }

  /** Whether End game would give the other seat the win. */
  get givingUpLoses(): boolean {
    const { game } = this.source;
    const trial = structuredClone(this.state);
    game.act(trial, game.giveUp(trial), { random: new Random(0), tick: this.tick, emit: () => {} });
    return game.status(trial).winner !== undefined;
  }

  /** End game: the score so far is the result. */
  giveUp(): void {
    if (this.source.act(this.source.game.giveUp(this.state))) this.end();
  }

  act(input: unknown): boolean {
    if (this.phase.peek() !== 'playing') return false;
    const waited = !this.inMotion;
    // No frame has moved the clock while the game waited.
    if (waited) this.catchUp(performance.now());
    if (!this.source.act(input)) return false;
    if (this.isOver) this.end();
    else if (waited || !this.inMotion) this.save();
    this.redraw();
    return true;
  }

  assist(): void {
    if (this.assisted || this.isOver) return;
    this.saver.assisted = true;
    this.save();
    if (this.isRanked) toast(t('play.now-assisted'));
    this.refreshHud();
  }

  setPace(pace: number): void {
    this.clock.pace = pace;
  }

  isDown(action: string): boolean {
    return !this.paused && this.input.isDown(action);
  }

  axis(axis: PadAxis): number {
    return this.paused ? 0 : readAxis(axis);
  }

  override close(): void {
    if (this.closed) return;
    this.stopWatchingFocus();
    this.input.release();
    clearTimeout(this.timer);
    this.countdown.cancel();
    // A pause has saved already, and by now the run may be another session's.
    if (!this.isOver && this.phase.peek() !== 'paused') this.save();
    this.controls.suspend?.();
    this.controls.destroy?.();
    super.close();
  }

  protected override get animates(): boolean {
    return !this.paused && hasFocus.peek() && this.phase.peek() !== 'result';
  }

  protected advance(nowMs: number, deltaMs: number) {
    let more = false;
    if (this.phase.peek() === 'rewinding') {
      if (this.rewind.advance(nowMs)) this.jumped();
      more = true;
    } else if (this.phase.peek() === 'playing') {
      this.catchUp(nowMs);
      this.clock.framed(nowMs);
      const busy = !this.isOver && this.controls.update?.(deltaMs) === true;
      more = busy || this.inMotion;
      if (this.inMotion && this.tick >= this.savedTick + AUTOSAVE_TICKS) this.save();
    }
    return { deltaMs, alpha: this.status.phase === 'running' ? this.clock.ticks % 1 : 0, more };
  }

  protected override cameToRest(): void {
    if (this.phase.peek() === 'ending') this.showResultAfter(this.endedMs + SHORTEST_ENDING_MS - performance.now());
  }

  protected pointer(pointer: Pointer): string | undefined {
    return this.phase.peek() === 'playing' ? this.controls.onPointer?.(pointer) : undefined;
  }

  private get inMotion(): boolean {
    return this.status.phase === 'running' && !this.status.still;
  }

  private begin(): void {
    this.countdown.cancel();
    this.phase.value = 'playing';
    this.clock.start(performance.now(), this.tick + (this.clock.ticks % 1));
    this.letGo();
    this.controls.resume?.();
    this.input.pressAgain();
    this.beat();
    this.redraw();
  }

  /** Stops play, leaving no control held in the rules, the controls or the sound. */
  private halt(phase: SessionPhase): void {
    clearTimeout(this.timer);
    this.countdown.cancel();
    this.phase.value = phase;
    this.controls.suspend?.();
    this.letGo();
    this.sound.hush();
    this.redraw();
  }

  private letGo(): void {
    const { release } = this.source.game;
    if (release !== undefined) this.source.act(release);
  }

  private catchUp(nowMs: number): void {
    if (this.phase.peek() !== 'playing') return;
    const wasInMotion = this.inMotion;
    this.source.advanceTo(this.clock.read(nowMs, wasInMotion));
    if (this.isOver) this.end();
    else if (wasInMotion && !this.inMotion) this.save();
    else if (!wasInMotion && this.inMotion) this.redraw();
  }

  /** Keeps a waiting game's clock going without frames: once a second, in step with its time limit if it has one. */
  private beat(): void {
    clearTimeout(this.timer);
    this.catchUp(performance.now());
    if (this.phase.peek() !== 'playing') return;
    const { wakeAt } = this.status;
    if (!this.inMotion) {
      if (this.tick >= this.savedTick + (wakeAt === undefined ? IDLE_AUTOSAVE_TICKS : AUTOSAVE_TICKS)) this.save();
      this.refreshHud();
    }
    const into = (this.clock.ticks - ((wakeAt ?? 0) % TICKS_PER_SECOND) + TICKS_PER_SECOND) % TICKS_PER_SECOND;
    this.timer = setTimeout(() => this.beat(), ((TICKS_PER_SECOND - into + 1) * 1000) / TICKS_PER_SECOND);
  }

  private save(): void {
    this.savedTick = this.tick;
    this.saver.save();
  }

  private end(): void {
    if (this.endedMs > 0) return;
    this.endedMs = performance.now();
    void this.saver.finish().then((result) => {
      if (result.ok) this.finished.value = result.value;
    });
    this.halt('ending');
    this.input.release();
    this.showResultAfter(LONGEST_ENDING_MS);
  }

  private showResultAfter(ms: number): void {
    clearTimeout(this.timer);
    const left = this.endedMs + LONGEST_ENDING_MS - performance.now();
    this.timer = setTimeout(() => this.showResult(), Math.min(ms, left));
  }

  private showResult(): void {
    this.sound.hush();
    this.phase.value = 'result';
  }

  private jumped(): void {
    this.assist();
    this.scene.reset();
  }

  private travel(direction: 'undo' | 'redo'): void {
    // In a game of turns, a move that is still under way cannot be taken back.
    const midMove = this.status.phase === 'running' && !this.traits.realTime;
    if (midMove || !(direction === 'undo' ? this.source.canUndo : this.source.canRedo)) {
      playCue('refuse');
      return;
    }
    this.controls.suspend?.();
    this.source[direction]();
    playCue(direction);
    this.jumped();
    this.playOn();
  }

  private playOn(): void {
    if (this.isOver) {
      this.end();
      return;
    }
    this.begin();
    this.save();
  }

  private onAction(action: string, down: boolean, timeMs: number): void {
    const phase = this.phase.peek();
    if (action === 'menu' || (action === 'pause' && phase !== 'playing')) {
      if (down && phase === 'ready') this.phase.value = 'paused';
      else if (down) this.pause();
    } else if (action === 'restart') {
      if (down && !this.isOver) this.onCommand(action);
    } else if (phase === 'countdown') {
      if (down && this.input.isConfirming) this.begin();
      else if (down) this.input.keepForLater(action);
    } else if (phase === 'rewinding') {
      if (action === 'rewind' && !down) this.playOn();
      else if (down) this.input.keepForLater(action);
    } else if (phase === 'playing' && action !== UNBOUND) {
      this.catchUp(timeMs);
      if (!this.isOver) this.onPlayAction(action, down);
    }
  }

  private onPlayAction(action: string, down: boolean): void {
    if (action === 'undo' || action === 'redo') {
      if (down) this.travel(action);
    } else if (action === 'rewind') {
      if (!down) return;
      this.halt('rewinding');
      if (this.rewind.start()) this.jumped();
    } else if (action === 'newGame' || action === 'save' || action === 'load') {
      if (!down) return;
      this.save();
      this.onCommand(action);
    } else {
      this.controls.onAction(action, down);
      this.redraw();
    }
  }
}
