import { nudged } from '../physics/vector.ts';
import { powerFor, speedOf } from '../shot.ts';
import type { Stroke } from '../state.ts';

/** How well a player strikes and thinks. */
export interface Skill {
  /** Standard deviations: of the aim in radians, and of the speed as a share of it. */
  aimError: number;
  speedError: number;
  /** How many strokes it imagines before it plays one. */
  strokes: number;
  /** How far from the ball's centre it strikes, in radii. */
  spin: number;
  /** 1 sees only this shot; 2 also the table that it leaves, to either player; 3 plays the next shot out too. */
  sight: 1 | 2 | 3;
}

const DEGREE = Math.PI / 180;

// biome-ignore format: a table
export const LEVELS: readonly (Skill & { rating: number })[] = [
  { rating: 400, aimError: 2.6 * DEGREE, speedError: 0.25, strokes: 16, spin: 0, sight: 1 },
  { rating: 700, aimError: 1.3 * DEGREE, speedError: 0.16, strokes: 60, spin: 0, sight: 1 },
  { rating: 1000, aimError: 0.75 * DEGREE, speedError: 0.11, strokes: 160, spin: 0.25, sight: 2 },
  { rating: 1300, aimError: 0.45 * DEGREE, speedError: 0.08, strokes: 400, spin: 0.35, sight: 2 },
  { rating: 1600, aimError: 0.26 * DEGREE, speedError: 0.055, strokes: 1000, spin: 0.45, sight: 2 },
  { rating: 2000, aimError: 0.11 * DEGREE, speedError: 0.03, strokes: 6000, spin: 0.48, sight: 3 },
];

/** An error of aim and one of speed, in standard deviations. */
export type Slip = readonly [aim: number, speed: number];

export function slipped(stroke: Stroke, [aim, speed]: Slip, skill: Skill, spin: boolean): Stroke {
  const power = powerFor(speedOf(stroke.power, spin) * (1 + speed * skill.speedError), spin);
  return { ...stroke, aim: nudged(stroke.aim, aim * skill.aimError), power };
}
