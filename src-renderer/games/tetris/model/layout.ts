import { at } from '#core/at.ts';
import { VISIBLE_ROWS, WIDTH } from '#core/games/tetris/stack.ts';
import type { SeatIndex, State } from '#core/games/tetris/state.ts';
import type { SceneSize } from '#graphics/stage.ts';

// Lengths are in cells.
/** Open air above the well, where modern pieces enter. */
const HEADROOM = 1.6;
export const PLINTH = 0.9;
export const WALL = 0.5;
export const TRAY_GAP = 0.3;
export const TRAY_TITLE = 1.1;
const TRAY = 4.3;
/** The Original's panels stand in the columns of its trays. */
const ORIGINAL_TRAY = 8;
const BETWEEN_RIGS = 1;
const HEIGHT = HEADROOM + VISIBLE_ROWS + PLINTH + 0.2;

interface Point {
  x: number;
  y: number;
}

/** Where the wells stand, in device pixels, so that every block lies on whole ones. */
export interface Layout {
  resolution: number;
  cell: number;
  /** The width in cells of the hold and next trays; 0 when they are left out. */
  tray: number;
  /** By seat, the top left corner of each well's inside. */
  origins: Point[];
}

function rigWidth(tray: number): number {
  return WIDTH + 2 * (WALL + TRAY_GAP + tray);
}

function trayOf(state: State): number {
  return state.mode === 'original' ? ORIGINAL_TRAY : TRAY;
}

function widthOf(wells: number, tray: number): number {
  return wells * (rigWidth(tray) + BETWEEN_RIGS) - BETWEEN_RIGS + 0.2;
}

export function aspectOf(state: State): number {
  return widthOf(state.wells.length, trayOf(state)) / HEIGHT;
}

/** A `cropped` layout has no trays, and fills the width from the floor up. One's own well stands on the left. */
export function layOut(size: SceneSize, state: State, cropped: boolean, ownSeat = 0): Layout {
  const { resolution } = size;
  const width = size.width * resolution;
  const height = size.height * resolution;
  const wells = state.wells.length;
  const tray = cropped ? 0 : trayOf(state);
  const stride = rigWidth(tray) + BETWEEN_RIGS;
  const across = widthOf(wells, tray);
  const cell = Math.max(4, Math.floor(cropped ? width / across : Math.min(width / across, height / HEIGHT)));
  const bottom = cropped ? height : (height + HEIGHT * cell) / 2;
  const origins = Array.from({ length: wells }, (_, seat) => ({
    x: Math.round(width / 2 + (((seat ^ ownSeat) - (wells - 1) / 2) * stride - WIDTH / 2) * cell),
    y: Math.round(bottom - (VISIBLE_ROWS + PLINTH + 0.2) * cell),
  }));
  return { resolution, cell, tray, origins };
}

/** The height in cells of one piece's place in a tray. */
export function traySlot(tray: number): number {
  return trayScale(tray) * 3;
}

/** A block in a tray, as a part of a cell. */
export function trayScale(tray: number): number {
  return Math.min(1, tray / 5.5);
}

export function trayHeight(tray: number, slots: number): number {
  return TRAY_TITLE + slots * traySlot(tray) + 0.4;
}

/** From CSS pixels on the playfield to cells from the top left corner of a well's inside. */
export function pointInWell({ origins, resolution, cell }: Layout, seat: SeatIndex, { x, y }: Point): Point {
  const origin = at(origins, seat);
  return { x: (x * resolution - origin.x) / cell, y: (y * resolution - origin.y) / cell };
}

export function nearestSeat(layout: Layout, seats: readonly number[], point: Point): SeatIndex {
  const distance = (seat: SeatIndex) =>
    seats.includes(seat) ? Math.abs(pointInWell(layout, seat, point).x - WIDTH / 2) : Number.POSITIVE_INFINITY;
  return distance(1) < distance(0) ? 1 : 0;
}

/** `point` is in a well's cells. */
export function isOnHoldTray({ tray }: Layout, { x, y }: Point): boolean {
  const fromRight = -WALL - TRAY_GAP - x;
  return fromRight >= 0 && fromRight <= tray && y >= 0 && y <= trayHeight(tray, 1);
}
