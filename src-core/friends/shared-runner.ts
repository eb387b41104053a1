import { seatOf } from '../match/seats.ts';
import { TICKS_PER_SECOND } from '../run/game.ts';
import { isAfter, type Moment, Playback } from '../run/playback.ts';
import { seedFromText } from '../run/random.ts';
import type { StampedInput } from '../run/recording.ts';
import { Runner } from '../run/runner.ts';

const CHECK_TICKS = 2 * TICKS_PER_SECOND;

interface SeatedInput {
  tick: number;
  seat: number;
  input: unknown;
}

/** `awaited` marks a turn that the game waited for. */
type AgreedInput = SeatedInput & { awaited: boolean };

/** The order on both machines: by tick, then by seat, then as they were given. */
const inOrder = (a: SeatedInput, b: SeatedInput) => a.tick - b.tick || a.seat - b.seat;

function withKeysSorted(_: string, value: unknown): unknown {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** The order of keys does not count, since what has passed through a schema on one machine has not on the other. */
export const digestOf = (value: unknown): number => seedFromText(JSON.stringify(value, withKeysSorted));

/**
 * A game shared with another machine. It runs ahead on this machine's inputs, and plays again from the last agreed
 * tick when the friend's arrive late. A tick is agreed once both clocks have passed it and all its inputs are here.
 */
export class SharedRunner extends Runner {
  /** The part that can no longer change. It alone is stored. */
  readonly agreed: Runner;
  readonly ownSeat: number;
  /** This machine's clock. Unlike `tick` it goes on past an end, which a late input may yet undo. */
  clockTick: number;
  /** The friend will stamp no more inputs before this tick. */
  friendUntil: number;
  /** Own inputs that the friend has not been sent. */
  unsent: StampedInput[] = [];
  /** Both machines have stored the ended game. */
  settled = false;
  /** The player gave up, and the friend was not told. */
  leftAlone = false;
  /** Hears the digest of the agreed state every two seconds. */
  onCheck: (tick: number, digest: number) => void = () => {};
  /** Something that was shown did not happen after all. */
  onMisprediction: () => void = () => {};
  /** Applied here, and not yet agreed. */
  private open: SeatedInput[] = [];
  /** The friend's, ahead of this machine's clock. */
  private early: SeatedInput[] = [];
  /** What has been reported since the agreed tick, so that playing again reports only what is new. */
  private reported: { moment: Moment; digest: number }[] = [];
  private reportedBefore: number[] = [];
  /** Kept up once it has been worked out, since that takes the whole game and the friend can ask for it. */
  private seated: AgreedInput[] | undefined;

  constructor(agreed: Runner, ownSeat: number) {
    super(agreed.game, agreed.recording);
    this.agreed = agreed;
    this.ownSeat = ownSeat;
    this.clockTick = this.agreedTick;
    this.friendUntil = this.agreedTick;
  }

  /** Every input before this tick is agreed. */
  get agreedTick(): number {
    return this.agreed.tick + (this.agreed.isOver ? 1 : 0);
  }

  override get isOver(): boolean {
    return this.settled;
  }

  override get canUndo(): boolean {
    return false;
  }

  /** How many inputs wait to be agreed. */
  get openInputs(): number {
    return this.open.length + this.early.length;
  }

  hasOpenInputFrom(tick: number): boolean {
    return this.open.some((given) => given.tick >= tick);
  }

  override act(input: unknown): boolean {
    if (seatOf(this.game, this.state, input) !== this.ownSeat || !super.act(input)) return false;
    this.open.push({ tick: this.tick, seat: this.ownSeat, input });
    this.unsent.push([this.tick, input]);
    return true;
  }

  /** They take effect at the next `advanceTo`. */
  addFriendsInputs(inputs: readonly StampedInput[], until: number): void {
    this.early.push(...inputs.map(([tick, input]) => ({ tick, seat: 1 - this.ownSeat, input })));
    this.friendUntil = until;
  }

  override advanceTo(tick: number): void {
    this.clockTick = Math.max(this.clockTick, tick);
    // Not those of the present tick: an answer to one must get a later stamp, or it could be ordered first.
    const due = takeBefore(this.early, this.clockTick);
    this.open.push(...due);
    if (due[0] && due[0].tick <= this.tick) this.playAgain();
    else this.playOn(due);
    this.agree();
  }

  /** The tick at which a seat last took a turn, among the agreed inputs. */
  lastTurnOf(seat: number): number | undefined {
    return this.agreedInputs().findLast((given) => given.seat === seat && given.awaited)?.tick;
  }

  /**
   * Forgets all that the friend did from `tick` on, so that they can send it again. This machine's own inputs are
   * kept and sent again too, unless the game is being taken back.
   */
  restartFrom(tick: number, keepOwn: boolean): void {
    const given = tick < this.agreedTick ? [...this.agreedInputs(), ...this.open] : this.open;
    this.open = keepOwn ? given.filter((each) => each.seat === this.ownSeat && each.tick >= tick) : [];
    if (tick < this.agreedTick) {
      this.agreed.cutTo({ tick, inputCount: this.agreed.recording.inputs.filter(([stamp]) => stamp < tick).length });
      this.seated?.splice(this.agreed.inputCount);
    }
    this.unsent = this.open.map((each) => [each.tick, each.input]);
    this.early = [];
    this.friendUntil = tick;
    this.clockTick = Math.max(tick, ...this.open.map((each) => each.tick + 1));
    this.playAgain();
  }

  /** Ends the game without the friend: as it was agreed to end, or else by giving up. */
  endAlone(): void {
    this.restartFrom(this.agreedTick, false);
    this.leftAlone = this.act(this.game.giveUp(this.state, this.ownSeat));
    this.addFriendsInputs([], this.clockTick + 1);
    this.advanceTo(this.friendUntil);
    this.settled = true;
  }

  protected override report(event: unknown): void {
    const digest = digestOf(event);
    const known = this.reportedBefore.indexOf(digest);
    this.reported.push({ moment: this.now, digest });
    if (known >= 0) this.reportedBefore.splice(known, 1);
    else super.report(event);
  }

  private playOn(inputs: readonly SeatedInput[]): void {
    for (const given of inputs) {
      super.advanceTo(given.tick);
      if (isAllowed(this, given)) super.act(given.input);
    }
    super.advanceTo(this.clockTick);
  }

  private playAgain(): void {
    this.reportedBefore = this.reported.splice(0).map(({ digest }) => digest);
    this.cutTo(this.agreed.now);
    this.playOn(this.open.sort(inOrder));
    if (this.reportedBefore.splice(0).length > 0) this.onMisprediction();
  }

  private agree(): void {
    const { agreed } = this;
    const until = Math.min(this.clockTick, this.friendUntil);
    for (const given of takeBefore(this.open.sort(inOrder), until)) {
      this.agreeUntil(given.tick);
      if (!isAllowed(agreed, given)) continue;
      const count = agreed.inputCount;
      const seated = describeInput(agreed, given.input, () => agreed.act(given.input));
      if (agreed.inputCount > count) this.seated?.push(seated);
    }
    this.agreeUntil(until);
    this.reported = this.reported.filter(({ moment }) => isAfter(moment, agreed.now));
  }

  private agreeUntil(tick: number): void {
    const { agreed } = this;
    while (agreed.tick < tick && !agreed.isOver) {
      const before = agreed.tick;
      agreed.advanceTo(Math.min(tick, before - (before % CHECK_TICKS) + CHECK_TICKS));
      if (agreed.tick === before) return;
      if (agreed.tick % CHECK_TICKS === 0) this.onCheck(agreed.tick, digestOf(agreed.state));
    }
  }

  /** A recording holds no seats, so they are found by playing it. */
  private agreedInputs(): AgreedInput[] {
    if (this.seated) return this.seated;
    const playback = new Playback(this.game, this.agreed.recording);
    this.seated = playback.recording.inputs.map(([tick, input], index) => {
      playback.playTo(tick, index);
      return describeInput(playback, input, () => playback.playTo(tick, index + 1));
    });
    return this.seated;
  }
}

function describeInput(playback: Playback, input: unknown, apply: () => void): AgreedInput {
  const { game, state, tick } = playback;
  const seat = seatOf(game, state, input) ?? -1;
  const [toAct, turn] = [playback.status.toAct, game.turn?.(state)];
  apply();
  return { tick, seat, input, awaited: toAct === seat && game.turn?.(state) !== turn };
}

function takeBefore(inputs: SeatedInput[], tick: number): SeatedInput[] {
  return inputs.splice(0, inputs.filter((given) => given.tick < tick).length);
}

/** Both machines drop an input that is not its sender's to give, as two honest ones that cross can be. */
function isAllowed(runner: Runner, { tick, seat, input }: SeatedInput): boolean {
  return runner.tick === tick && seatOf(runner.game, runner.state, input) === seat;
}
