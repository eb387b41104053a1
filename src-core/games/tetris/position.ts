import * as v from 'valibot';
import { at } from '#core/at.ts';
import { KIND_NAMES } from './pieces.ts';
import { emptyStack, heightOf, paintAt, type Stack, VISIBLE_ROWS, WIDTH } from './stack.ts';

export const MAX_QUEUE = 100;
export const EMPTY_CELL = '.';
/** By paint: the seven pieces, then rubble. */
export const PAINT_LETTERS = `${KIND_NAMES.join('')}X`;

const pieceLetters = (most: number) => v.pipe(v.string(), v.maxLength(most), v.regex(/^[IOTJLSZ]*$/));

/** A well as text, for set-ups and drills. */
export const positionSchema = v.object({
  /** Rows of `PAINT_LETTERS` and `EMPTY_CELL`, the bottom one last. */
  field: v.pipe(v.array(v.pipe(v.string(), v.regex(/^[IOTJLSZX.]{10}$/))), v.maxLength(VISIBLE_ROWS)),
  /** The falling piece first. */
  queue: pieceLetters(MAX_QUEUE),
  hold: pieceLetters(1),
});

export type Position = v.InferOutput<typeof positionSchema>;

export const EMPTY_POSITION: Position = { field: [], queue: '', hold: '' };

export function isSamePosition(a: Position, b: Position): boolean {
  return a.queue === b.queue && a.hold === b.hold && a.field.join() === b.field.join();
}

export function kindsOf(letters: string): number[] {
  return [...letters].map((letter) => PAINT_LETTERS.indexOf(letter));
}

export function lettersOf(kinds: readonly number[]): string {
  return kinds.map((kind) => PAINT_LETTERS[kind]).join('');
}

export function stackOfField(field: readonly string[]): Stack {
  const stack = emptyStack();
  for (const [y, row] of field.toReversed().entries()) {
    for (const [x, paint] of kindsOf(row).entries()) {
      if (paint < 0) continue;
      stack.rows[y] = at(stack.rows, y) | (1 << x);
      stack.paint[y] = at(stack.paint, y) | (paint << (3 * x));
    }
  }
  return stack;
}

/** Blocks above the well are left out. */
export function fieldOf({ rows, paint }: Stack): string[] {
  const rowText = (y: number) =>
    Array.from({ length: WIDTH }, (_, x) =>
      (at(rows, y) >> x) & 1 ? PAINT_LETTERS[paintAt(at(paint, y), x)] : EMPTY_CELL,
    ).join('');
  return Array.from({ length: Math.min(VISIBLE_ROWS, heightOf(rows)) }, (_, y) => rowText(y)).reverse();
}

export function letterAt(field: readonly string[], x: number, y: number): string {
  return field.at(-1 - y)?.[x] ?? EMPTY_CELL;
}

/** With `letter` in one cell, and no empty rows on top. */
export function paintCell(field: readonly string[], x: number, y: number, letter: string): string[] {
  const rows = Array.from({ length: VISIBLE_ROWS }, (_, row) => field.at(-1 - row) ?? EMPTY_CELL.repeat(WIDTH));
  rows[y] = at(rows, y).slice(0, x) + letter + at(rows, y).slice(x + 1);
  return fieldOf(stackOfField(rows.reverse()));
}
