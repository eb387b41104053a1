import type { GenericSchema } from 'valibot';
import type { Medal, Rung } from './awards.ts';
import type { Random } from './random.ts';
import type { SaveFormat } from './save-format.ts';

export const TICKS_PER_SECOND = 120;

/** All that rules may touch beyond their state. */
export interface World<Event> {
  readonly random: Random;
  /** The run's clock: ticks of active play, waiting included. */
  readonly tick: number;
  /** Reports a fact for pictures and sounds. Rules never wait for either. */
  emit(event: Event): void;
}

export interface Status {
  /** `waiting` for a person's or a bot's turn, `running` in real time, or `over`. */
  phase: 'waiting' | 'running' | 'over';
  /** In the unit of the mode's table. */
  score: number;
  /** While running: nothing but the clock will change before the next input, so nothing need be drawn. */
  still?: boolean;
  /** While waiting: the tick at which `Game.tick` must run once, as when a clock runs out. */
  wakeAt?: number;
  /** While waiting in a mode with two seats: the seat that it waits for. */
  toAct?: number;
  /** When over. The locale string `ending.<ending>` words it. */
  ending?: string;
  /** When over in a mode with two seats: the winning seat, absent in a draw. */
  winner?: number;
  /** When over: 1 to 3 stars, or bronze to gold. */
  grade?: number;
}

/** `player` owns the run; `second` is another named player or Guest. */
export type Seat = { kind: 'player' } | { kind: 'second' } | { kind: 'computer'; level: number; rating: number };

export interface Table {
  /** `wins` lists players by games won; the others list results. */
  order: 'high' | 'low' | 'wins';
  unit: 'points' | 'ticks' | 'metres' | 'moves' | 'wins';
  /** The endings that enter the table, when not all do. */
  endings?: readonly string[];
}

export interface Mode<Options, Rules = unknown> {
  id: string;
  /**
   * A row of named settings for each version of the rules, version 1 first. New runs take the last, and a recording
   * keeps its own. A released row never changes.
   */
  versions: readonly [Rules, ...Rules[]];
  options: GenericSchema<unknown, Options>;
  defaults: Options;
  /** Absent in a mode that keeps no results, such as practice. */
  table?: Table;
  /** For a mode with a table for each track, puzzle or field size: all their names, and which one options mean. */
  variants?: { all: readonly string[]; of(options: Options): string };
  /** Absent, or undefined, when one person plays alone. */
  seats?(options: Options): readonly [Seat, Seat] | undefined;
  /**
   * In a mode with seats: the same game between two people. `theirs` is what the second person would choose as the
   * player, and gives them what is each person's own, such as handling or a car.
   */
  forTwoPeople?(options: Options, theirs: Options): Options;
  /** In a mode with seats: the next game of a series, in which the other side breaks or moves first. */
  alternate?(options: Options): Options;
  /** The content follows from the options alone, so a chosen seed is no advantage, unless the computer plays too. */
  fixed?: boolean;
  /** Each variant has a solution. Once a player has had a hint for one, all their later runs of it are assisted. */
  puzzle?: boolean;
  /** Options that make a run assisted from its start, such as a bare position. */
  assisted?(options: Options): boolean;
}

/** A finished run, as medals and measures see it. */
export interface Finish<State, Options> {
  mode: string;
  options: Options;
  state: State;
  status: Status;
}

/** The rules of a game. State is plain data that `structuredClone` can copy, changed in place. */
export interface Game<State = unknown, Input = unknown, Event = unknown, Options = unknown, Rules = unknown> {
  id: string;
  /** `original` comes first. */
  modes: readonly Mode<Options, Rules>[];
  /** Inputs are JSON values. Those from disk or IPC pass this before `act` sees them. */
  input: GenericSchema<unknown, Input>;
  /** At least twelve, from a first success to mastery. */
  medals: readonly Medal<State, Options>[];
  /** The weakest rival first. */
  ladder: readonly Rung<State, Options>[];
  /** Figures of a finished run, the higher the better, that Statistics charts by week. The locale strings are `measure.<name>`. */
  measures?(finish: Finish<State, Options>): Record<string, number>;
  /** What the daily challenge plays. `personal` names the options that are each player's own, such as handling. */
  daily?: { mode: string; options: Options; personal?: readonly string[] };
  saveFormat?: SaveFormat<State>;

  /** `rules` is the mode's row for the recording's version. */
  start(options: Options, random: Random, mode: string, rules: Rules): State;
  /**
   * The seat that may give this input now, or undefined if none may. Without it, every input is seat 0's.
   * It is asked only during play: a recording holds no seats, and replays by `act` alone.
   */
  seatOf?(state: State, input: Input): number | undefined;
  /** For real-time games: the input that lets go of every control that a seat holds. Refused when it holds none. */
  release?(seat: number): Input;
  /** False: refused, with nothing changed, emitted or drawn from `world.random`. Never called once over. */
  act(state: State, input: Input, world: World<Event>): boolean;
  /** One fixed step while running, or the wake-up at `Status.wakeAt`. `world.tick` already counts it. */
  tick(state: State, world: World<Event>): void;
  /** Called on every tick, so it must be cheap. */
  status(state: State): Status;
  /**
   * The input behind End game. It must be accepted in any state that is not over, and end the run at once.
   * With `seat`, it is that seat's input. There is none when two people share the machine, and either may have asked.
   */
  giveUp(state: State, seat?: number): Input;
  /**
   * How many moves people (not bots) have made. Undo takes back the last: to just before it was made if the game
   * was waiting for it, and else to the end of the move before.
   */
  turn?(state: State): number;
  /**
   * In a `puzzle` mode: the options of a new run, given where the player's last run of that variant stood. It lets a
   * count of tries go on, so that starting again gives no first-try bonus back.
   */
  nextTry?(options: Options, last: State | undefined): Options;
}

export function findMode<Options>(game: { modes: readonly Mode<Options>[] }, id: string): Mode<Options> | undefined {
  return game.modes.find((mode) => mode.id === id);
}

/** The mode of a recording that has been parsed, or that this program made. */
export function modeOf<Options>(game: { id: string; modes: readonly Mode<Options>[] }, id: string): Mode<Options> {
  const mode = findMode(game, id);
  if (!mode) throw new Error(`${game.id} has no mode ${id}`);
  return mode;
}

/** Which of the mode's tables these options play for; empty when it has one. */
export function variantOf<Options>(mode: Mode<Options>, options: Options): string {
  return mode.variants?.of(options) ?? '';
}

export function isInMotion({ phase, still }: Status): boolean {
  return phase === 'running' && !still;
}

/** Whether a player who chose the seed could know what is to come. */
export function seedMatters<Options>(mode: Mode<Options>, options: Options): boolean {
  return !mode.fixed || (mode.seats?.(options)?.some(({ kind }) => kind === 'computer') ?? false);
}

export function ranks(mode: { table?: Table }, status: Status): boolean {
  if (!mode.table || status.phase !== 'over' || (mode.table.order === 'high' && status.score <= 0)) return false;
  return mode.table.endings?.includes(status.ending ?? '') ?? true;
}
