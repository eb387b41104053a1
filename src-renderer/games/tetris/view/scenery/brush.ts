import type { Random } from '#core/run/random.ts';
import { type Pen, rgbOf, withStops } from '#graphics/paint.ts';

/** The pen works in these units to the picture's height, since a canvas draws very small curves coarsely. */
export const TALL = 1000;

export interface Brush {
  pen: Pen;
  /** The picture's width, in the pen's units. */
  wide: number;
  random: Random;
}

export function faded(colour: string, alpha: number): string {
  return `rgb(${rgbOf(colour).join(' ')} / ${alpha})`;
}

/** Adds a soft spot of light. */
export function shine(
  pen: Pen,
  x: number,
  y: number,
  radius: number,
  colour: string,
  alpha: number,
  stretch = 1,
): void {
  pen.save();
  pen.globalCompositeOperation = 'screen';
  pen.transform(stretch, 0, 0, 1, x, y);
  pen.fillStyle = withStops(
    pen.createRadialGradient(0, 0, 0, 0, 0, radius),
    [0, faded(colour, alpha)],
    [0.3, faded(colour, alpha * 0.45)],
    [0.65, faded(colour, alpha * 0.1)],
    [1, faded(colour, 0)],
  );
  pen.fillRect(-radius, -radius, 2 * radius, 2 * radius);
  pen.restore();
}

/** A line that wanders between about -1 and 1: waves from `longest` down, each `roughness` as high as the last. */
export function wander(random: Random, longest: number, waves: number, roughness: number): (x: number) => number {
  const parts = Array.from({ length: waves }, (_, index) => ({
    length: (longest * random.between(0.8, 1.2)) / 2.1 ** index,
    height: roughness ** index * (1 - roughness),
    phase: random.between(0, 2 * Math.PI),
  }));
  return (x) =>
    parts.reduce((sum, { length, height, phase }) => sum + height * Math.sin((2 * Math.PI * x) / length + phase), 0);
}
