// Paints small solid models in perspective. x is right, y is forward from the tail and z is up, in metres.
import { at } from '#core/at.ts';
import { type Camera, cameraAt, project, type Vector } from '#graphics/camera.ts';
import { type Brush, lighten, type Point, TURN } from '../brush.ts';

/** Where the eye is: behind the tail, above the road, and `slope` metres to the left for each metre behind. */
export interface Eye {
  depth: number;
  height: number;
  slope: number;
}

/** The right half of a cross-section, from its foot up and over to the middle, as pairs of x and z. */
export interface Section {
  y: number;
  half: readonly Point[];
}

/** On the plane of the tail, a metre of the model is a metre of the brush, with the road at the origin. */
export function cameraOf({ depth, height, slope }: Eye): Camera {
  const x = -slope * depth;
  return cameraAt(
    { x, y: -depth, z: height },
    { yaw: 0, pitch: 0 },
    { focal: depth, centre: { x, y: -height }, near: 1 },
  );
}

export function flatten(camera: Camera, corners: readonly Vector[]): Point[] {
  return corners.map(({ x, y, z }) => project(camera, x, y, z)).map(({ x, y }) => [x, y]);
}

/** A face whose corners run anticlockwise, seen from outside. The light is overhead and a little behind. */
function paintFace(brush: Brush, camera: Camera, corners: readonly Vector[], colour: string): void {
  const [a, b, c, d] = [at(corners, 0), at(corners, 1), at(corners, 2), at(corners, 3)];
  const [ux, uy, uz, vx, vy, vz] = [c.x - a.x, c.y - a.y, c.z - a.z, d.x - b.x, d.y - b.y, d.z - b.z];
  const [x, y, z] = [uy * vz - uz * vy, uz * vx - ux * vz, ux * vy - uy * vx];
  const { eye } = camera;
  if (x * (eye.x - a.x) + y * (eye.y - a.y) + z * (eye.z - a.z) <= 0) return;
  const length = Math.hypot(x, y, z);
  const up = z / length;
  // A shoulder catches the sky.
  const gleam = 0.26 * Math.max(0, 1 - Math.abs(up - 0.78) / 0.2);
  const shade = lighten(colour, -0.3 + 0.4 * up - (0.06 * y) / length + gleam);
  brush.shape(flatten(camera, corners), shade);
  // Without it, the background would show between two faces.
  brush.outline(0.8 / brush.scale, shade);
}

/** A symmetrical skin over sections that run from tail to nose. `colourOf` is given each face's span and band. */
export function paintSkin(
  brush: Brush,
  camera: Camera,
  sections: readonly Section[],
  colourOf: (span: number, band: number) => string,
): void {
  for (let span = sections.length - 2; span >= 0; span--) {
    const [rear, front] = [at(sections, span), at(sections, span + 1)];
    for (let band = 0; band < rear.half.length - 1; band++) {
      for (const side of [1, -1]) {
        const corner = ({ y, half }: Section, index: number) => ({
          x: side * at(half, index)[0],
          y,
          z: at(half, index)[1],
        });
        const corners = [corner(rear, band), corner(front, band), corner(front, band + 1), corner(rear, band + 1)];
        paintFace(brush, camera, side > 0 ? corners : corners.reverse(), colourOf(span, band));
      }
    }
  }
}

export function outlineOf(camera: Camera, { y, half }: Section): Point[] {
  const right = half.map(([x, z]) => ({ x, y, z }));
  return flatten(camera, [...right, ...right.toReversed().map((corner) => ({ ...corner, x: -corner.x }))]);
}

/** A box about the middle line, with its rear face. */
export function paintBlock(
  brush: Brush,
  camera: Camera,
  halfWidth: number,
  [rear, front]: Point,
  [low, high]: Point,
  colour: string,
): void {
  const half: Point[] = [
    [halfWidth, low],
    [halfWidth, high],
    [0, high],
  ];
  paintSkin(
    brush,
    camera,
    [
      { y: rear, half },
      { y: front, half },
    ],
    () => colour,
  );
  brush.shape(outlineOf(camera, { y: rear, half }), lighten(colour, -0.16));
}

/** A circle that stands along the road, as the side of a wheel does. */
export function wheelDisc(camera: Camera, x: number, y: number, z: number, radius: number): Point[] {
  const rim = Array.from({ length: 14 }, (_, index) => (index / 14) * TURN);
  return flatten(
    camera,
    rim.map((angle) => ({ x, y: y + radius * Math.cos(angle), z: z + radius * Math.sin(angle) })),
  );
}
