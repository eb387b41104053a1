import { count, type Position } from '../board.ts';

export interface Level {
  /** Elo, for rating players against it. */
  rating: number;
  depth?: number;
  /** The most that it favours one move over another for no reason, a man being 100. */
  whim: number;
  /** The share of moves that it makes without looking at the reply. */
  careless: number;
  /** It plays endings of up to this many pieces from the tables. */
  tablePieces: number;
}

/** The last has no depth: it searches for as long as it is given. */
export const LEVELS: readonly Level[] = [
  { rating: 600, depth: 1, whim: 85, careless: 0.5, tablePieces: 0 },
  { rating: 950, depth: 2, whim: 75, careless: 0.12, tablePieces: 0 },
  { rating: 1300, depth: 2, whim: 46, careless: 0.02, tablePieces: 4 },
  { rating: 1600, depth: 4, whim: 46, careless: 0, tablePieces: 4 },
  { rating: 1900, depth: 6, whim: 30, careless: 0, tablePieces: 5 },
  { rating: 2200, whim: 0, careless: 0, tablePieces: 5 },
];

export const TOP_LEVEL = LEVELS.length;

/** It plays on while it stands better, and on a full board unless it stands clearly worse. */
export function acceptsDraw(position: Position, ownScore: number): boolean {
  return ownScore <= (count(position.white | position.black) > 12 ? -60 : 15);
}
