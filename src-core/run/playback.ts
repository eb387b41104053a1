import { type Game, TICKS_PER_SECOND } from './game.ts';
import type { Recording, StampedInput } from './recording.ts';
import { Simulation, type Snapshot } from './simulation.ts';

/** A point in a recording. Several inputs can share a tick, so it also counts the inputs applied. */
export interface Moment {
  tick: number;
  inputCount: number;
}

const CHECKPOINT_TICKS = 2 * TICKS_PER_SECOND;
const CHECKPOINT_INPUTS = 64;
const MAX_CHECKPOINTS = 256;

export function isAfter(a: Moment, b: Moment): boolean {
  return a.tick > b.tick || a.inputCount > b.inputCount;
}

/** Plays a recording forwards and seeks in it, from copies of the state kept every few seconds. */
export class Playback<State = unknown, Input = unknown, Event = unknown, Options = unknown> {
  readonly recording: Recording<Input, Options>;
  protected readonly simulation: Simulation<State, Input, Event, Options>;
  protected checkpoints: (Snapshot<State> & Moment)[];
  /** How many of the recording's inputs have been applied. */
  inputCount = 0;
  /** Hears what happens during `playTo` and live play; seeking is silent. */
  onEvent: ((event: Event) => void) | undefined;
  private readonly pending: Event[] = [];

  /** Starts at tick 0. The recording is its own from here on. */
  constructor(game: Game<State, Input, Event, Options>, recording: Recording<Input, Options>) {
    this.recording = recording;
    this.simulation = new Simulation(game, recording);
    this.simulation.onEvent = (event) => {
      if (this.onEvent) this.pending.push(event);
    };
    this.checkpoints = [{ ...this.simulation.snapshot(), inputCount: 0 }];
  }

  get game() {
    return this.simulation.game;
  }

  /** A seek replaces this object, so read it afresh and do not keep it. */
  get state(): State {
    return this.simulation.state;
  }

  get status() {
    return this.simulation.status;
  }

  get tick(): number {
    return this.simulation.tick;
  }

  get now(): Moment {
    return { tick: this.tick, inputCount: this.inputCount };
  }

  get end(): Moment {
    return { tick: this.recording.ticks, inputCount: this.recording.inputs.length };
  }

  /** The recording up to the present moment, as a copy. */
  recordingSoFar(): Recording<Input, Options> {
    return { ...this.recording, inputs: this.recording.inputs.slice(0, this.inputCount), ticks: this.tick };
  }

  /** Plays forwards to `tick`, or to the recording's end, with events. */
  playTo(tick: number, inputCount = this.recording.inputs.length): void {
    const target = Math.min(tick, this.recording.ticks);
    while (this.inputCount < inputCount) {
      const next = this.recording.inputs[this.inputCount];
      if (!next || next[0] > target) break;
      this.stepTo(next[0]);
      if (!this.apply(next)) throw new Error(`Input ${this.inputCount} of a ${this.game.id} recording was refused`);
    }
    this.stepTo(target);
  }

  /** Jumps either way, silently. Without `inputCount`, every input stamped with `tick` is applied. */
  seek(tick: number, inputCount = this.recording.inputs.length): void {
    const target = { tick: Math.max(0, tick), inputCount };
    const checkpoint = this.checkpoints.findLast((candidate) => !isAfter(candidate, target));
    if (checkpoint && (isAfter(this.now, target) || isAfter(checkpoint, this.now))) {
      this.simulation.restore(checkpoint);
      this.inputCount = checkpoint.inputCount;
    }
    const listener = this.onEvent;
    this.onEvent = undefined;
    this.playTo(target.tick, inputCount);
    this.onEvent = listener;
  }

  protected stepTo(tick: number): void {
    for (;;) {
      const wasRunning = this.status.phase === 'running';
      if (!this.simulation.step(tick)) return;
      this.changed(undefined);
      if (wasRunning) this.keepCheckpoint();
      this.deliver();
    }
  }

  protected apply(stamped: StampedInput<Input>): boolean {
    const wasWaiting = this.status.phase === 'waiting';
    if (!this.simulation.act(stamped[1])) return false;
    this.recording.inputs[this.inputCount++] = stamped;
    this.changed(wasWaiting ? { tick: this.tick, inputCount: this.inputCount - 1 } : undefined);
    this.keepCheckpoint();
    this.deliver();
    return true;
  }

  /** Called after every step and input. `awaited` is the moment before an input that the game was waiting for. */
  protected changed(_awaited: Moment | undefined): void {}

  protected report(event: Event): void {
    this.onEvent?.(event);
  }

  /** Events wait until the step that made them is complete, so that listeners see a whole state. */
  private deliver(): void {
    if (this.pending.length === 0) return;
    for (const event of this.pending.splice(0)) this.report(event);
  }

  private keepCheckpoint(): void {
    const last = this.checkpoints.at(-1);
    if (last && this.tick < last.tick + CHECKPOINT_TICKS && this.inputCount < last.inputCount + CHECKPOINT_INPUTS)
      return;
    this.checkpoints.push({ ...this.simulation.snapshot(), inputCount: this.inputCount });
    if (this.checkpoints.length > MAX_CHECKPOINTS) {
      // Memory stays bounded: the older half thins out, and the recent past stays quick to rewind.
      this.checkpoints = this.checkpoints.filter((_, index) => index % 2 === 0 || index > MAX_CHECKPOINTS / 2);
    }
  }
}
