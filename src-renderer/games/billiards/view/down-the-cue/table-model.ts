import { at } from '#core/at.ts';
import type { Cushion, Pocket, Table } from '#core/games/billiards/physics/table.ts';
import { along, CENTRE, direction, distance, dot, type Point } from '#core/games/billiards/physics/vector.ts';
import { Random } from '#core/run/random.ts';
import { clamp, lerp } from '#graphics/easing.ts';
import { furnitureOf, heightsOf, holeOf } from '../../model/furniture.ts';
import { blend, type Look } from '../look.ts';
import { circle } from '../mark-layer.ts';
import { type Facet, type Layer, layer, level, rectangle, sidesOf, upright } from './facets.ts';
import { FLOOR } from './room.ts';

const BLACK = '#000000';
const WARM = '#ffe2b8';
const APRON_METRES = 0.2;
const ARC_STEPS = 12;
const GRAIN_LINES = 6;

/** The table as layers of facets: what is lowest first, then what stands upright, then the tops. */
export function buildTable(table: Table, look: Look): Layer[] {
  const body = bodyLayers(table, look);
  const cushions = cushionLayers(table, look);
  const pockets = pocketLayers(table, look);
  return [
    ...body.bed,
    ...cushions.shadows,
    ...pockets.holes,
    ...cushions.faces,
    ...body.apron,
    ...cushions.tops,
    ...railLayers(table, look),
    ...pockets.tops,
  ];
}

/** The corner of the frame, rounded, from its long side to its short one. */
function outerCorner(table: Table, sideX: number, sideY: number): Point[] {
  const { outerX, outerY, rim } = furnitureOf(table);
  const radius = rim * 0.62;
  return Array.from({ length: 6 }, (_, step) => ({
    x: sideX * (outerX - radius + radius * Math.sin((step * Math.PI) / 10)),
    y: sideY * (outerY - radius + radius * Math.cos((step * Math.PI) / 10)),
  }));
}

function bodyLayers(table: Table, { wood, cloth, metal }: Look) {
  const { halfLength, halfWidth } = table;
  const { cushion } = furnitureOf(table);
  const { rail } = heightsOf(table);
  // Clockwise, so that its sides face outwards.
  const outline = rectangle(1, 1)
    .reverse()
    .flatMap(({ x, y }) => (x * y > 0 ? outerCorner(table, x, y) : outerCorner(table, x, y).reverse()));
  const sides = sidesOf(outline);
  const straight = sides.filter(([from, to]) => distance(from, to) > halfWidth);
  const band = (of: typeof sides, bottom: number, top: number) =>
    of.map(([from, to]) => upright(from, to, bottom, top));
  const legs = rectangle(halfLength - 0.12, halfWidth - 0.04).flatMap((leg) =>
    sidesOf(rectangle(0.085, 0.085, leg).reverse()),
  );
  const spots = [-1, 1].map((side) => ({ x: (side * halfLength) / 2, y: 0 }));
  const bed = [
    layer(blend(wood.dark, BLACK, 0.55), band(legs, FLOOR, -APRON_METRES)),
    layer(blend(cloth.lit, cloth.middle, 0.25), [level(rectangle(halfLength + cushion, halfWidth + cushion), 0)]),
    layer('#ffffff', [level(rectangle(0.0011 * halfLength, halfWidth, at(spots, 0)), 0)], 0.18),
    layer(
      BLACK,
      spots.map((spot) => level(circle(spot, 0.008 * halfLength, 12), 0)),
      0.25,
    ),
    layer(
      '#ffffff',
      spots.map((spot) => level(circle(spot, 0.003 * halfLength, 8), 0)),
      0.6,
    ),
  ];
  const apron = [
    layer(blend(wood.dark, BLACK, 0.3), band(sides, -APRON_METRES, rail)),
    layer(blend(wood.dark, wood.light, 0.3), band(straight, 0, rail)),
    layer(metal.dark, band(straight, -0.008, 0)),
  ];
  return { bed, apron };
}

/** A cushion's edge from the wood at one pocket, round both jaws, to the wood at the next; and how far out each point is. */
function edgeOf({ outline: [deepStart, start, end, deepEnd], jawRadii }: Cushion, depth: number) {
  const way = direction(start, end);
  const out = { x: way.y, y: -way.x };
  const jaw = (tip: Point, deep: Point, inwards: number, radius: number) => {
    const facing = direction(tip, deep);
    const cos = -inwards * dot(facing, way);
    const cut = (radius * Math.sqrt(1 - cos * cos)) / (1 + cos);
    const [onFacing, onNose] = [along(tip, facing, cut), along(tip, way, inwards * cut)];
    const middle = { x: (onFacing.x + onNose.x) / 4 + tip.x / 2, y: (onFacing.y + onNose.y) / 4 + tip.y / 2 };
    return [along(tip, facing, depth / dot(facing, out)), onFacing, middle, onNose];
  };
  const points = [...jaw(start, deepStart, 1, jawRadii[0]), ...jaw(end, deepEnd, -1, jawRadii[1]).reverse()];
  return { points, out, outOf: (point: Point) => dot({ x: point.x - start.x, y: point.y - start.y }, out) };
}

function cushionLayers(table: Table, { cloth }: Look) {
  const { cushion } = furnitureOf(table);
  const { nose, rail } = heightsOf(table);
  const edges = table.cushions.map((each) => edgeOf(each, cushion));
  /** The part of each cushion's top that is within `metres` of its nose. */
  const tops = (from: number, to: number) =>
    edges.map(({ points, out, outOf }): Facet => {
      const corners = sidesOf(points).flatMap(([a, b]) => {
        const [first, second] = [outOf(a), outOf(b)];
        const cuts = (first < second ? [from, to] : [to, from]).filter((cut) => (first - cut) * (second - cut) < -1e-9);
        const crossings = cuts.map((cut) => along(a, direction(a, b), (cut - first) / dot(direction(a, b), out)));
        return first > from - 1e-6 && first < to + 1e-6 ? [a, ...crossings] : crossings;
      });
      return { corners: corners.map((point) => ({ ...point, z: lerp(nose, rail, clamp(outOf(point) / cushion)) })) };
    });
  const faces = (bottom: number, top: number, pick: (index: number) => boolean) =>
    edges.flatMap(({ points }) =>
      sidesOf(points).flatMap(([a, b], index) => (pick(index) ? upright(a, b, bottom, top) : [])),
    );
  const shadow = (metres: number) =>
    edges.map(({ points, out }) => {
      const [start, end] = [at(points, 3), at(points, 4)];
      return level([at(points, 0), along(start, out, -metres), along(end, out, -metres), at(points, 7)], 0);
    });
  const isNose = (index: number) => index === 3;
  return {
    shadows: [0.04, 0.022, 0.008].map((metres) => layer(BLACK, shadow(metres), 0.065)),
    faces: [
      layer(
        blend(cloth.middle, cloth.dim, 0.7),
        faces(0, nose + 0.002, (index) => index < 7 && !isNose(index)),
      ),
      layer(blend(cloth.dim, BLACK, 0.25), faces(0, nose, isNose)),
      layer(cloth.dim, faces(nose * 0.3, nose, isNose)),
      layer(blend(cloth.middle, cloth.dim, 0.4), faces(nose * 0.72, nose, isNose)),
    ],
    tops: [
      layer(blend(cloth.lit, '#ffffff', 0.13), tops(0, cushion)),
      layer(cloth.lit, tops(cushion * 0.18, cushion)),
      layer(blend(cloth.lit, cloth.middle, 0.6), tops(cushion * 0.7, cushion)),
    ],
  };
}

/** How far along a rail a pocket's metal reaches from the middle of its hole. */
function plateReach(table: Table, pocket: Pocket): number {
  return holeOf(pocket).radius + furnitureOf(table).rim * 0.3;
}

function railLayers(table: Table, { wood, metal }: Look): Layer[] {
  const { cushion, rim } = furnitureOf(table);
  const { rail } = heightsOf(table);
  const random = new Random(3);
  // Each gives the place `on` of the way along its board, and `out` of the way across.
  const boards = table.cushions.map(({ outline: [, start, end] }, index) => {
    const way = direction(start, end);
    const ends = [index, (index + 1) % table.pockets.length].map((number, which) => {
      const pocket = at(table.pockets, number);
      return dot(holeOf(pocket), way) + (which === 0 ? 1 : -1) * (plateReach(table, pocket) - 0.002);
    });
    const outwards = { x: way.y, y: -way.x };
    const place = (metres: number, out: number) =>
      along(along(CENTRE, way, metres), outwards, dot(start, outwards) + lerp(cushion, rim, out));
    return { place, from: at(ends, 0), to: at(ends, 1) };
  });
  const strips = (inner: number, outer: number) =>
    boards.map(({ place, from, to }) =>
      level([place(from, inner), place(to, inner), place(to, outer), place(from, outer)], rail),
    );
  const grain = () =>
    boards.flatMap(({ place, from, to }) =>
      Array.from({ length: GRAIN_LINES / 2 }, () => {
        const [start, end] = [lerp(from, to, random.between(0, 0.4)), lerp(from, to, random.between(0.6, 1))];
        const [out, middle] = [random.between(0.2, 0.9), lerp(start, end, random.between(0.3, 0.7))];
        const thick = random.between(0.012, 0.04);
        return level(
          [
            place(start, out),
            place(middle, out - thick),
            place(end, out + random.between(-0.06, 0.06)),
            place(middle, out + thick),
          ],
          rail,
        );
      }),
    );
  const step = table.halfLength / 4;
  const half = (rim - cushion) * 0.085;
  const sights = boards.flatMap(({ place, from, to }) =>
    [-3, -2, -1, 0, 1, 2, 3]
      .map((count) => count * step)
      .filter((metres) => metres > from && metres < to)
      .map((metres) =>
        level([place(metres, 0.31), place(metres + half, 0.45), place(metres, 0.59), place(metres - half, 0.45)], rail),
      ),
  );
  return [
    layer(blend(wood.dark, BLACK, 0.3), strips(0, 1)),
    layer(blend(wood.light, wood.dark, 0.45), strips(0.04, 0.96)),
    layer(wood.light, strips(0.1, 0.86)),
    layer(blend(wood.light, WARM, 0.1), strips(0.13, 0.42)),
    layer(blend(wood.light, WARM, 0.22), strips(0.17, 0.27)),
    layer(wood.dark, grain(), 0.4),
    layer(WARM, grain(), 0.07),
    layer(metal.light, strips(0.79, 0.808), 0.55),
    layer('#f8f1e2', sights),
  ];
}

function pocketLayers(table: Table, { metal, leather }: Look) {
  const { cushion, rim, outerX, outerY } = furnitureOf(table);
  const { rail } = heightsOf(table);
  const [innerX, innerY] = [table.halfLength + cushion, table.halfWidth + cushion];
  const pockets = table.pockets.map((pocket) => {
    const hole = holeOf(pocket);
    const [sideX, sideY] = [Math.sign(pocket.x), Math.sign(pocket.y)];
    const outwards = Math.atan2(sideY, sideX);
    /** The part of a circle about the hole that lies in the wood, from the long rail round. */
    const arc = (radius: number) => {
      const half = Math.acos(clamp((innerY - Math.abs(hole.y)) / radius, -1, 1)) + (pocket.corner ? Math.PI / 4 : 0);
      const turn = pocket.corner ? -sideX * sideY : -sideY;
      return Array.from({ length: ARC_STEPS + 1 }, (_, step) => {
        const angle = outwards + turn * half * ((2 * step) / ARC_STEPS - 1);
        return {
          x: clamp(hole.x + radius * Math.cos(angle), -outerX, outerX),
          y: clamp(hole.y + radius * Math.sin(angle), -outerY, outerY),
        };
      });
    };
    const reach = plateReach(table, pocket);
    const onLongRail = (x: number) => [innerY, outerY].map((y) => ({ x, y: sideY * y }));
    const onShortRail = [innerX, outerX].map((x) => ({ x: sideX * x, y: hole.y - sideY * reach }));
    const around = pocket.corner
      ? [...onLongRail(hole.x - sideX * reach), ...outerCorner(table, sideX, sideY), ...onShortRail.reverse()]
      : [...onLongRail(-reach), ...onLongRail(reach).reverse()];
    const lip = arc(hole.radius);
    const ring = (from: number, to: number) =>
      level([...arc(hole.radius + from * rim), ...arc(hole.radius + to * rim).reverse()], rail);
    // The lining faces the middle of the hole, whichever way the arc runs.
    const lining = (bottom: number) =>
      sidesOf(lip.filter((_, step) => step % 2 === 0))
        .slice(0, -1)
        .map(([a, b]) => ({ ...upright(a, b, bottom, rail), faces: direction(a, hole) }));
    return { hole, plate: level([...around, ...lip.toReversed()], rail), ring, lining };
  });
  const discs = (share: number) => pockets.map(({ hole }) => level(circle(hole, hole.radius * share, 20), 0));
  const rings = (from: number, to: number) => pockets.map(({ ring }) => ring(from, to));
  return {
    holes: [
      layer(BLACK, discs(1.12), 0.22),
      layer('#030202', discs(1)),
      layer(
        blend(leather, BLACK, 0.72),
        pockets.flatMap(({ lining }) => lining(0)),
      ),
    ],
    tops: [
      layer(
        blend(metal.middle, metal.dark, 0.25),
        pockets.map(({ plate }) => plate),
      ),
      layer(metal.light, rings(0.05, 0.26)),
      layer(metal.glint, rings(0.15, 0.19)),
      layer(leather, rings(0, 0.105)),
    ],
  };
}
