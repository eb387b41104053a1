import type { Cell } from '#core/games/tetris/pieces.ts';
import { EMPTY_CELL, letterAt, paintCell } from '#core/games/tetris/position.ts';
import { VISIBLE_ROWS, WIDTH } from '#core/games/tetris/stack.ts';
import type { Pointer } from '#input/pointer.ts';
import { type Layout, pointInWell } from '../model/layout.ts';

const STEPS: Record<string, Cell> = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };

function isInWell([x, y]: Cell): boolean {
  return x >= 0 && x < WIDTH && y >= 0 && y < VISIBLE_ROWS;
}

/** Turns the pointer and the menus' keys into changes of a field. */
export class Painter {
  field: string[] = [];
  /** A letter of `PAINT_LETTERS`. */
  brush = 'X';
  cursor: Cell = [4, 0];
  /** What the drag under way paints with. */
  private stroke: string | undefined;

  /** True if the pointer is over a cell. */
  onPointer(pointer: Pointer, layout: Layout): boolean {
    const point = pointInWell(layout, 0, pointer);
    const cell: Cell = [Math.floor(point.x), VISIBLE_ROWS - 1 - Math.floor(point.y)];
    if (pointer.buttons === 0) this.stroke = undefined;
    if (pointer.kind === 'leave' || !isInWell(cell)) return false;
    const from = pointer.kind === 'down' ? cell : this.cursor;
    this.cursor = cell;
    if (pointer.kind === 'down' && pointer.shift) this.fillRow();
    else if (pointer.kind === 'down') this.stroke = pointer.button === 2 ? EMPTY_CELL : this.toggled();
    if (this.stroke !== undefined) this.paintLine(from, cell, this.stroke);
    return true;
  }

  /** True if it took the key. At the well's edge an arrow is left to move the focus on. */
  onKey(code: string): boolean {
    const [x, y] = this.cursor;
    const step = STEPS[code];
    if (step && isInWell([x + step[0], y + step[1]])) this.cursor = [x + step[0], y + step[1]];
    else if (code === 'Enter' || code === 'Space') this.paint(x, y, this.toggled());
    else if (code === 'Home') this.fillRow();
    else return false;
    return true;
  }

  /** A cell that has the brush's colour already is emptied. */
  private toggled(): string {
    return letterAt(this.field, ...this.cursor) === this.brush ? EMPTY_CELL : this.brush;
  }

  /** All of the cursor's row but its own cell, as a row of garbage is. */
  private fillRow(): void {
    const [gap, y] = this.cursor;
    for (let x = 0; x < WIDTH; x++) this.paint(x, y, x === gap ? EMPTY_CELL : this.brush);
  }

  /** A quick hand crosses several cells between two events. */
  private paintLine([fromX, fromY]: Cell, [toX, toY]: Cell, letter: string): void {
    const steps = Math.max(1, Math.abs(toX - fromX), Math.abs(toY - fromY));
    const along = (from: number, to: number, step: number) => Math.round(from + ((to - from) * step) / steps);
    for (let step = 0; step <= steps; step++) this.paint(along(fromX, toX, step), along(fromY, toY, step), letter);
  }

  private paint(x: number, y: number, letter: string): void {
    if (letterAt(this.field, x, y) !== letter) this.field = paintCell(this.field, x, y, letter);
  }
}
