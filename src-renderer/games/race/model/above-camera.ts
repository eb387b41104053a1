import { LANES, SIGHT } from '#core/games/race/road.ts';
import type { SceneSize } from '#graphics/stage.ts';

// All in metres.
export const LANE_WIDTH = 10;
/** From the middle of the road. */
export const RAIL_OFFSET = 27.3;
/** Stages are whole numbers of tiles long. */
export const TILE_LENGTH = 50;
/** From the car's nose to the foot of the picture. */
const BEHIND = 19;
const NARROWEST = 2 * RAIL_OFFSET + 6;
const CARD_DIAGONAL = 124;
/** Ahead of the car's nose. */
const CARD_CENTRE = 10;

/** The top of the picture is always `SIGHT` ahead of the car: a wider window shows more land, a taller one more behind. */
export interface AboveCamera {
  /** Device pixels for each metre. A tile is a whole number of them, so that tiles are copied and never resampled. */
  scale: number;
  /** In device pixels. */
  width: number;
  height: number;
}

function snap(scale: number): number {
  return Math.max(4, Math.round((scale * TILE_LENGTH) / 4) * 4) / TILE_LENGTH;
}

export function cameraFor(width: number, height: number): AboveCamera {
  return { scale: snap(Math.min(height / (SIGHT + BEHIND), width / NARROWEST)), width, height };
}

/** A launcher's card is cut, at a tilt, from the middle of this larger picture. */
export function cardCameraFor(size: SceneSize): AboveCamera {
  const scale = snap((Math.hypot(size.width, size.height) * size.resolution) / CARD_DIAGONAL);
  return { scale, width: CARD_DIAGONAL * scale, height: 2 * (SIGHT - CARD_CENTRE) * scale };
}

/** The place across the road, in lanes, of a device pixel that far from the picture's left edge. */
export function laneUnder({ width, scale }: AboveCamera, x: number): number {
  return (x - width / 2) / scale / LANE_WIDTH + (LANES - 1) / 2;
}

/** Metres right of the middle of the road. */
export function acrossOf(lane: number): number {
  return (lane - (LANES - 1) / 2) * LANE_WIDTH;
}
