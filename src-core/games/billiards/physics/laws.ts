/** How balls move and rebound, in SI units. */
export interface Laws {
  /** False: a ball only ever rolls, and spin plays no part. */
  spin: boolean;
  slideDeceleration: number;
  rollDeceleration: number;
  /** Of side spin, in rad/s². */
  spinDeceleration: number;
  ballRestitution: number;
  /** The coefficient between balls is `a + b·exp(-c·slip)`. */
  ballFriction: { a: number; b: number; c: number };
  cushionRestitution: number;
  cushionFriction: number;
  /** How far above a ball's centre the cushion's nose touches it, in radii. */
  cushionSin: number;
  /** Every hit parts at this speed or more. Without it, a ball that presses on another makes endless ever smaller hits. */
  partingSpeed: number;
}

const GRAVITY = 9.81;

export const REAL_LAWS: Laws = {
  spin: true,
  slideDeceleration: 0.2 * GRAVITY,
  rollDeceleration: 0.01 * GRAVITY,
  spinDeceleration: 10.9,
  ballRestitution: 0.95,
  ballFriction: { a: 0.009951, b: 0.108, c: 1.088 },
  cushionRestitution: 0.85,
  cushionFriction: 0.2,
  cushionSin: 0.27,
  partingSpeed: 0.005,
};

/** The Original's: balls exchange velocity along the line of centres, cushions are mirrors, and the cloth slows evenly. */
export const SIMPLE_LAWS: Laws = {
  spin: false,
  slideDeceleration: 0,
  rollDeceleration: 0.42,
  spinDeceleration: 0,
  ballRestitution: 1,
  ballFriction: { a: 0, b: 0, c: 0 },
  cushionRestitution: 1,
  cushionFriction: 0,
  cushionSin: 0,
  partingSpeed: 0.001,
};
