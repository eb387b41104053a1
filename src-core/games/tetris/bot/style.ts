import type { Piece } from '../pieces.ts';
import type { Clear } from '../scoring.ts';
import type { Columns } from './columns.ts';

/** What the search wants. A line of play is worth the rewards of its moves and the outlook of its last stack. */
export interface Style {
  /** Whether it looks for tucks and spins, or only drops pieces from above. */
  tucks: boolean;
  /** `fullRows` is a mask of the rows that the piece filled. */
  reward(piece: Piece, clear: Clear, fullRows: number): number;
  outlook(columns: Columns, context: Context): number;
}

export interface Context {
  /** The height of the well. */
  ceiling: number;
  /** Rows of garbage on their way. */
  pending: number;
  /** The next four or spin will be back-to-back. */
  chained: boolean;
}
