import type { Table } from '#core/games/billiards/physics/table.ts';
import { along, direction, distance } from '#core/games/billiards/physics/vector.ts';
import type { Vector } from '#graphics/camera.ts';
import { furnitureOf } from '../../model/furniture.ts';
import { blend, type Look } from '../look.ts';
import { circle } from '../mark-layer.ts';
import { type Facet, type Layer, layer, level, rectangle, sidesOf, upright } from './facets.ts';

export const FLOOR = -0.78;
/** The arcade's own background. */
export const NIGHT = '#0b0e1c';
const ELBOW_ROOM = 1.9;
const DADO = 0.06;
const BAY_METRES = 0.95;
const PARTS = ['panels', 'mouldings', 'frames', 'skies', 'moons', 'hills', 'cues', 'butts', 'shades'] as const;
type Part = (typeof PARTS)[number];

/** A panelled room at night, and where its wall lamps are. */
export function buildRoom(table: Table, { wood, metal, cloth, cue }: Look): { layers: Layer[]; lamps: Vector[] } {
  const [halfX, halfY] = [table.halfLength + ELBOW_ROOM, table.halfWidth + ELBOW_ROOM];
  const walls = sidesOf(rectangle(halfX, halfY));
  const dim = (colour: string, share: number) => blend(colour, NIGHT, share);
  const lamps: Vector[] = [];
  const parts = Object.fromEntries(PARTS.map((name) => [name, [] as Facet[]])) as Record<Part, Facet[]>;
  for (const [from, to] of walls) {
    const way = direction(from, to);
    const bays = 2 * Math.floor(distance(from, to) / BAY_METRES / 2) + 1;
    const pitch = distance(from, to) / bays;
    for (let bay = 0; bay < bays; bay++) {
      const place = (offset: number) => along(from, way, (bay + 0.5) * pitch + offset);
      const patch = (half: number, bottom: number, top: number, shift = 0) =>
        upright(place(shift - half), place(shift + half), bottom, top);
      const figure = (...points: [offset: number, z: number][]) => ({
        ...patch(1, 0, 1),
        corners: points.map(([offset, z]) => ({ ...place(offset), z })),
      });
      parts.mouldings.push(patch(pitch * 0.43, FLOOR + 0.16, DADO - 0.09));
      parts.panels.push(patch(pitch * 0.43 - 0.012, FLOOR + 0.18, DADO - 0.1));
      if (bay % 2 === 1) {
        lamps.push({ ...place(0), z: 0.36 });
        parts.frames.push(patch(0.008, 0.2, 0.31), patch(0.022, 0.18, 0.22));
        parts.shades.push(figure([-0.07, 0.3], [0.07, 0.3], [0.04, 0.42], [-0.04, 0.42]));
      } else if (bay % 4 === 0) {
        parts.frames.push(patch(0.26, 0.22, 0.62));
        // Hills under the moon, with other peaks in each picture.
        const peaks = [0.235, 0.12, 0.01, -0.1, -0.235].map((offset, index): [number, number] => [
          offset,
          0.37 + 0.07 * Math.sin(2.4 * index + bay + from.x),
        ]);
        parts.skies.push(patch(0.235, 0.245, 0.595));
        parts.moons.push(
          figure(...circle({ x: 0.11 * Math.cos(bay), y: 0.5 }, 0.036, 10).map(({ x, y }): [number, number] => [x, y])),
        );
        parts.hills.push(figure([-0.235, 0.245], [0.235, 0.245], ...peaks));
      } else {
        parts.frames.push(patch(0.27, 0.44, 0.48), patch(0.27, -0.46, -0.41));
        for (const shift of [-0.2, -0.1, 0, 0.1, 0.2]) {
          parts.cues.push(patch(0.008, 0.16, 0.95, shift));
          parts.butts.push(patch(0.013, -0.42, 0.16, shift));
        }
      }
    }
  }
  const { outerX, outerY } = furnitureOf(table);
  const border = sidesOf(rectangle(outerX + 0.65, outerY + 0.65)).map(([from, to]) => {
    const middle = along(from, direction(from, to), distance(from, to) / 2);
    return level(rectangle(Math.abs(to.x - middle.x) + 0.015, Math.abs(to.y - middle.y) + 0.015, middle), FLOOR);
  });
  const band = (bottom: number, top: number) => walls.map(([from, to]) => upright(from, to, bottom, top));
  const layers = [
    // Wider than the room, since the camera may stand outside a wall.
    layer(dim(wood.dark, 0.55), [level(rectangle(3 * halfX, 3 * halfY), FLOOR)]),
    layer('#141a33', [level(rectangle(outerX + 0.75, outerY + 0.75), FLOOR)]),
    layer(dim(metal.dark, 0.5), border),
    layer('#070914', [level(rectangle(outerX + 0.14, outerY + 0.14), FLOOR)]),
    layer('#1a2140', band(DADO, 3)),
    layer(dim(wood.dark, 0.3), band(FLOOR, DADO)),
    layer(dim(wood.light, 0.5), [...band(DADO - 0.03, DADO + 0.01), ...parts.mouldings]),
    layer(dim(wood.dark, 0.48), parts.panels),
    layer(dim(metal.middle, 0.55), parts.frames),
    layer('#26405e', parts.skies),
    layer('#c9c29e', parts.moons),
    layer(dim(cloth.dim, 0.45), parts.hills),
    layer(dim(cue.shaft[1], 0.45), parts.cues),
    layer(dim(cue.butt, 0.15), parts.butts),
    layer('#ffe2a6', parts.shades),
  ];
  return { layers, lamps };
}
