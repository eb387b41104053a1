import type { Pocket, Table } from '#core/games/billiards/physics/table.ts';
import { along, direction, type Point } from '#core/games/billiards/physics/vector.ts';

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

/** The hole as it is drawn: its front edge is where a ball is caught. */
export function holeOf(pocket: Pocket): Point & { radius: number } {
  const radius = pocket.radius * 0.9;
  return { ...along(pocket, direction(pocket, pocket.mouth), pocket.radius - radius), radius };
}

/** How high the cushions' noses and the rails' tops are over the cloth. */
export function heightsOf({ ballRadius }: Table) {
  return { nose: 1.27 * ballRadius, rail: 1.5 * ballRadius };
}
