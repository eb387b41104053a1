import type { Game } from './game.ts';
import { isAfter, type Moment, Playback } from './playback.ts';
import { MAX_TICKS, type Recording, type StampedInput } from './recording.ts';

interface Turn {
  /** `Game.turn` once it was made. */
  number: number;
  made: Moment;
  undoTo: Moment;
}

/** What an undo took away, with ticks counted from the moment that it went back to. */
interface Undone<Input> {
  inputs: StampedInput<Input>[];
  ticks: number;
}

/** A game being played: it always stands at the end of its recording, and extends or cuts it. */
export class Runner<State = unknown, Input = unknown, Event = unknown, Options = unknown> extends Playback<
  State,
  Input,
  Event,
  Options
> {
  private turns: Turn[] = [];
  private undone: Undone<Input>[] = [];
  private readonly firstTurn: number;
  private unsavedFrom: number;

  /** Resumes a recording by replaying it, and throws if it does not replay. */
  constructor(game: Game<State, Input, Event, Options>, recording: Recording<Input, Options>) {
    super(game, { ...recording, inputs: [...recording.inputs] });
    this.firstTurn = game.turn?.(this.state) ?? 0;
    this.seek(recording.ticks);
    this.unsavedFrom = this.inputCount;
  }

  act(input: Input): boolean {
    const accepted = this.apply([this.tick, input]);
    if (accepted) this.undone = [];
    return accepted;
  }

  advanceTo(tick: number): void {
    this.stepTo(Math.min(tick, MAX_TICKS));
    this.recording.ticks = this.tick;
  }

  get isOver(): boolean {
    return this.status.phase === 'over';
  }

  get canUndo(): boolean {
    return this.turns.length > 0;
  }

  get canRedo(): boolean {
    return this.undone.length > 0 && this.status.phase === 'waiting';
  }

  undo(): boolean {
    const target = this.turns.at(-1)?.undoTo;
    if (!target) return false;
    this.undone.push({
      inputs: this.recording.inputs.slice(target.inputCount).map(([tick, input]) => [tick - target.tick, input]),
      ticks: this.tick - target.tick,
    });
    this.cutTo(target);
    return true;
  }

  /** Makes the undone move again from the present tick. The random stream was undone too, so nothing is re-rolled. */
  redo(): boolean {
    const move = this.canRedo ? this.undone.pop() : undefined;
    if (!move) return false;
    const start = this.tick;
    const listener = this.onEvent;
    this.onEvent = undefined;
    for (const [tick, input] of move.inputs) {
      this.advanceTo(start + tick);
      if (!this.apply([this.tick, input])) break;
    }
    this.advanceTo(start + move.ticks);
    this.onEvent = listener;
    return true;
  }

  rewindTo(tick: number): void {
    this.undone = [];
    this.cutTo({ tick: Math.min(tick, this.tick), inputCount: this.inputCount });
  }

  /** What a store that was up to date at the last call must do: keep its first `keep` inputs and add these. */
  takeChanges(): { keep: number; inputs: StampedInput<Input>[]; ticks: number } {
    const keep = this.unsavedFrom;
    this.unsavedFrom = this.inputCount;
    return { keep, inputs: this.recording.inputs.slice(keep), ticks: this.recording.ticks };
  }

  protected override changed(awaited: Moment | undefined): void {
    const number = this.game.turn?.(this.state);
    const last = this.turns.at(-1);
    if (number === undefined || number <= (last?.number ?? this.firstTurn)) return;
    this.turns.push({ number, made: this.now, undoTo: awaited ?? last?.made ?? { tick: 0, inputCount: 0 } });
  }

  /** Goes back to a moment, and forgets all that came after it. */
  cutTo({ tick, inputCount }: Moment): void {
    this.seek(tick, inputCount);
    const now = this.now;
    this.recording.inputs.length = now.inputCount;
    this.recording.ticks = now.tick;
    this.unsavedFrom = Math.min(this.unsavedFrom, now.inputCount);
    this.checkpoints = this.checkpoints.filter((checkpoint) => !isAfter(checkpoint, now));
    this.turns = this.turns.filter((turn) => !isAfter(turn.made, now));
  }
}
