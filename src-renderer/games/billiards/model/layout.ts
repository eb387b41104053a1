import type { Table } from '#core/games/billiards/physics/table.ts';
import { CENTRE } from '#core/games/billiards/physics/vector.ts';
import { type Camera, orbitCamera, type ScreenPoint } from '#graphics/camera.ts';
import type { SceneSize } from '#graphics/stage.ts';
import { furnitureOf } from './furniture.ts';

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** How the whole table, seen from above, lies in the playfield. */
export interface Layout {
  size: SceneSize;
  /** The part of the playfield that the table fills. */
  box: Box;
  /** Pixels for each metre. */
  scale: number;
  /** Where the middle of the table is. */
  centre: ScreenPoint;
  /** Clockwise, in radians. */
  rotation: number;
}

/** The width of the table over its height with the tray. */
export const TABLE_ASPECT = 1.68;
/** From above, when zoomed. */
export const ZOOM = 2;
/** From this high, perspective moves nothing by a tenth of a pixel. */
const OVERHEAD_METRES = 1000;

/** `upright` stands the table aslant on its head rail and crops it, for a card. */
export function fitTable(table: Table, size: SceneSize, box: Box, upright: boolean): Layout {
  const { outerX, outerY, trayY, trayRadius } = furnitureOf(table);
  const height = outerY - trayY + trayRadius;
  const scale = upright
    ? Math.max(box.width / (2 * outerY), box.height / (2 * outerX)) * 1.16
    : Math.min(box.width / (2 * outerX), box.height / height);
  const y = upright ? outerX * scale * 1.05 : box.height / 2 + (outerY - height / 2) * scale;
  const centre = { x: Math.round(box.x + box.width * (upright ? 0.4 : 0.5)), y: Math.round(box.y + y) };
  return { size, box, scale, centre, rotation: upright ? 0.2 - Math.PI / 2 : 0 };
}

export function overheadCamera({ scale, centre, rotation }: Layout, zoom = 1, focus = CENTRE): Camera {
  const lens = { focal: scale * zoom * OVERHEAD_METRES, centre, near: 1 };
  return orbitCamera({ x: focus.x, y: focus.y, z: 0 }, OVERHEAD_METRES, { yaw: rotation, pitch: Math.PI / 2 }, lens);
}

/**
 * The playfield reaches under the panels, so that the cue and the pointer have room beyond the table. For each view
 * with panels, this holds the way to measure what they leave free, and whether that may have changed.
 */
export const fields = new WeakMap<object, { measure(): Box; moved: boolean }>();
