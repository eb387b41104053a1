import type { Position } from '../board.ts';
import type { Move } from '../moves.ts';
import type { RuleSetId } from '../rule-sets.ts';

/** A win in `n` plies scores `WIN - n`, and a won position of the tables in `n` plies scores `TABLE_WIN - n`. */
export const WIN = 8000;
export const TABLE_WIN = 7000;
/** Any score beyond this is a certain win. */
export const PROVEN = 6500;

/** All that the engine needs to know of a game. */
export interface Question {
  rules: RuleSetId;
  position: Position;
  /** The positions since the last capture or move of a man. */
  earlier: readonly Position[];
  /** The plies that each limit on endings has counted, as in `DrawCounters`. */
  counted?: readonly number[];
}

/** For the side to move. */
export interface Variation {
  /** A man is worth about 100. */
  score: number;
  /** A move and the play expected after it. Empty if there is no move. */
  line: Move[];
  /** Set only where it is certain. */
  result?: 'win' | 'draw' | 'loss';
}

/** The best variation, and how it was found. */
export interface Verdict extends Variation {
  depth: number;
  nodes: number;
  /** As many as were asked for, best first. */
  variations: Variation[];
}
