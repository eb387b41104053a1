import type { World } from '#core/run/game.ts';
import { type Laws, REAL_LAWS, SIMPLE_LAWS } from './physics/laws.ts';
import type { Hit } from './physics/simulate.ts';
import type { TableId } from './physics/table.ts';
import type { Attitude } from './physics/tumble.ts';
import type { Point } from './physics/vector.ts';

export type ModeId = 'original' | 'pro' | 'eight-ball' | 'nine-ball' | 'pyramid' | 'practice' | 'challenges';
export type Seat = 0 | 1;

export const PRACTICE_RACKS = ['eight-ball', 'nine-ball', 'pyramid'] as const;

export interface Options {
  rack?: (typeof PRACTICE_RACKS)[number];
  challenge?: string;
}

/** The cue ball's number; in pyramid, the coloured ball's. */
export const CUE_BALL = 0;
export const BALL_COUNT = 16;

export interface Ball extends Point {
  on: boolean;
  attitude: Attitude;
}

export interface Stroke {
  ball: number;
  /** A direction of any length. It is a vector because trigonometry differs between machines. */
  aim: Point;
  /** 0 to 1. */
  power: number;
  /** Where the tip strikes, in radii from the centre: x to the right and y up. */
  tip: Point;
  /** In 8-ball, the pocket called for the 8. */
  pocket?: number;
  /** In 9-ball. */
  pushOut?: boolean;
}

export type Input =
  | ({ type: 'shoot' } & Stroke)
  | ({ type: 'place'; ball: number } & Point)
  /** Takes a ball off the table: in practice, or as the penalty for a foul in pyramid. */
  | { type: 'take'; ball: number }
  /** Answers `State.question`: play the table as it lies, or not. */
  | { type: 'answer'; play: boolean }
  /** In practice, puts the balls back as they stood before the last shot. */
  | { type: 'again' }
  /** Without a seat, it is the player's at the table. */
  | { type: 'give-up'; seat?: Seat };

/** All that a shot's path follows from. It is never changed once made. */
export interface Shot {
  table: TableId;
  spin: boolean;
  balls: Ball[];
  tray: number[];
  stroke: Stroke;
}

export type Foul = 'scratch' | 'no-hit' | 'wrong-ball' | 'no-rail' | 'weak-break' | 'idle-shot';

/** Something to tell the players. The locale string `notice.<id>` words it. */
export interface Notice {
  id: string;
  bad?: boolean;
  /** Whom it is about. */
  seat?: Seat;
  values?: Record<string, number>;
}

export type Event =
  | { type: 'struck'; speed: number }
  | { type: 'hit'; hit: Hit; points: number }
  /** The balls have stopped and the rules have spoken, in `State.notices`. */
  | { type: 'settled'; capped: boolean }
  | { type: 'racked' }
  | { type: 'moved'; ball: number };

export interface State {
  mode: ModeId;
  options: Options;
  table: TableId;
  /** By number. While a shot rolls they stand as it found them: `pathOf(shot)` knows where they are. */
  balls: Ball[];
  /** Potted balls, in the order that they dropped. */
  tray: number[];
  /** The shot that is rolling, or else the last. */
  shot: Shot | null;
  /** How far the shot has got; null at rest. */
  roll: { ticks: number; hits: number } | null;
  /** Where a ball may be placed before the next shot. `house` is behind the head string. */
  inHand: 'house' | 'anywhere' | null;
  /** What the player must decide before the next shot. */
  question: 'weak-break' | 'push-out' | 'penalty' | null;
  notices: Notice[];
  moves: number;
  shots: number;
  pots: number;
  /** By seat; a game for one uses the first. */
  tallies: [Tally, Tally];
  /** The most object balls that one shot has potted. */
  bestShot: number;
  score: number;
  end: { ending: string; winner?: Seat; grade?: number } | null;
  levels: Levels;
  match: Match;
  attempt: Attempt;
}

/** How a player has shot. A good shot scores or keeps the turn. */
export interface Tally {
  shots: number;
  good: number;
  fouls: number;
  /** Good shots in a row. */
  run: number;
  longestRun: number;
}

/** For Original and Pro. */
interface Levels {
  level: number;
  lives: number;
  cleared: number;
  pottedThisShot: number;
}

/** For two players. */
interface Match {
  seat: Seat;
  breaking: boolean;
  /** In 8-ball, who has the solids; null while the table is open. */
  solids: Seat | null;
  mayPushOut: boolean;
  foulsInRow: [number, number];
  points: [number, number];
}

/** For challenges. */
interface Attempt {
  number: number;
  shots: number;
}

export type Context = World<Event>;

export function lawsOf(spin: boolean): Laws {
  return spin ? REAL_LAWS : SIMPLE_LAWS;
}

export function hasSpin(mode: string): boolean {
  return mode !== 'original';
}

export function otherSeat(seat: Seat): Seat {
  return seat === 0 ? 1 : 0;
}

/** The numbers of the balls on the table, in order. */
export function ballsOn(state: Pick<State, 'balls'>): number[] {
  return state.balls.flatMap((ball, number) => (ball.on ? [number] : []));
}

export function objectBallsOn(state: Pick<State, 'balls'>): number[] {
  return ballsOn(state).filter((number) => number !== CUE_BALL);
}
