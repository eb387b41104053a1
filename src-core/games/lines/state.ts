import type { Ball, Field, Move } from './field.ts';

export const NEW_BALLS = 3;
/** The cell of a seedling that found no room. Its colour is still announced. */
export const NO_CELL = -1;
/** Moves allowed past a puzzle's par. Each costs one of the three stars. */
export const SPARE_MOVES = 2;

export interface Rules {
  colours: number;
  diagonals: boolean;
  /** After which moves new balls appear. */
  newBalls: 'always' | 'unless-cleared' | 'never';
  scoring: 'each-ball' | 'by-length';
  limitTicks?: number;
  /** In a puzzle, the fewest moves that clear the field. */
  par?: number;
}

export type Ending = 'full' | 'time' | 'solved' | 'out-of-moves' | 'stranded' | 'ended';

export interface FieldState extends Field {
  rules: Rules;
  /** The next balls. Their cells count as empty. */
  seedlings: Ball[];
  score: number;
  moves: number;
  /** Playing time that a loaded position brought with it. */
  earlierSeconds: number;
  ballsCleared: number;
  /** The most balls that vanished together. */
  bestClear: number;
  ending: Ending | null;
}

export interface DuelRules {
  /** The balls that are sent for a line of five, for each ball beyond five, and for each clearing move just before. */
  forLine: number;
  forExtraBall: number;
  forStreak: number;
  /** No more sent balls than this wait on a field. */
  mostWaiting: number;
  dealsPerExtraBall: number;
}

export interface DuelField extends FieldState {
  /** How many times it has had new seedlings since the start. */
  deals: number;
  /** How many of its latest moves have all cleared. */
  streak: number;
  sent: number;
  bestSent: number;
}

export interface DuelState {
  rules: DuelRules;
  seed: number;
  fields: [DuelField, DuelField];
  toMove: number;
  /** With one, the second seat is the computer's. */
  people: number;
  ending: 'filled' | 'resigned' | 'ended' | null;
  winner: number | null;
}

export type LinesState = FieldState | DuelState;

export function isDuel(state: LinesState): state is DuelState {
  return 'fields' in state;
}

/** One for each seat. */
export function fieldsOf(state: LinesState): readonly FieldState[] {
  return isDuel(state) ? state.fields : [state];
}

/** In a duel, `end` stops the game with no winner. */
export type LinesInput = Move | 'end' | { resign: 0 | 1 };

/** A move emits these in the order in which they are shown. In a duel, `seat` says on whose field. */
export type LinesEvent = { seat?: number } & (
  | { kind: 'moved'; path: number[]; colour: number }
  /** The first cell is the ball that completed the line. */
  | { kind: 'cleared'; cells: number[]; colour: number; points: number }
  | { kind: 'sprouted'; balls: Ball[] }
  | { kind: 'planted'; seedlings: Ball[] }
  /** The last `count` of the seedlings have come from the cell `from` of the other field. */
  | { kind: 'sent'; from: number; count: number; seedlings: Ball[] }
);

/** A game in progress without its history, as a bare data.dat holds it. */
export interface Position {
  cells: number[];
  seedlings: Ball[];
  score: number;
  seconds: number;
}

export interface LinesOptions {
  size?: number;
  /** Counted from 1. */
  puzzle?: number;
  position?: Position;
  /** In a duel: the computer's level, or 0 for a second person, and the seat that moves first. */
  bot?: number;
  first?: number;
}
