import type { Body } from './motion.ts';
import { length, type Point } from './vector.ts';

/** The ball's mass over that of the end of the shaft, which the ball pushes aside. */
const END_MASS_RATIO = 30;
/** The share of its speed that an upright cue loses: nobody strikes down at the slate with a full swing. */
const UPRIGHT_LOSS = 0.6;

/** A ball as it leaves a level cue that sends it exactly where it points. */
export function struck(place: Point, aim: Point, speed: number, tip: Point, radius: number): Body {
  const size = length(aim.x, aim.y);
  const vx = (aim.x / size) * speed;
  const vy = (aim.y / size) * speed;
  const top = (2.5 * tip.y) / radius;
  return { x: place.x, y: place.y, vx, vy, wx: -top * vy, wy: top * vx, wz: (2.5 * tip.x * speed) / radius };
}

/** The tangent of the angle by which a tip `side` radii to the right sends the ball to the left. */
export function squirtOf(side: number): number {
  const depthSquared = 1 - side * side;
  return (2.5 * side * Math.sqrt(depthSquared)) / (1 + END_MASS_RATIO + 2.5 * depthSquared);
}

/**
 * A ball as it leaves a real cue, whose slope has the sine `raise`. Raising it tilts side spin into spin about the line
 * of aim, which the cloth turns into a curve. The slate takes the downward part of the blow, so the ball never jumps.
 */
export function struckByRealCue(
  place: Point,
  aim: Point,
  swing: number,
  tip: Point,
  raise: number,
  radius: number,
): Body {
  const size = length(aim.x, aim.y);
  const x = aim.x / size;
  const y = aim.y / size;
  const speed = swing * (1 - UPRIGHT_LOSS * raise * raise);
  const level = Math.sqrt(1 - raise * raise);
  const squirt = squirtOf(tip.x);
  const onAim = speed / Math.sqrt(1 + squirt * squirt);
  const forward = onAim * level;
  const left = onAim * squirt;
  const spin = (2.5 * speed) / radius;
  const top = spin * tip.y;
  const roll = spin * tip.x * raise;
  return {
    x: place.x,
    y: place.y,
    vx: forward * x - left * y,
    vy: forward * y + left * x,
    wx: roll * x - top * y,
    wy: roll * y + top * x,
    wz: spin * tip.x * level,
  };
}
