import { columnOf, rowOf } from '#core/games/lines/field.ts';
import type { SceneSize } from '#graphics/stage.ts';

export interface Point {
  x: number;
  y: number;
}

const FRAME_SHARE = 0.045;
const CLOSE_UP = 1.35;

/** Where the tray and its cells lie, in CSS pixels that fall on whole device pixels. */
export class Layout {
  /** Cells along a side. */
  readonly size: number;
  readonly side: number;
  readonly cell: number;
  readonly frame: number;
  /** The tray's corner. */
  readonly left: number;
  readonly top: number;

  /** A `closeUp` is cropped by the picture, and large enough to cover it when tilted. */
  constructor(size: number, { width, height, resolution }: SceneSize, closeUp: boolean) {
    const snap = (length: number) => Math.floor(length * resolution) / resolution;
    const room = closeUp ? Math.max(width, height) * CLOSE_UP : Math.min(width, height);
    this.size = size;
    this.cell = snap((room * (1 - 2 * FRAME_SHARE)) / size);
    this.frame = snap((room - this.cell * size) / 2);
    this.side = this.cell * size + 2 * this.frame;
    this.left = snap((width - this.side) / 2);
    this.top = snap((height - this.side) / 2);
  }

  centreOf(cell: number): Point {
    return {
      x: this.left + this.frame + (columnOf(this.size, cell) + 0.5) * this.cell,
      y: this.top + this.frame + (rowOf(this.size, cell) + 0.5) * this.cell,
    };
  }

  cellAt({ x, y }: Point): number | undefined {
    const column = Math.floor((x - this.left - this.frame) / this.cell);
    const row = Math.floor((y - this.top - this.frame) / this.cell);
    return Math.min(column, row) >= 0 && Math.max(column, row) < this.size ? row * this.size + column : undefined;
  }
}

export function columnName(column: number): string {
  return String.fromCharCode('A'.charCodeAt(0) + column);
}

/** As the frame labels it: C2 is in the third column and the second row from the top. */
export function cellName(size: number, cell: number): string {
  return `${columnName(columnOf(size, cell))}${rowOf(size, cell) + 1}`;
}
