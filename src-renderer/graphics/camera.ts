import { lerp } from './easing.ts';

/** A place or a direction in the world, in any one unit. Seen from above, x runs right and y up; z is height. */
export interface Vector {
  x: number;
  y: number;
  z: number;
}

export interface ScreenPoint {
  x: number;
  y: number;
}

export interface Projected extends ScreenPoint {
  /** Pixels for one unit of the world at this depth. */
  size: number;
}

/** In radians. */
export interface Angles {
  /** 0 looks along y; more turns the view to the left. */
  yaw: number;
  /** 0 looks at the horizon, and a quarter turn straight down. */
  pitch: number;
  /** More leans the camera to the left. */
  roll?: number;
}

export interface Lens {
  /** Pixels for one unit of the world that is one unit away. */
  focal: number;
  /** Where the line of sight meets the picture. */
  centre: ScreenPoint;
  /** Clipping cuts off whatever is nearer than this. */
  near: number;
}

/** A perspective view, as plain data. Make a new one whenever the view changes. */
export interface Camera extends Lens {
  eye: Vector;
  right: Vector;
  up: Vector;
  forward: Vector;
}

/** A ray that does not meet a plane is taken to graze it at this slope. */
const GRAZING_SLOPE = 0.01;

/** The `focal` at which `pixels` of the picture span `angle` radians. */
export function focalFor(angle: number, pixels: number): number {
  return pixels / 2 / Math.tan(angle / 2);
}

export function cameraAt(eye: Vector, { yaw, pitch, roll = 0 }: Angles, lens: Lens): Camera {
  const [sinYaw, cosYaw, sinPitch, cosPitch] = [Math.sin(yaw), Math.cos(yaw), Math.sin(pitch), Math.cos(pitch)];
  const right = { x: cosYaw, y: sinYaw, z: 0 };
  const up = { x: -sinYaw * sinPitch, y: cosYaw * sinPitch, z: cosPitch };
  return {
    ...lens,
    eye,
    right: along(scaled(right, Math.cos(roll)), up, Math.sin(roll)),
    up: along(scaled(up, Math.cos(roll)), right, -Math.sin(roll)),
    forward: { x: -sinYaw * cosPitch, y: cosYaw * cosPitch, z: -sinPitch },
  };
}

/** Looks at `target` from `distance` away. */
export function orbitCamera(target: Vector, distance: number, angles: Angles, lens: Lens): Camera {
  const camera = cameraAt(target, angles, lens);
  return { ...camera, eye: along(target, camera.forward, -distance) };
}

/** How far ahead of the eye a point is, along the line of sight. Draw in falling order of it. */
export function depthOf({ eye, forward }: Camera, x: number, y: number, z: number): number {
  return (x - eye.x) * forward.x + (y - eye.y) * forward.y + (z - eye.z) * forward.z;
}

/** For a point ahead of the eye. Where one may not be, test `depthOf` or use `projectPolygon`. */
export function project(camera: Camera, x: number, y: number, z: number): Projected {
  const { eye, right, up, centre } = camera;
  const dx = x - eye.x;
  const dy = y - eye.y;
  const dz = z - eye.z;
  const size = camera.focal / depthOf(camera, x, y, z);
  return {
    x: centre.x + (dx * right.x + dy * right.y + dz * right.z) * size,
    y: centre.y - (dx * up.x + dy * up.y + dz * up.z) * size,
    size,
  };
}

/** Where a point of the picture meets the level plane at height `z`. Beyond the horizon the answer is merely far away. */
export function unproject({ eye, right, up, forward, centre, focal }: Camera, x: number, y: number, z: number): Vector {
  const ray = along(along(forward, right, (x - centre.x) / focal), up, (centre.y - y) / focal);
  const slope = Math.max(GRAZING_SLOPE, ray.z * Math.sign(z - eye.z));
  return { ...along(eye, ray, Math.abs(z - eye.z) / slope), z };
}

/** The part of a convex polygon that lies beyond the near plane: no corners if none does. */
export function clipPolygon(camera: Camera, corners: readonly Vector[]): Vector[] {
  const kept: Vector[] = [];
  let previous = corners.at(-1);
  for (const corner of corners) {
    const cut = previous && crossing(camera, previous, corner);
    if (cut) kept.push(cut);
    if (beyondNear(camera, corner) >= 0) kept.push(corner);
    previous = corner;
  }
  return kept;
}

/** Clipped first, so any of it may lie behind the eye. */
export function projectPolygon(camera: Camera, corners: readonly Vector[]): Projected[] {
  return clipPolygon(camera, corners).map(({ x, y, z }) => project(camera, x, y, z));
}

/** Clipped likewise; undefined if none of it shows. */
export function projectSegment(camera: Camera, from: Vector, to: Vector): [Projected, Projected] | undefined {
  const cut = crossing(camera, from, to);
  const [a, b] = [from, to].map((end) => (beyondNear(camera, end) >= 0 ? end : cut));
  return a && b && [project(camera, a.x, a.y, a.z), project(camera, b.x, b.y, b.z)];
}

/**
 * The affine map that lays a small picture on the plane through `at` in which one of its pixels spans `right` and
 * `down`, as the arguments of `Matrix.set` or a pen's `transform`.
 */
export function decal(camera: Camera, at: Vector, right: Vector, down: Vector) {
  const centre = project(camera, at.x, at.y, at.z);
  const a = project(camera, at.x + right.x, at.y + right.y, at.z + right.z);
  const b = project(camera, at.x + down.x, at.y + down.y, at.z + down.z);
  return [a.x - centre.x, a.y - centre.y, b.x - centre.x, b.y - centre.y, centre.x, centre.y] as const;
}

function beyondNear(camera: Camera, { x, y, z }: Vector): number {
  return depthOf(camera, x, y, z) - camera.near;
}

/** Where a segment passes through the near plane, if it does. */
function crossing(camera: Camera, from: Vector, to: Vector): Vector | undefined {
  const before = beyondNear(camera, from);
  const after = beyondNear(camera, to);
  if (before >= 0 === after >= 0) return undefined;
  const share = before / (before - after);
  return { x: lerp(from.x, to.x, share), y: lerp(from.y, to.y, share), z: lerp(from.z, to.z, share) };
}

function scaled({ x, y, z }: Vector, factor: number): Vector {
  return { x: x * factor, y: y * factor, z: z * factor };
}

function along(from: Vector, direction: Vector, distance: number): Vector {
  return { x: from.x + direction.x * distance, y: from.y + direction.y * distance, z: from.z + direction.z * distance };
}
