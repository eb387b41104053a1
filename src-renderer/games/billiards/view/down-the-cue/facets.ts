import type { Point } from '#core/games/billiards/physics/vector.ts';
import { type Camera, project, projectPolygon, type Vector } from '#graphics/camera.ts';
import { colourNumber } from '#graphics/paint.ts';
import type { Fill } from '#graphics/polygons.ts';
import type { SceneSize } from '#graphics/stage.ts';

// The Canvas renderer cannot texture in perspective, so the table and the room are flat polygons, listed in an order
// that is right from any eye above the cloth.

export interface Facet {
  corners: readonly Vector[];
  /** For an upright one: the way that it faces. It is left out when seen from behind. */
  faces?: Point;
}

/** Facets of one colour. */
export interface Layer {
  colour: number;
  alpha: number;
  facets: readonly Facet[];
}

export function layer(colour: string, facets: readonly Facet[], alpha = 1): Layer {
  return { colour: colourNumber(colour), alpha, facets };
}

export function level(points: readonly Point[], z: number): Facet {
  return { corners: points.map(({ x, y }) => ({ x, y, z })) };
}

/** It faces left of the way from `from` to `to`. */
export function upright(from: Point, to: Point, bottom: number, top: number): Facet {
  const corner = ({ x, y }: Point, z: number) => ({ x, y, z });
  return {
    corners: [corner(from, bottom), corner(to, bottom), corner(to, top), corner(from, top)],
    faces: { x: from.y - to.y, y: to.x - from.x },
  };
}

/** Anticlockwise. */
export function rectangle(halfX: number, halfY: number, { x, y }: Point = { x: 0, y: 0 }): Point[] {
  return [
    { x: x - halfX, y: y - halfY },
    { x: x + halfX, y: y - halfY },
    { x: x + halfX, y: y + halfY },
    { x: x - halfX, y: y + halfY },
  ];
}

/** Each point with the next, and the last with the first. */
export function sidesOf(points: readonly Point[]): [Point, Point][] {
  return points.map((point, index) => [point, points[(index + 1) % points.length] ?? point]);
}

/** Few facets reach behind the eye, so they are clipped only when one does. */
function projectCorners(camera: Camera, corners: readonly Vector[]) {
  const points = corners.map(({ x, y, z }) => project(camera, x, y, z));
  const largest = camera.focal / camera.near;
  return points.every(({ size }) => size > 0 && size < largest) ? points : projectPolygon(camera, corners);
}

/** Leaves out what faces away, or lies outside the picture. */
export function projectLayers(layers: readonly Layer[], camera: Camera, { width, height }: SceneSize): Fill[] {
  const { eye } = camera;
  const fills: Fill[] = [];
  for (const { colour, alpha, facets } of layers) {
    const polygons: number[][] = [];
    for (const { corners, faces } of facets) {
      const first = corners[0];
      if (faces && first && (eye.x - first.x) * faces.x + (eye.y - first.y) * faces.y <= 0) continue;
      const flat: number[] = [];
      // A bit for each edge of the picture that every corner so far is beyond.
      let beyond = 15;
      for (const { x, y } of projectCorners(camera, corners)) {
        flat.push(x, y);
        beyond &= (x < 0 ? 1 : x > width ? 2 : 0) | (y < 0 ? 4 : y > height ? 8 : 0);
      }
      if (!beyond) polygons.push(flat);
    }
    if (polygons.length > 0) fills.push({ colour, alpha, polygons });
  }
  return fills;
}
