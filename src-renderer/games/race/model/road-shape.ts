// Bends and crests belong to the chase view alone: to the rules every road is straight and level.
import { Random } from '#core/run/random.ts';

interface Wave {
  size: number;
  /** Radians for each unit along the road. */
  rate: number;
  phase: number;
}

export interface RoadShape {
  bends: Wave[];
  hills: Wave[];
}

/** No crest is sharp enough to hide a thing that is in sight. A test holds it so. */
export function shapeFor(seed: number): RoadShape {
  const random = new Random(seed);
  const wave = (size: number, length: number) => ({
    size,
    rate: (2 * Math.PI) / length,
    phase: random.between(0, 2 * Math.PI),
  });
  return { bends: [wave(42, 1150), wave(7, 610)], hills: [wave(7.5, 730), wave(18, 1900)] };
}

export function valueAt(waves: readonly Wave[], along: number): number {
  let sum = 0;
  for (const { size, rate, phase } of waves) sum += size * Math.sin(along * rate + phase);
  return sum;
}

export function slopeAt(waves: readonly Wave[], along: number): number {
  let sum = 0;
  for (const { size, rate, phase } of waves) sum += size * rate * Math.cos(along * rate + phase);
  return sum;
}
