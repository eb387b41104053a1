import type { Matrix } from 'pixi.js';
import { type Camera, decal } from '#graphics/camera.ts';
import type { Spot } from '../model/places.ts';

/** Lays a picture flat at `at`, with its top towards `heading` and pixels of `unit` squares. */
export function flatDecal(camera: Camera, at: Spot, unit: number, heading: number, out: Matrix): Matrix {
  const cos = Math.cos(heading) * unit;
  const sin = Math.sin(heading) * unit;
  return out.set(...decal(camera, at, { x: cos, y: sin, z: 0 }, { x: sin, y: -cos, z: 0 }));
}
