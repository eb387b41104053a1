import type { Laws } from './laws.ts';
import type { Body } from './motion.ts';
import { direction, type Point } from './vector.ts';

// Impulses are per unit mass, and a ball's moment of inertia is 2/5 mR². Vertical velocity is discarded: no jumps.

/** exp(-x) for x ≥ 0. `Math.exp` differs between machines in its last bit, which would make replays drift. */
function decay(x: number): number {
  const small = x / 1024;
  let value = 1 / (1 + small * (1 + small * (0.5 + small / 6)));
  for (let squarings = 0; squarings < 10; squarings++) value *= value;
  return value;
}

/** Changes two touching balls as they hit, and returns the speed at which they closed. */
export function hitBall(first: Body, second: Body, laws: Laws, radius: number): number {
  const { x: nx, y: ny } = direction(first, second);
  const vx = first.vx - second.vx;
  const vy = first.vy - second.vy;
  const closing = vx * nx + vy * ny;
  const normal = (closing + Math.max(laws.ballRestitution * closing, laws.partingSpeed)) / 2;

  // The slip at the contact, sideways along (-ny, nx) and upwards. Friction against the first is what throws a ball.
  const slipSide = vy * nx - vx * ny + radius * (first.wz + second.wz);
  const slipUp = radius * ((first.wx + second.wx) * ny - (first.wy + second.wy) * nx);
  const slip = Math.sqrt(slipSide * slipSide + slipUp * slipUp);
  const { a, b, c } = laws.ballFriction;
  const grip = slip > 0 ? Math.min(((a + b * decay(c * slip)) * normal) / slip, 1 / 7) : 0;
  const side = -slipSide * grip;
  const up = -slipUp * grip;

  const jx = -side * ny - normal * nx;
  const jy = side * nx - normal * ny;
  first.vx += jx;
  first.vy += jy;
  second.vx -= jx;
  second.vy -= jy;
  const lever = 2.5 / radius;
  first.wx += lever * up * ny;
  second.wx += lever * up * ny;
  first.wy -= lever * up * nx;
  second.wy -= lever * up * nx;
  first.wz += lever * side;
  second.wz += lever * side;
  return closing;
}

/** Changes a ball as it hits a cushion that lies in the unit direction `into`, and returns the speed at which it closed. */
export function hitCushion(ball: Body, into: Point, laws: Laws, radius: number): number {
  const { x: hx, y: hy } = into;
  const sin = laws.cushionSin;
  const cos = Math.sqrt(1 - sin * sin);
  const closing = ball.vx * hx + ball.vy * hy;
  const sideways = ball.vy * hx - ball.vx * hy;
  const normal = (1 + laws.cushionRestitution) * Math.max(0, closing) * cos;

  // The slip at the nose: along the rail, and up the ball's face in the direction (-sin·h, cos).
  const slipSide = sideways + radius * (ball.wz * cos - (ball.wx * hx + ball.wy * hy) * sin);
  const slipUp = -closing * sin - radius * (ball.wy * hx - ball.wx * hy);
  const slip = Math.sqrt(slipSide * slipSide + slipUp * slipUp);
  const grip = slip > 0 ? Math.min((laws.cushionFriction * normal) / slip, 2 / 7) : 0;
  const side = -slipSide * grip;
  const up = -slipUp * grip;

  const leaving = Math.min(closing - normal * cos - up * sin, -laws.partingSpeed);
  ball.vx = leaving * hx - (sideways + side) * hy;
  ball.vy = leaving * hy + (sideways + side) * hx;
  const lever = 2.5 / radius;
  ball.wx += lever * (up * hy - side * sin * hx);
  ball.wy -= lever * (up * hx + side * sin * hy);
  ball.wz += lever * side * cos;
  return closing;
}
