import { type Side, WHITE } from '#core/games/checkers/board.ts';
import { type Camera, orbitCamera, project, type ScreenPoint } from '#graphics/camera.ts';
import { approach, clamp } from '#graphics/easing.ts';
import { type Cell, SLAB_BOTTOM, SLAB_EDGE } from './places.ts';

export interface Box {
  left: number;
  top: number;
  width: number;
  height: number;
}

interface Pose {
  yaw: number;
  pitch: number;
  zoom: number;
}

/** A view that goes round the board and keeps all of it inside a box. */
export interface Orbit extends Pose {
  /** Where it is gliding to. */
  aim: Pose;
  box: Box;
  camera: Camera;
  /** Pixels for a square at the board's centre. */
  scale: number;
  /** Changes whenever the camera does. */
  revision: number;
}

const DISTANCE = 19;
const USUAL_PITCH = 1.02;
const LOWEST_PITCH = 0.3;
const OVERHEAD = Math.PI / 2;
const HEADROOM = 0.75;
const HALF_LIFE_MS = 85;
const ORIGIN = { x: 0, y: 0, z: 0 };

export function newOrbit(side: Side): Orbit {
  const pose = { yaw: yawBehind(side), pitch: USUAL_PITCH, zoom: 1 };
  const box = { left: 0, top: 0, width: 1, height: 1 };
  return { ...pose, aim: pose, box, camera: cameraFor(pose, 1, ORIGIN), scale: 1, revision: 0 };
}

export function isOverhead({ aim }: Orbit): boolean {
  return aim.pitch === OVERHEAD;
}

export function fitInto(orbit: Orbit, box: Box): void {
  orbit.box = box;
  refit(orbit);
}

/** At once, as it follows a drag or a stick. The other changes glide. */
export function turnBy(orbit: Orbit, yaw: number, pitch: number): void {
  orbit.aim.yaw = orbit.yaw += yaw;
  orbit.aim.pitch = orbit.pitch = clamp(orbit.pitch + pitch, LOWEST_PITCH, OVERHEAD);
  refit(orbit);
}

export function swingBy({ aim }: Orbit, yaw: number): void {
  aim.yaw += yaw;
}

export function zoomBy({ aim }: Orbit, factor: number): void {
  aim.zoom = clamp(aim.zoom * factor, 0.6, 1.4);
}

export function toggleOverhead(orbit: Orbit): void {
  orbit.aim.pitch = isOverhead(orbit) ? USUAL_PITCH : OVERHEAD;
}

/** Goes the short way round to sit behind `side`. */
export function face(orbit: Orbit, side: Side): void {
  const yaw = yawBehind(side);
  orbit.aim.yaw = yaw + 2 * Math.PI * Math.round((orbit.yaw - yaw) / (2 * Math.PI));
}

export function resetOrbit(orbit: Orbit, side: Side): void {
  face(orbit, side);
  Object.assign(orbit.aim, { pitch: USUAL_PITCH, zoom: 1 });
}

/** True until it has reached its aim. */
export function advanceOrbit(orbit: Orbit, deltaMs: number): boolean {
  const { aim } = orbit;
  if (aim.yaw === orbit.yaw && aim.pitch === orbit.pitch && aim.zoom === orbit.zoom) return false;
  for (const part of ['yaw', 'pitch', 'zoom'] as const) {
    const next = approach(orbit[part], aim[part], deltaMs, HALF_LIFE_MS);
    orbit[part] = Math.abs(next - aim[part]) < 0.0015 ? aim[part] : next;
  }
  refit(orbit);
  return true;
}

/** The step on the board that looks most like a step `right` and `up` on the screen. */
export function boardStep({ aim }: Orbit, right: number, up: number): Cell {
  const quarter = (Math.round(aim.yaw / (Math.PI / 2)) * Math.PI) / 2;
  const cos = Math.round(Math.cos(quarter));
  const sin = Math.round(Math.sin(quarter));
  return { file: right * cos - up * sin, rank: right * sin + up * cos };
}

function yawBehind(side: Side): number {
  return side === WHITE ? 0 : Math.PI;
}

function cameraFor(pose: Pose, scale: number, centre: ScreenPoint): Camera {
  return orbitCamera(ORIGIN, DISTANCE, pose, { focal: scale * DISTANCE, centre, near: 1 });
}

function refit(orbit: Orbit): void {
  const { box } = orbit;
  const unit = cameraFor(orbit, 1, ORIGIN);
  const outline = [-1, 1].flatMap((x) =>
    [-1, 1].flatMap((y) => [
      project(unit, x * SLAB_EDGE, y * SLAB_EDGE, 0),
      project(unit, x * SLAB_EDGE, y * SLAB_EDGE, SLAB_BOTTOM),
      project(unit, x * 3.8, y * 3.8, HEADROOM),
    ]),
  );
  const halfWidth = Math.max(...outline.map(({ x }) => Math.abs(x)));
  const top = Math.min(...outline.map(({ y }) => y));
  const bottom = Math.max(...outline.map(({ y }) => y));
  orbit.scale = Math.min(box.width / (2 * halfWidth), box.height / (bottom - top)) * orbit.zoom;
  const centre = { x: box.left + box.width / 2, y: box.top + box.height / 2 - (orbit.scale * (top + bottom)) / 2 };
  orbit.camera = cameraFor(orbit, orbit.scale, centre);
  orbit.revision++;
}
