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

export interface LinesState extends Field {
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

export type LinesInput = Move | 'end';

/** A move emits these in the order in which they are shown. */
export type LinesEvent =
  | { kind: 'moved'; path: number[]; colour: number }
  /** The first cell is the ball that completed the line. */
  | { kind: 'cleared'; cells: number[]; colour: number; points: number }
  | { kind: 'sprouted'; balls: Ball[] }
  | { kind: 'planted'; seedlings: Ball[] };

/** A game in progress without its history, as a bare data.dat holds it. */
export interface Position {
  cells: number[];
  seedlings: Ball[];
  score: number;
  seconds: number;
}

/** Each mode has at most one of these. */
export interface LinesOptions {
  size?: number;
  /** Counted from 1. */
  puzzle?: number;
  position?: Position;
}
