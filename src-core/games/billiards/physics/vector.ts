/** Metres from the middle of the table: x towards the foot rail, y to the left of that, and z up. */
export interface Point {
  x: number;
  y: number;
}

export const CENTRE: Point = { x: 0, y: 0 };

export function length(x: number, y: number): number {
  return Math.sqrt(x * x + y * y);
}

export function distance(a: Point, b: Point): number {
  return length(b.x - a.x, b.y - a.y);
}

/** The unit vector from `a` to `b`, which must differ. */
export function direction(a: Point, b: Point): Point {
  const size = distance(a, b);
  return { x: (b.x - a.x) / size, y: (b.y - a.y) / size };
}

export function along(from: Point, way: Point, metres: number): Point {
  return { x: from.x + way.x * metres, y: from.y + way.y * metres };
}

export function dot(a: Point, b: Point): number {
  return a.x * b.x + a.y * b.y;
}

/** Turns anticlockwise by `2·atan(angle / 2)`: all but `angle` when that is small, with no trigonometry. */
export function nudged(way: Point, angle: number): Point {
  const quarter = (angle * angle) / 4;
  const cos = (1 - quarter) / (1 + quarter);
  const sin = angle / (1 + quarter);
  return { x: way.x * cos - way.y * sin, y: way.x * sin + way.y * cos };
}
