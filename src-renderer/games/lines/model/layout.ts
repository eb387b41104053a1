import { columnOf, rowOf } from '#core/games/lines/field.ts';
import type { SceneSize } from '#graphics/stage.ts';

export interface Point {
  x: number;
  y: number;
}

/** Where a tray and its cells lie, in CSS pixels that fall on whole device pixels. */
export interface Layout {
  /** Cells along a side. */
  size: number;
  side: number;
  cell: number;
  frame: number;
  /** The tray's corner. */
  left: number;
  top: number;
}

const FRAME_SHARE = 0.045;
const CLOSE_UP = 1.35;
/** The width of a duel's two trays and the gap between them, over their height. */
export const PAIR_ASPECT = 2.03;

/** A `closeUp` is cropped by the picture, and large enough to cover it when tilted. */
export function layOut(size: number, { width, height, resolution }: SceneSize, closeUp = false): Layout {
  const snap = (length: number) => Math.floor(length * resolution) / resolution;
  const room = closeUp ? Math.max(width, height) * CLOSE_UP : Math.min(width, height);
  const cell = snap((room * (1 - 2 * FRAME_SHARE)) / size);
  const frame = snap((room - cell * size) / 2);
  const side = cell * size + 2 * frame;
  return { size, side, cell, frame, left: snap((width - side) / 2), top: snap((height - side) / 2) };
}

/** `place` is 0 for the left tray of two, and 1 for the right. */
export function layOutPair(size: number, room: SceneSize, place: number): Layout {
  const layout = layOut(size, { ...room, width: room.width / PAIR_ASPECT });
  return { ...layout, left: (place * Math.floor((room.width - layout.side) * room.resolution)) / room.resolution };
}

export function centreOf(layout: Layout, cell: number): Point {
  return {
    x: layout.left + layout.frame + (columnOf(layout.size, cell) + 0.5) * layout.cell,
    y: layout.top + layout.frame + (rowOf(layout.size, cell) + 0.5) * layout.cell,
  };
}

export function cellAt({ size, cell, frame, left, top }: Layout, { x, y }: Point): number | undefined {
  const column = Math.floor((x - left - frame) / cell);
  const row = Math.floor((y - top - frame) / cell);
  return Math.min(column, row) >= 0 && Math.max(column, row) < size ? row * size + column : undefined;
}

export function columnName(column: number): string {
  return String.fromCharCode('A'.charCodeAt(0) + column);
}

/** As the frame labels it: C2 is in the third column and the second row from the top. */
export function cellName(size: number, cell: number): string {
  return `${columnName(columnOf(size, cell))}${rowOf(size, cell) + 1}`;
}
