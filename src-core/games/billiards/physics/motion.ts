import type { Laws } from './laws.ts';
import { length, type Point } from './vector.ts';

/** A ball at an instant: position, velocity and spin. */
export interface Body extends Point {
  vx: number;
  vy: number;
  wx: number;
  wy: number;
  wz: number;
}

/** A ball from time `t` on, in one phase. Its acceleration is constant, so its path is a parabola. */
export interface Motion extends Body {
  phase: 'sliding' | 'rolling' | 'resting';
  t: number;
  /** When the phase ends, if nothing is hit first. */
  until: number;
  ax: number;
  ay: number;
  /** Spin about x grows at `ay` times this, and spin about y at `-ax` times this. */
  spinRate: number;
}

const STILL = 1e-9;

export function restingAt({ x, y }: Point): Body {
  return { x, y, vx: 0, vy: 0, wx: 0, wy: 0, wz: 0 };
}

/** What the cloth does with a body from time `t`. */
export function launch(body: Body, t: number, laws: Laws, radius: number): Motion {
  const { x, y, wz } = body;
  let { vx, vy, wx, wy } = body;
  let phase: Motion['phase'] = 'resting';
  let until = Infinity;
  let ax = 0;
  let ay = 0;
  let spinRate = 0;
  const slipX = vx - radius * wy;
  const slipY = vy + radius * wx;
  const slip = laws.spin ? length(slipX, slipY) : 0;
  const speed = length(vx, vy);
  if (slip > STILL) {
    phase = 'sliding';
    until = t + (2 * slip) / (7 * laws.slideDeceleration);
    ax = (-laws.slideDeceleration * slipX) / slip;
    ay = (-laws.slideDeceleration * slipY) / slip;
    spinRate = 2.5 / radius;
  } else if (speed > STILL) {
    phase = 'rolling';
    until = t + speed / laws.rollDeceleration;
    ax = (-laws.rollDeceleration * vx) / speed;
    ay = (-laws.rollDeceleration * vy) / speed;
    spinRate = -1 / radius;
    wx = -vy / radius;
    wy = vx / radius;
  } else {
    vx = vy = wx = wy = 0;
  }
  return { x, y, vx, vy, wx, wy, wz, phase, t, until, ax, ay, spinRate };
}

export function bodyAt(motion: Motion, time: number, laws: Laws): Body {
  const dt = time - motion.t;
  const { ax, ay, wz, spinRate } = motion;
  return {
    x: motion.x + (motion.vx + (ax * dt) / 2) * dt,
    y: motion.y + (motion.vy + (ay * dt) / 2) * dt,
    vx: motion.vx + ax * dt,
    vy: motion.vy + ay * dt,
    wx: motion.wx + spinRate * ay * dt,
    wy: motion.wy - spinRate * ax * dt,
    wz: Math.sign(wz) * Math.max(0, Math.abs(wz) - laws.spinDeceleration * dt),
  };
}

/** The motion of a ball's track that is under way at `time`. */
export function motionAt(track: readonly Motion[], time: number): Motion {
  let low = 0;
  let high = track.length;
  while (high - low > 1) {
    const middle = (low + high) >> 1;
    if ((track[middle] as Motion).t <= time) low = middle;
    else high = middle;
  }
  return track[low] as Motion;
}
