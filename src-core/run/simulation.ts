import { at } from '../at.ts';
import { ok, type Result, refuse } from '../result.ts';
import { type Game, modeOf, type Status, type World } from './game.ts';
import { Random } from './random.ts';
import type { Recording } from './recording.ts';

/** How a run starts. A recording is one; with no `rules`, the latest version is played. */
export interface Setup<Options> {
  mode: string;
  options: Options;
  seed: number;
  rules?: number;
}

export interface Snapshot<State> {
  state: State;
  randomWord: number;
  tick: number;
}

/** One game's state with its clock and random stream. It keeps no history: that is the runner's job. */
export class Simulation<State = unknown, Input = unknown, Event = unknown, Options = unknown> implements World<Event> {
  readonly game: Game<State, Input, Event, Options>;
  readonly random: Random;
  state: State;
  status: Status;
  tick = 0;
  onEvent: ((event: Event) => void) | undefined;

  constructor(game: Game<State, Input, Event, Options>, setup: Setup<Options>) {
    this.game = game;
    this.random = new Random(setup.seed);
    const { versions } = modeOf(game, setup.mode);
    const rules = at(versions, (setup.rules ?? versions.length) - 1);
    this.state = game.start(structuredClone(setup.options), this.random, setup.mode, structuredClone(rules));
    this.status = game.status(this.state);
  }

  emit(event: Event): void {
    this.onEvent?.(event);
  }

  act(input: Input): boolean {
    if (this.status.phase === 'over' || !this.game.act(this.state, input, this)) return false;
    this.status = this.game.status(this.state);
    return true;
  }

  /** Moves towards `target`: one tick while running, or a whole wait at once. False when it cannot move. */
  step(target: number): boolean {
    const { phase, wakeAt } = this.status;
    if (phase === 'over' || this.tick >= target) return false;
    if (phase === 'waiting' && (wakeAt === undefined || wakeAt > target)) {
      this.tick = target;
      return true;
    }
    this.tick = phase === 'waiting' ? Math.max(this.tick + 1, wakeAt ?? 0) : this.tick + 1;
    this.game.tick(this.state, this);
    this.status = this.game.status(this.state);
    return true;
  }

  /** The clock stops where the game ends. */
  advanceTo(target: number): void {
    while (this.step(target));
  }

  snapshot(): Snapshot<State> {
    return { state: structuredClone(this.state), randomWord: this.random.word, tick: this.tick };
  }

  restore(snapshot: Snapshot<State>): void {
    this.state = structuredClone(snapshot.state);
    this.random.word = snapshot.randomWord;
    this.tick = snapshot.tick;
    this.status = this.game.status(this.state);
  }
}

const STEPS_PER_SLICE = 500;

/** Replays a recording, yielding after each input and every few hundred ticks so that a caller can spread the work. */
export function* replayInSlices<State, Input, Event, Options>(
  game: Game<State, Input, Event, Options>,
  recording: Recording<Input, Options>,
): Generator<void, Result<Simulation<State, Input, Event, Options>>> {
  const simulation = new Simulation(game, recording);
  for (let index = 0; index <= recording.inputs.length; index++) {
    const stamped = recording.inputs[index];
    const target = stamped ? stamped[0] : recording.ticks;
    for (let steps = 1; simulation.step(target); steps++) {
      if (steps % STEPS_PER_SLICE === 0) yield;
    }
    if (simulation.tick !== target) return refuse('damaged-recording', { field: 'ticks' });
    if (stamped && !simulation.act(stamped[1])) return refuse('damaged-recording', { field: `inputs.${index}` });
    yield;
  }
  return ok(simulation);
}

/** Refuses a recording that holds an illegal input, or whose clock goes on past the game's end. */
export function replay<State, Input, Event, Options>(
  game: Game<State, Input, Event, Options>,
  recording: Recording<Input, Options>,
): Result<Simulation<State, Input, Event, Options>> {
  const slices = replayInSlices(game, recording);
  for (;;) {
    const slice = slices.next();
    if (slice.done) return slice.value;
  }
}
