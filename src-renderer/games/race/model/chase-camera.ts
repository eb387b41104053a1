import { CAR_LENGTH, LANES } from '#core/games/race/road.ts';
import { type Camera, cameraAt, type Projected, project } from '#graphics/camera.ts';
import { LANE_WIDTH } from './above-camera.ts';
import { type RoadShape, slopeAt, valueAt } from './road-shape.ts';

// The chase view's unit is the metre across the road. Along it, a metre is drawn longer, which makes speed felt.
export const STRETCH = 1.5;
/** From the eye to the tail of the car. */
export const EYE_BACK = 30;
/** As shares of the picture's height. */
const HORIZON = 0.38;
const CAR_BASE = 0.84;
/** How much of the road's slope the eye follows. The rest shows as climbs and descents. */
const PITCH_FOLLOWED = 0.7;
/** A mouse points at the lanes as they lie at this depth. */
const POINTING_DEPTH = 62;

/** What follows from the size of the picture alone, in device pixels. */
export interface ChaseLens {
  width: number;
  height: number;
  focal: number;
  horizon: number;
  eyeHeight: number;
}

export interface ChaseCamera {
  camera: Camera;
  shape: RoadShape;
  /** The road under the car's tail, which is the origin. */
  along: number;
  bend: number;
  heading: number;
  hill: number;
  grade: number;
}

export function chaseLensFor(width: number, height: number): ChaseLens {
  const focal = Math.min(1.1 * height, 0.85 * width);
  const horizon = Math.round(HORIZON * height);
  return { width, height, focal, horizon, eyeHeight: ((CAR_BASE * height - horizon) * EYE_BACK) / focal };
}

/** `across` is the eye's place in metres. With `rush`, from 0 to 1, it drops back and sinks. */
export function chaseCameraAt(
  lens: ChaseLens,
  shape: RoadShape,
  distance: number,
  across: number,
  rush: number,
): ChaseCamera {
  const along = (distance - CAR_LENGTH) * STRETCH;
  const eye = { x: across, y: -EYE_BACK * (1 + 0.04 * rush), z: lens.eyeHeight };
  const centre = { x: lens.width / 2, y: lens.horizon };
  return {
    camera: cameraAt(eye, { yaw: 0, pitch: 0 }, { focal: lens.focal * (1 - 0.1 * rush), centre, near: 1 }),
    shape,
    along,
    bend: valueAt(shape.bends, along),
    heading: slopeAt(shape.bends, along),
    hill: valueAt(shape.hills, along),
    grade: slopeAt(shape.hills, along) * PITCH_FOLLOWED,
  };
}

/** Where the middle of the road is in the picture, this many metres from the start. It must be ahead of the eye. */
export function roadPoint(
  { camera, shape, along, bend, heading, hill, grade }: ChaseCamera,
  distance: number,
): Projected {
  const ahead = distance * STRETCH - along;
  const x = valueAt(shape.bends, along + ahead) - bend - heading * ahead;
  return project(camera, x, ahead, valueAt(shape.hills, along + ahead) - hill - grade * ahead);
}

/** The distance from the start that lies this deep in the picture. */
export function distanceAtDepth({ camera, along }: ChaseCamera, depth: number): number {
  return (along + camera.eye.y + depth) / STRETCH;
}

/** It ignores where the eye is, since the eye follows the car that the pointer steers. */
export function chaseLaneUnder({ width, focal }: ChaseLens, x: number): number {
  return ((x - width / 2) * POINTING_DEPTH) / focal / LANE_WIDTH + (LANES - 1) / 2;
}
