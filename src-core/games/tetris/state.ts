import * as v from 'valibot';
import type { World } from '#core/run/game.ts';
import type { Goal, Verdict } from './drills/goals.ts';
import type { FinesseKey } from './finesse.ts';
import type { Handling } from './options.ts';
import type { Piece } from './pieces.ts';
import { type Position, positionSchema } from './position.ts';
import type { ModeId, Rules } from './rules.ts';
import type { Clear } from './scoring.ts';
import type { ClearedRow, Spin, Stack } from './stack.ts';

export type Ending = 'topped-out' | 'complete' | 'time-up' | 'won' | 'draw' | 'given-up' | 'resigned' | Verdict;

export const HELD_KEYS = ['left', 'right', 'soft'] as const;
export const COMMANDS = [
  ...HELD_KEYS,
  'left-up',
  'right-up',
  'soft-up',
  'cw',
  'ccw',
  'flip',
  'drop',
  'hold',
  // The direction that is held has been down since before play began, and repeats at once.
  'charge',
  // The mouse steers the falling piece, by taps that finesse must not count.
  'mouse',
] as const;
export type HeldKey = (typeof HELD_KEYS)[number];
export type Command = (typeof COMMANDS)[number];
export type SeatIndex = 0 | 1;

export const inputSchema = v.union([
  v.strictTuple([v.picklist([0, 1]), v.picklist([...COMMANDS, 'release', 'resign'])]),
  // Practice: a new set-up, or the last one again.
  v.strictTuple([v.literal(0), v.union([positionSchema, v.literal('retry')])]),
  // No seat's own: End game for two people at one machine, and the release of both wells in recordings of 0.1.0.
  v.picklist(['release', 'give-up']),
]);
export type Input = v.InferOutput<typeof inputSchema>;

/** The piece in play, with all that is forgotten when it locks. */
export interface Falling {
  piece: Piece;
  /** The part of a row that it has fallen since its last step down. */
  fall: number;
  restTicks: number;
  /** Moves made since it first rested at its lowest row; -1 until it has. */
  resets: number;
  lowestRow: number;
  /** What its last motion makes of it. */
  spin: Spin;
  /** What dropping it has scored, which the finesse drill takes back with the piece. */
  points: number;
  /** Presses of left, right and the turns. A half turn counts as two. */
  presses: number;
  /** It was moved along the stack, so the shortest keys through open air say nothing about it. */
  slid: boolean;
  byMouse: boolean;
}

interface Garbage {
  rows: number;
  gap: number;
  /** The tick from which it may rise. */
  dueAt: number;
}

export interface Tally {
  pieces: number;
  mousePieces: number;
  keys: number;
  rows: number;
  /** Rows of garbage earned, whether they were sent or cancelled others. */
  attack: number;
  faults: number;
  /** How often one, two, three and four rows went at once. */
  clears: number[];
  spins: number;
  minis: number;
  perfects: number;
  bestCombo: number;
  bestChain: number;
}

/** One player's side of the game. */
export interface Well {
  seat: SeatIndex;
  handling: Handling;
  stack: Stack;
  falling: Falling;
  /** At least the previews, soonest first. In a drill, all that is left. */
  queue: number[];
  /** The state of this well's own stream of pieces, so that two wells get the same ones at any pace. */
  dealWord: number;
  held: number | null;
  canHold: boolean;
  down: Record<HeldKey, boolean>;
  /** The direction that repeats: the later of those held. */
  direction: -1 | 0 | 1;
  /** Until the next repeat, in thirds of a millisecond, of which a tick is a whole number. */
  repeatIn: number;
  /** A hard drop is refused before this tick. */
  dropFrom: number;
  level: number;
  rowsPerTick: number;
  score: number;
  /** Clears in a row, less one; -1 when the last piece cleared nothing. */
  combo: number;
  /** Fours and spins in a row, less one; -1 when the chain is broken. */
  chain: number;
  garbage: Garbage[];
  /** The state of this well's own stream of gaps in garbage. */
  gapWord: number;
  lastGap: number;
  /** Dig: the rows that have not yet been queued to rise. */
  buriedRows: number;
  /** How many of `HANDICAP_STEPS` parts of each row of attack are not sent. */
  handicap: number;
  unsentParts: number;
  /** The tick at which each row that counts towards the goal was cleared. */
  goalTicks: number[];
  /** In the finesse drill: where the last try landed, and the shortest keys to get there. */
  lesson: { target: Piece; keys: readonly FinesseKey[]; used: number } | null;
  tally: Tally;
  out: boolean;
}

export interface State {
  mode: ModeId;
  rules: Rules;
  /** The strength of the bot in the second seat, or 0. */
  bot: number;
  /** What the wells started from, or Practice's last set-up. */
  origin: { position: Position; dealWord: number };
  /** How often Practice has been set up or retried. */
  setUps: number;
  /** Null outside the drills. */
  goal: Goal | Verdict | null;
  ticks: number;
  wells: [Well] | [Well, Well];
  ending: Ending | null;
  winner: SeatIndex | null;
}

export type Event = { seat: SeatIndex } & (
  | { type: 'shift' | 'step' | 'hold' | 'fault' | 'wipe' | 'set-up' }
  | { type: 'turn'; spin: Spin }
  | { type: 'drop'; piece: Piece; rows: number }
  | { type: 'lock'; piece: Piece; cleared: ClearedRow[]; clear: Clear; cancelled: number; sent: number }
  | { type: 'rise'; rows: number }
  | { type: 'level'; level: number }
  | { type: 'over'; ending: Ending }
);

export type TetrisWorld = World<Event>;

export function isBot(state: State, seat: SeatIndex): boolean {
  return seat === 1 && state.bot > 0;
}
