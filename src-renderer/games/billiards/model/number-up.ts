import type { Attitude } from '#core/games/billiards/physics/tumble.ts';
import { lerp } from '#graphics/easing.ts';

// A ball at rest is shown turned just enough for its number to face up. While it rolls, the turn that it started
// with fades into the one that it will end with, which its rolling hides. The rules know nothing of this.

/** A number may lean this far, in radians. */
const LEAN = 0.3;

/** The least turn, about the ball's own x and y, that brings one of its numbers up. */
function turnOf([w, i, j, k]: Attitude): [number, number] {
  const [x, y, z] = [2 * (i * k - w * j), 2 * (j * k + w * i), 1 - 2 * (i * i + j * j)];
  const aside = Math.hypot(x, y);
  const angle = Math.atan2(aside, Math.abs(z)) - LEAN;
  const scale = angle > 0 ? (z < 0 ? -angle : angle) / aside : 0;
  return [-y * scale, x * scale];
}

/** `attitude`, with `share` of the way made from the turn that suits `start` to the one that suits `end`. */
export function numberRising(attitude: Attitude, start: Attitude, end: Attitude, share: number): Attitude {
  const [from, to] = [turnOf(start), turnOf(end)];
  const [x, y] = [lerp(from[0], to[0], share), lerp(from[1], to[1], share)];
  const angle = Math.hypot(x, y);
  if (angle === 0) return attitude;
  const [cos, sin] = [Math.cos(angle / 2), Math.sin(angle / 2) / angle];
  const [w, i, j, k] = attitude;
  return [
    w * cos - sin * (i * x + j * y),
    i * cos + sin * (w * x - k * y),
    j * cos + sin * (w * y + k * x),
    k * cos + sin * (i * y - j * x),
  ];
}

const resting = new WeakMap<Attitude, Attitude>();

/** The same object each time, so that a still ball is not shaded again. */
export function numberUp(attitude: Attitude): Attitude {
  const shown = resting.get(attitude) ?? numberRising(attitude, attitude, attitude, 0);
  resting.set(attitude, shown);
  return shown;
}
