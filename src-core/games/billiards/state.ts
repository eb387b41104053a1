import type { World } from '#core/run/game.ts';
import { type Laws, REAL_LAWS, SIMPLE_LAWS } from './physics/laws.ts';
import type { Hit } from './physics/simulate.ts';
import type { TableId } from './physics/table.ts';
import type { Attitude } from './physics/tumble.ts';
import type { Point } from './physics/vector.ts';
import type { Version } from './versions.ts';

export type ModeId =
  'original' | 'pro' | 'eight-ball' | 'nine-ball' | 'pyramid' | 'moscow' | 'neva' | 'practice' | 'challenges';
export type Seat = 0 | 1;

export const PRACTICE_RACKS = ['eight-ball', 'nine-ball', 'pyramid'] as const;

export interface Options {
  rack?: (typeof PRACTICE_RACKS)[number];
  challenge?: string;
  /** The try that a challenge starts on; the first when absent. */
  attempt?: number;
  /** In a game for two: the computer's level in the second seat, or a person when 0 or absent. */
  opponent?: number;
  /** The seed decides when absent. */
  breaker?: Seat;
  /** A start of this many balls for the first seat; below 0, for the second. */
  handicap?: number;
}

export const MAX_HANDICAP = 3;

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
  /** The sine of the cue's slope; level when absent. */
  raise?: number;
  /** In 8-ball, the pocket called for the 8. */
  pocket?: number;
  /** In 9-ball. */
  pushOut?: boolean;
}

export type Input =
  | ({ type: 'shoot' } & Stroke)
  | ({ type: 'place'; ball: number } & Point)
  /** Takes a ball off the table: in practice, or for a point in pyramid. */
  | { type: 'take'; ball: number }
  /** Answers `State.question`: play the table as it lies, or not. */
  | { type: 'answer'; play: boolean }
  /** In practice, puts the balls back as they stood before the last shot. */
  | { type: 'again' }
  /** Without a seat, it is the player's at the table. */
  | { type: 'give-up'; seat?: Seat };

/** `house` is behind the head string, and `far-house` the same quarter at the other end. */
export type InHand = 'house' | 'far-house' | 'anywhere' | null;

/** All that a shot's path and its verdict follow from. It is never changed once made. */
export interface Shot {
  table: TableId;
  spin: boolean;
  realCue: boolean;
  /** Where the ball could be placed for it, unless it is the break. */
  inHand: InHand;
  balls: Ball[];
  tray: number[];
  stroke: Stroke;
}

export type Foul =
  'scratch' | 'no-hit' | 'wrong-ball' | 'no-rail' | 'weak-break' | 'idle-shot' | 'in-house' | 'in-off-from-hand';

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
  rules: Version;
  table: TableId;
  /** By number. While a shot rolls they stand as it found them: `pathOf(shot)` knows where they are. */
  balls: Ball[];
  /** Potted balls, in the order that they dropped. */
  tray: number[];
  /** The shot that is rolling, or else the last. */
  shot: Shot | null;
  /** How far the shot has got, and what it has scored; null at rest. */
  roll: { ticks: number; hits: number; points: number } | null;
  /** Where a ball may be placed before the next shot. */
  inHand: InHand;
  /** What the player must decide before the next shot. `penalty` and `in-off` ask for a ball to take off. */
  question: 'weak-break' | 'push-out' | 'cleared' | 'penalty' | 'in-off' | null;
  notices: Notice[];
  moves: number;
  /** Those of them that the computer made. */
  computerMoves: number;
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

/** How a player has shot. A good shot scores any points or keeps the turn. */
export interface Tally {
  shots: number;
  good: number;
  fouls: number;
  /** Legal pots in a row. */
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
export function ballsOn({ balls }: Pick<State, 'balls'>): number[] {
  const numbers: number[] = [];
  for (let number = 0; number < balls.length; number++) if (balls[number]?.on) numbers.push(number);
  return numbers;
}

export function objectBallsOn(state: Pick<State, 'balls'>): number[] {
  return ballsOn(state).filter((number) => number !== CUE_BALL);
}
