import type { Table } from '#core/games/billiards/physics/table.ts';
import { along, direction, distance, type Point } from '#core/games/billiards/physics/vector.ts';
import { type Camera, projectSegment, type ScreenPoint } from '#graphics/camera.ts';
import { heightsOf, holeOf } from '../../model/furniture.ts';
import type { Pose } from '../../model/poses.ts';

/**
 * Balls are drawn over the table, so one that is behind a near cushion, or down a pocket, must be cut. This is the
 * edge in front of it on screen, if there is one.
 */
export function edgeBefore(pose: Pose, table: Table, camera: Camera): ScreenPoint[] | undefined {
  const { halfLength, halfWidth, ballRadius, pockets } = table;
  const { eye } = camera;
  const edge = (middle: Point, way: Point, z: number) =>
    projectSegment(camera, { ...along(middle, way, -ballRadius), z }, { ...along(middle, way, ballRadius), z });
  const pocket = pockets.find((each) => distance(each, pose) < each.radius + 2 * ballRadius);
  if (pocket) {
    if (pose.height >= 0) return undefined;
    const hole = holeOf(pocket);
    const toEye = direction(hole, eye);
    return edge(along(hole, toEye, hole.radius * 0.85), { x: toEye.y, y: -toEye.x }, 0);
  }
  const { nose } = heightsOf(table);
  const hides = (ball: number, from: number, half: number) =>
    Math.abs(from) > half && half - ball * Math.sign(from) < 6 * ballRadius;
  if (hides(pose.y, eye.y, halfWidth))
    return edge({ x: pose.x, y: Math.sign(eye.y) * halfWidth }, { x: 1, y: 0 }, nose);
  if (hides(pose.x, eye.x, halfLength))
    return edge({ x: Math.sign(eye.x) * halfLength, y: pose.y }, { x: 0, y: 1 }, nose);
  return undefined;
}

/**
 * For each cushion that the eye looks over: how far a point of the cloth is clear of the strip that it hides, in
 * metres. Marks and shadows are drawn over the table too, so they must keep out of those strips.
 */
export function clearancesOf(table: Table, { eye }: Camera): ((point: Point) => number)[] {
  const { nose } = heightsOf(table);
  const halves = { x: table.halfLength, y: table.halfWidth };
  return (['x', 'y'] as const).flatMap((axis) => {
    const outside = Math.abs(eye[axis]) - halves[axis];
    const edge = halves[axis] - (outside * nose) / (eye.z - nose);
    return outside > 0 ? [(point: Point) => edge - point[axis] * Math.sign(eye[axis])] : [];
  });
}
