export interface Level {
  /** Elo, for rating players against it. */
  rating: number;
  depth?: number;
  /** The most that it favours one move over another for no reason, a man being 100. */
  whim: number;
  /** The share of moves that it makes without looking at the reply. */
  careless: number;
  endings: boolean;
}

/** The last has no depth: it searches for as long as it is given. */
export const LEVELS: readonly Level[] = [
  { rating: 600, depth: 1, whim: 70, careless: 0.5, endings: false },
  { rating: 950, depth: 2, whim: 50, careless: 0.12, endings: false },
  { rating: 1300, depth: 3, whim: 36, careless: 0.02, endings: true },
  { rating: 1600, depth: 5, whim: 26, careless: 0, endings: true },
  { rating: 1900, depth: 8, whim: 14, careless: 0, endings: true },
  { rating: 2200, whim: 0, careless: 0, endings: true },
];

export const TOP_LEVEL = LEVELS.length;
