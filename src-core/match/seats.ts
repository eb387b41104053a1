import type { Game, Seat, Status } from '../run/game.ts';
import type { Recording } from '../run/recording.ts';

/**
 * `ready` waits for Enter before the first tick, and `waiting` for a driver that holds play. `ending` lets the last
 * animation play before the result.
 */
export type Phase = 'ready' | 'waiting' | 'countdown' | 'playing' | 'rewinding' | 'paused' | 'ending' | 'result';

/** Plays one or more seats: the people at this machine, a bot, or a friend on another machine. */
export interface Driver<Event = unknown> {
  /** Play starts or goes on, after a pause or a jump of the state too. */
  resume?(): void;
  /** The game has begun to wait for one of this driver's seats, or play has gone on while it does. */
  takeTurn?(): void;
  onEvent?(event: Event): void;
  onPhase?(phase: Phase): void;
  /** An input was taken, or time has passed. */
  onChange?(): void;
  /** While true, play waits for this driver. It calls `Match.reconsider` when the answer changes. */
  holdsPlay?(): boolean;
  /** Once a frame during play, before drawing. True asks for another frame. */
  update?(deltaMs: number): boolean;
  /** Play stops, or the state is about to jump, or the run closes: forget held keys, cancel drags and searches. */
  suspend?(): void;
  destroy?(): void;
}

/** All that a driver has of the match. */
export interface SeatAccess<State = unknown, Input = unknown, Options = unknown> {
  /** Undo and rewind replace this object: read it afresh, and never change it. */
  readonly state: State;
  readonly status: Status;
  readonly tick: number;
  readonly recording: Recording<unknown, Options>;
  /** Applies an input now. Refused unless play is on, the input is one of this driver's seats', and it is legal. */
  give(input: Input): boolean;
}

/** The seat that may give this input now. */
export function seatOf<State, Input>(
  game: Pick<Game<State, Input>, 'seatOf'>,
  state: State,
  input: Input,
): number | undefined {
  return game.seatOf ? game.seatOf(state, input) : 0;
}

/** The numbers of the seats that people play. A solo mode has the one seat 0. */
export function peoplesSeats(seats: readonly Seat[] | undefined): number[] {
  return seats ? seats.flatMap(({ kind }, index) => (kind === 'computer' ? [] : [index])) : [0];
}

/** A person who played one seat on another machine. */
export interface Friend {
  name: string;
  seat: number;
}

/** Both machines store the same recording, so in each one's run the owner sits wherever the friend does not. */
export function seatsWith(friend: Friend | null, seats: readonly Seat[] | undefined): readonly Seat[] | undefined {
  return friend ? seats?.map((_, index) => ({ kind: index === friend.seat ? 'second' : 'player' })) : seats;
}

/** The rules score and grade for the seat that they call the player's. Between two machines, that may be the friend's. */
export function isOwnersScore(friend: Friend | null | undefined, seats: readonly Seat[] | undefined): boolean {
  return !friend || seats?.[friend.seat]?.kind !== 'player';
}

export interface SeatNames {
  player: string;
  second: string;
  computer(level: number): string;
}

/** A name for each seat, or in a solo mode the one player's. */
export function nameSeats(seats: readonly Seat[] | undefined, names: SeatNames): string[] {
  if (!seats) return [names.player];
  return seats.map((seat) => (seat.kind === 'computer' ? names.computer(seat.level) : names[seat.kind]));
}
