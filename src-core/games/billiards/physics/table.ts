import { along, direction, distance, length, type Point } from './vector.ts';

export interface Circle extends Point {
  radius: number;
}

/** A straight face of a cushion: its nose, or the facing inside a pocket. */
export interface Face {
  from: Point;
  /** Unit vectors: along it, and square into it. */
  way: Point;
  into: Point;
  metres: number;
  rail: number;
}

/** The rounded tip between a nose and a facing. It lies wholly inside its cushion. */
export interface Jaw extends Circle {
  rail: number;
}

/** A ball whose centre enters the circle is potted. */
export interface Pocket extends Circle {
  /** The middle of the line between its jaws. */
  mouth: Point;
  corner: boolean;
}

/** The corners of a cushion before its tips are rounded: deep in one pocket, two tips, deep in the next. */
export interface Cushion {
  outline: [Point, Point, Point, Point];
  jawRadii: [number, number];
}

export interface Table {
  ballRadius: number;
  halfLength: number;
  halfWidth: number;
  faces: Face[];
  jaws: Jaw[];
  /** Anticlockwise from the corner at (-x, -y). */
  pockets: Pocket[];
  cushions: Cushion[];
}

interface PocketShape {
  mouth: number;
  /** The cosine of the angle by which a facing turns away from its rail. */
  facingCos: number;
  jawRadius: number;
  captureRadius: number;
  /** From the corner or edge of the playing area to the centre of the capture circle. */
  depth: number;
}

const POCKET_PLACES = [
  [-1, -1],
  [0, -1],
  [1, -1],
  [1, 1],
  [0, 1],
  [-1, 1],
] as const;
/** The rail that each cushion is part of: the two halves of a long side are one. */
const RAILS = [0, 0, 1, 2, 2, 3];
/** Long enough for a ball that follows a facing to be inside the capture circle before it ends. */
const FACING_METRES = 0.1;

function buildTable(metres: number, ballRadius: number, corner: PocketShape, side: PocketShape): Table {
  const halfLength = metres / 2;
  const halfWidth = metres / 4;
  const table: Table = { ballRadius, halfLength, halfWidth, faces: [], jaws: [], pockets: [], cushions: [] };
  const sites = POCKET_PLACES.map(([x, y]) => {
    const shape = x === 0 ? side : corner;
    const point = { x: x * halfLength, y: y * halfWidth };
    const out = { x: x / length(x, y), y: y / length(x, y) };
    const mouth = along(point, out, x === 0 ? 0 : -shape.mouth / 2);
    table.pockets.push({ ...along(point, out, shape.depth), radius: shape.captureRadius, mouth, corner: x !== 0 });
    return { point, shape, setback: shape.mouth * (x === 0 ? 0.5 : Math.SQRT1_2) };
  });

  RAILS.forEach((rail, index) => {
    type Site = (typeof sites)[number];
    const first = sites[index] as Site;
    const second = sites[(index + 1) % sites.length] as Site;
    const forward = direction(first.point, second.point);
    const into = { x: forward.y, y: -forward.x };

    const buildEnd = ({ point, shape, setback }: Site, way: Point) => {
      const cos = shape.facingCos;
      const sin = Math.sqrt(1 - cos * cos);
      const tip = along(point, way, -setback);
      const facing = { x: way.x * cos + into.x * sin, y: way.y * cos + into.y * sin };
      const rounded = (shape.jawRadius * sin) / (1 + cos);
      const noseEnd = along(tip, way, -rounded);
      table.jaws.push({ ...along(noseEnd, into, shape.jawRadius), radius: shape.jawRadius, rail });
      table.faces.push({
        from: along(tip, facing, rounded),
        way: facing,
        into: { x: into.x * cos - way.x * sin, y: into.y * cos - way.y * sin },
        metres: FACING_METRES,
        rail,
      });
      return { tip, noseEnd, deep: along(tip, facing, FACING_METRES) };
    };
    const start = buildEnd(first, { x: -forward.x, y: -forward.y });
    const end = buildEnd(second, forward);
    // Noses come first: a hit on one cuts the search short for everything else.
    table.faces.unshift({
      from: start.noseEnd,
      way: forward,
      into,
      metres: distance(start.noseEnd, end.noseEnd),
      rail,
    });
    table.cushions.push({
      outline: [start.deep, start.tip, end.tip, end.deep],
      jawRadii: [first.shape.jawRadius, second.shape.jawRadius],
    });
  });
  return table;
}

export const TABLES = {
  /** Seven feet, with facings cut at 142° and 104°. */
  pool: buildTable(
    1.9812,
    0.028575,
    { mouth: 0.118, facingCos: 0.788, jawRadius: 0.021, captureRadius: 0.062, depth: 0.034 },
    { mouth: 0.137, facingCos: 0.242, jawRadius: 0.008, captureRadius: 0.0645, depth: 0.0685 },
  ),
  /** Twelve feet, with parallel facings and 5 mm to spare in a corner. */
  pyramid: buildTable(
    3.56,
    0.034,
    { mouth: 0.073, facingCos: Math.SQRT1_2, jawRadius: 0.03, captureRadius: 0.056, depth: 0.044 },
    { mouth: 0.083, facingCos: 0, jawRadius: 0.016, captureRadius: 0.056, depth: 0.068 },
  ),
};

export type TableId = keyof typeof TABLES;
