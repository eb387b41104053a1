import type { Table } from '#core/games/billiards/physics/table.ts';
import type { Point } from '#core/games/billiards/physics/vector.ts';

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** The furniture around the cloth, in metres. It grows with the table, so that both tables fill the same picture. */
export function furnitureOf({ halfLength, halfWidth, ballRadius }: Table) {
  const rim = 0.14 * halfLength ** 0.6;
  const trayRadius = 1.45 * ballRadius;
  return {
    cushion: 0.045,
    rim,
    outerX: halfLength + rim,
    outerY: halfWidth + rim,
    /** The middle line of the tray, which hangs on the near side. */
    trayY: -(halfWidth + rim + trayRadius - 0.002),
    trayRadius,
    trayPitch: 2.04 * ballRadius,
  };
}

/** The tray holds every ball but one; a slot may be fractional while its ball rolls. */
export const TRAY_SLOTS = 15;

export function traySlot(table: Table, slot: number): Point {
  const { trayY, trayPitch } = furnitureOf(table);
  return { x: (slot - (TRAY_SLOTS - 1) / 2) * trayPitch, y: trayY };
}

/** The width of the table over its height with the tray. */
export const TABLE_ASPECT = 1.68;

/** From metres on the table to pixels from its middle. */
export class Projection {
  /** Pixels for each metre. */
  readonly scale: number;
  /** Where the middle of the table is in the playfield. */
  readonly centre: Point;

  readonly rotation: number;

  /** `upright` stands the table aslant on its head rail and crops it, for a card. */
  constructor(table: Table, box: Box, upright: boolean) {
    const { outerX, outerY, trayY, trayRadius } = furnitureOf(table);
    const height = outerY - trayY + trayRadius;
    this.scale = upright
      ? Math.max(box.width / (2 * outerY), box.height / (2 * outerX)) * 1.16
      : Math.min(box.width / (2 * outerX), box.height / height);
    const y = upright ? outerX * this.scale * 1.05 : box.height / 2 + (outerY - height / 2) * this.scale;
    this.rotation = upright ? 0.2 - Math.PI / 2 : 0;
    this.centre = { x: Math.round(box.x + box.width * (upright ? 0.4 : 0.5)), y: Math.round(box.y + y) };
  }

  toScreen({ x, y }: Point): [number, number] {
    return [x * this.scale, -y * this.scale];
  }

  /** From a point of the playfield. */
  toTable({ x, y }: Point): Point {
    return { x: (x - this.centre.x) / this.scale, y: (this.centre.y - y) / this.scale };
  }
}
