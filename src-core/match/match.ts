import { isInMotion, TICKS_PER_SECOND } from '../run/game.ts';
import { Random } from '../run/random.ts';
import { MAX_TICKS } from '../run/recording.ts';
import type { Runner } from '../run/runner.ts';
import { GameClock } from './clock.ts';
import { Rewind } from './rewind.ts';
import { type Driver, type Phase, type SeatAccess, seatOf } from './seats.ts';
import { type Time, Timer } from './timer.ts';

export type MatchEvent =
  | { kind: 'phase'; phase: Phase }
  /** The countdown's number; 0 starts play. */
  | { kind: 'count'; count: number }
  /** The rules reported something. */
  | { kind: 'game'; event: unknown }
  /** A seat's driver gave an input, and it was taken. */
  | { kind: 'input'; seat: number }
  /** An input was taken or the game moved, so the picture is out of date. */
  | { kind: 'changed' }
  /** Only the clock has moved. */
  | { kind: 'clock' }
  /** Undo, redo or rewind replaced the state. */
  | { kind: 'jumped' }
  | { kind: 'cue'; cue: 'undo' | 'redo' | 'refuse' };

/** From here on the clock stands while the game waits, so that waiting cannot use up a recording's length. */
const MAX_IDLE_TICKS = MAX_TICKS / 2;
const COUNT_FROM = 3;
const COUNT_MS = 500;
const SHORTEST_ENDING_MS = 700;
const LONGEST_ENDING_MS = 3000;

/** A run being played: its phase, its clock, and which driver may give which input. */
export class Match {
  readonly runner: Runner;
  phase: Phase = 'paused';
  readonly clock: GameClock;
  /** Resumes with a countdown, and rewinds by time instead of by move. */
  private readonly realTime: boolean;
  private readonly time: Time;
  private readonly tell: (event: MatchEvent) => void;
  private readonly timer: Timer;
  private readonly rewind: Rewind;
  private readonly drivers: { driver: Driver; seats: readonly number[] }[] = [];
  /** The input count at which a driver was last told of its turn. */
  private turnAt: number | undefined;
  private endedMs = 0;

  constructor(
    runner: Runner,
    realTime: boolean,
    time: Time,
    tell: (event: MatchEvent) => void,
    clock = new GameClock(),
  ) {
    this.clock = clock;
    this.runner = runner;
    this.realTime = realTime;
    this.time = time;
    this.tell = tell;
    this.timer = new Timer(time);
    this.rewind = new Rewind(runner, realTime, () => tell({ kind: 'cue', cue: 'undo' }));
    runner.onEvent = (event) => {
      tell({ kind: 'game', event });
      for (const { driver } of this.drivers) driver.onEvent?.(event);
    };
  }

  get isOver(): boolean {
    return this.runner.isOver;
  }

  /** Play has not begun or is held, and can go on. */
  get isHeld(): boolean {
    return this.phase !== 'playing' && this.phase !== 'ending' && this.phase !== 'result';
  }

  /** Gives these seats to the driver that `create` makes. */
  seat<Made extends Driver>(seats: readonly number[], create: (access: SeatAccess) => Made): Made {
    const { runner } = this;
    const driver = create({
      get state() {
        return runner.state;
      },
      get status() {
        return runner.status;
      },
      get tick() {
        return runner.tick;
      },
      recording: runner.recording,
      give: (input) => this.give(seats, input),
    });
    this.drivers.push({ driver, seats });
    return driver;
  }

  /** Shows the first picture of a new run, and waits for `resume`. */
  wait(): void {
    this.enter('ready');
  }

  resume(countDown = this.realTime && this.phase !== 'ready'): void {
    if (!this.isHeld) return;
    // The run may have ended in the instant before a crash.
    if (this.isOver) this.end();
    else if (this.isAwaited) this.enter('waiting');
    else if (!countDown && !(this.realTime && this.isShared)) this.begin();
    else if (this.phase !== 'countdown') this.countFrom(COUNT_FROM);
  }

  /** Holds play, or lets it go on, as the drivers now say. */
  reconsider(): void {
    if (this.phase === 'waiting') this.resume();
    else if (this.isAwaited && (this.phase === 'playing' || this.phase === 'countdown')) this.halt('waiting');
  }

  pause(): void {
    this.moveClock();
    if (this.phase !== 'paused' && !this.isOver) this.halt('paused');
  }

  /** Whether End game would make one seat the winner. */
  givingUpLoses(seat: number | undefined): boolean {
    const { game, state, tick } = this.runner;
    const trial = structuredClone(state);
    game.act(trial, game.giveUp(trial, seat), { random: new Random(0), tick, emit: () => {} });
    return game.status(trial).winner !== undefined;
  }

  /** End game: the score so far is the result. */
  giveUp(seat: number | undefined): void {
    if (this.runner.act(this.runner.game.giveUp(this.runner.state, seat))) this.refresh();
  }

  travel(direction: 'undo' | 'redo'): void {
    const { runner } = this;
    // In a game of turns, a move that is still under way cannot be taken back.
    const midMove = runner.status.phase === 'running' && !this.realTime;
    const possible = this.phase === 'playing' && !midMove && (direction === 'undo' ? runner.canUndo : runner.canRedo);
    this.tell({ kind: 'cue', cue: possible ? direction : 'refuse' });
    if (!possible) return;
    this.suspendDrivers();
    runner[direction]();
    this.tell({ kind: 'jumped' });
    if (this.isOver) this.end();
    else this.begin();
  }

  /** Runs backwards, frame by frame, until `resume`. */
  startRewinding(): void {
    if (this.phase !== 'playing') return;
    this.halt('rewinding');
    if (this.rewind.start(this.time.nowMs())) this.tell({ kind: 'jumped' });
  }

  /** Moves the match to a frame's time. True if it needs the next frame. */
  frame(nowMs: number, deltaMs: number): boolean {
    if (this.phase === 'rewinding') {
      if (this.rewind.advance(nowMs)) this.tell({ kind: 'jumped' });
      return true;
    }
    this.catchUp(nowMs);
    if (this.phase !== 'playing') return false;
    this.clock.framed(nowMs);
    const busy = this.drivers.map(({ driver }) => !this.isOver && driver.update?.(deltaMs));
    return busy.includes(true) || isInMotion(this.runner.status);
  }

  /** Moves the game to `nowMs`. A key event calls it with its own time stamp, so that inputs keep their spacing. */
  catchUp(nowMs: number): void {
    if (this.phase !== 'playing') return;
    const { runner } = this;
    const [wasInMotion, inputCount] = [isInMotion(runner.status), runner.inputCount];
    const isIdle = !wasInMotion && runner.status.wakeAt === undefined;
    runner.advanceTo(this.clock.read(nowMs, wasInMotion, isIdle ? MAX_IDLE_TICKS : undefined));
    if (wasInMotion || isInMotion(runner.status) || runner.status.phase === 'over' || runner.inputCount !== inputCount)
      this.refresh();
  }

  moveClock(): void {
    this.catchUp(this.time.nowMs());
  }

  /** Acts on a change to the run: ends the match, or tells its listener and drivers. */
  refresh(): void {
    if (this.isOver) {
      this.end();
      return;
    }
    this.tell({ kind: 'changed' });
    this.afterChange();
  }

  /** The last animation is over, so the result need not wait for it. */
  pictureSettled(): void {
    if (this.phase === 'ending') this.showResultAt(this.endedMs + SHORTEST_ENDING_MS);
  }

  close(): void {
    this.timer.cancel();
    if (this.phase !== 'result') this.phase = 'paused';
    this.suspendDrivers();
    for (const { driver } of this.drivers.splice(0)) driver.destroy?.();
  }

  private give(seats: readonly number[], input: unknown): boolean {
    const { runner } = this;
    // No frame has moved the clock while the game waited.
    if (!isInMotion(runner.status)) this.moveClock();
    if (this.phase !== 'playing') return false;
    const seat = seatOf(runner.game, runner.state, input);
    if (seat === undefined || !seats.includes(seat) || !runner.act(input)) return false;
    this.tell({ kind: 'input', seat });
    this.refresh();
    return true;
  }

  /** Another machine counts down too, so neither may skip it. */
  private get isShared(): boolean {
    return this.drivers.some(({ driver }) => driver.holdsPlay);
  }

  private get isAwaited(): boolean {
    return this.drivers.some(({ driver }) => driver.holdsPlay?.());
  }

  private afterChange(): void {
    for (const { driver } of this.drivers) driver.onChange?.();
    const { status, inputCount } = this.runner;
    if (status.phase !== 'waiting') this.turnAt = undefined;
    if (status.phase !== 'waiting' || this.phase !== 'playing' || this.turnAt === inputCount) return;
    this.turnAt = inputCount;
    this.drivers.find(({ seats }) => seats.includes(status.toAct ?? 0))?.driver.takeTurn?.();
  }

  private enter(phase: Phase): void {
    this.timer.cancel();
    this.phase = phase;
    this.tell({ kind: 'phase', phase });
    for (const { driver } of this.drivers) driver.onPhase?.(phase);
  }

  private countFrom(count: number): void {
    if (this.phase !== 'countdown') this.enter('countdown');
    this.tell({ kind: 'count', count });
    if (count > 0) this.timer.set(COUNT_MS, () => this.countFrom(count - 1));
    else this.begin();
  }

  private begin(): void {
    this.clock.start(this.time.nowMs(), this.runner.tick + (this.clock.ticks % 1));
    this.releaseControls();
    this.enter('playing');
    this.turnAt = undefined;
    for (const { driver } of this.drivers) driver.resume?.();
    this.keepTime();
  }

  /** Stops play, leaving no control held in the rules or the drivers. */
  private halt(phase: Phase): void {
    this.phase = phase;
    this.suspendDrivers();
    this.releaseControls();
    this.enter(phase);
  }

  private suspendDrivers(): void {
    for (const { driver } of this.drivers) driver.suspend?.();
  }

  private releaseControls(): void {
    const { game } = this.runner;
    if (game.release)
      for (const seat of this.drivers.flatMap(({ seats }) => seats)) this.runner.act(game.release(seat));
  }

  /** Keeps a waiting game's clock going without frames: once a second, in step with its time limit if it has one. */
  private keepTime(): void {
    this.moveClock();
    if (this.phase !== 'playing') return;
    const { status } = this.runner;
    const into = (this.clock.ticks - ((status.wakeAt ?? 0) % TICKS_PER_SECOND) + TICKS_PER_SECOND) % TICKS_PER_SECOND;
    this.timer.set(((TICKS_PER_SECOND - into + 1) * 1000) / TICKS_PER_SECOND, () => this.keepTime());
    if (!isInMotion(status)) this.tell({ kind: 'clock' });
    this.afterChange();
  }

  private end(): void {
    if (this.phase === 'ending' || this.phase === 'result') return;
    this.endedMs = this.time.nowMs();
    this.halt('ending');
    this.showResultAt(this.endedMs + LONGEST_ENDING_MS);
  }

  private showResultAt(atMs: number): void {
    this.timer.set(atMs - this.time.nowMs(), () => this.enter('result'));
  }
}
