import type { Laws } from './laws.ts';
import { bodyAt, type Motion } from './motion.ts';

/** How a ball's markings lie: the unit quaternion w, x, y, z that turns the ball's own axes into the table's. */
export type Attitude = readonly [number, number, number, number];

const STEP_SECONDS = 1 / 60;

/** Turns by the length of `(x, y, z)`, in radians, about that vector. */
export function turned([qw, qx, qy, qz]: Attitude, x: number, y: number, z: number): Attitude {
  // Series for an eighth of the angle, doubled twice. `sin` is over the vector's length throughout.
  const squared = x * x + y * y + z * z;
  const small = squared / 64;
  let cos = 1 - (small / 2) * (1 - (small / 12) * (1 - small / 30));
  let sin = (1 - (small / 6) * (1 - (small / 20) * (1 - small / 42))) / 8;
  for (let doublings = 0; doublings < 2; doublings++) {
    const doubled = 2 * sin * cos;
    cos = cos * cos - sin * sin * squared;
    sin = doubled;
  }
  const w = cos * qw - sin * (x * qx + y * qy + z * qz);
  const i = cos * qx + sin * (x * qw + y * qz - z * qy);
  const j = cos * qy + sin * (y * qw + z * qx - x * qz);
  const k = cos * qz + sin * (z * qw + x * qy - y * qx);
  const size = Math.sqrt(w * w + i * i + j * j + k * k);
  return [w / size, i / size, j / size, k / size];
}

/** A ball's attitude through a shot, from its true spin. The steps are fixed, so every frame rate sees the same. */
export class Tumble {
  private readonly track: readonly Motion[];
  private readonly laws: Laws;
  private readonly start: Attitude;
  private attitude: Attitude;
  private index = 0;
  private time = 0;

  constructor(start: Attitude, track: readonly Motion[], laws: Laws) {
    this.track = track;
    this.laws = laws;
    this.start = start;
    this.attitude = start;
  }

  /** Quickest when times are asked for in order. While the ball is still, the answer is the same object. */
  at(time: number): Attitude {
    if (time < this.time) {
      this.attitude = this.start;
      this.index = 0;
      this.time = 0;
    }
    for (;;) {
      const motion = this.track[this.index];
      if (!motion) return this.attitude;
      const motionEnd = this.track[this.index + 1]?.t ?? Infinity;
      const { wx, wy, wz } = bodyAt(motion, this.time, this.laws);
      const still = motion.phase === 'resting' && wx === 0 && wy === 0 && wz === 0;
      const stepEnd = still ? motionEnd : Math.min(motionEnd, this.time + STEP_SECONDS);
      const reached = still ? this.attitude : this.stepped(motion, Math.min(stepEnd, time));
      if (stepEnd > time) return reached;
      this.attitude = reached;
      this.time = stepEnd;
      if (stepEnd === motionEnd) this.index++;
    }
  }

  private stepped(motion: Motion, to: number): Attitude {
    const dt = to - this.time;
    const { wx, wy, wz } = bodyAt(motion, this.time + dt / 2, this.laws);
    return turned(this.attitude, wx * dt, wy * dt, wz * dt);
  }
}
