import { EMPTY, type Field } from './field.ts';
import stored from './puzzles.json' with { type: 'json' };

export interface Puzzle extends Field {
  /** The fewest moves that clear the field. */
  par: number;
}

/** Rows are parted by spaces; a digit is a colour and a dot an empty cell. */
export function parseField(text: string): Field {
  const rows = text.trim().split(/\s+/);
  return { size: rows.length, cells: [...rows.join('')].map((mark) => (mark === '.' ? EMPTY : Number(mark))) };
}

/** Easiest first. `scripts/lines-puzzles.ts` generates them. */
export const PUZZLES: readonly Puzzle[] = stored.map(({ par, field }) => ({ par, ...parseField(field) }));
