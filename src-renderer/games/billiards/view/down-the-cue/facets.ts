import type { Graphics } from 'pixi.js';
import type { Point } from '#core/games/billiards/physics/vector.ts';
import { type Camera, projectPolygon, type Vector } from '#graphics/camera.ts';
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
  return { colour: Number.parseInt(colour.slice(1), 16), alpha, facets };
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

export function drawLayers(
  graphics: Graphics,
  layers: readonly Layer[],
  camera: Camera,
  { width, height }: SceneSize,
): void {
  const { eye } = camera;
  graphics.clear();
  for (const { colour, alpha, facets } of layers) {
    let any = false;
    for (const { corners, faces } of facets) {
      const [first] = corners;
      if (faces && first && (eye.x - first.x) * faces.x + (eye.y - first.y) * faces.y <= 0) continue;
      const flat: number[] = [];
      // A bit for each edge of the picture that every corner so far is beyond.
      let beyond = 15;
      for (const { x, y } of projectPolygon(camera, corners)) {
        flat.push(x, y);
        beyond &= (x < 0 ? 1 : x > width ? 2 : 0) | (y < 0 ? 4 : y > height ? 8 : 0);
      }
      if (beyond) continue;
      graphics.poly(flat);
      any = true;
    }
    if (any) graphics.fill({ color: colour, alpha });
  }
}
