import { at } from '#core/at.ts';
import type { Options } from './state.ts';

/** A set position on the pool table, in metres from its middle. */
export interface Challenge {
  id: string;
  balls: readonly (readonly [number: number, x: number, y: number])[];
  /** The balls to pot. */
  pot: readonly number[];
  way?: 'bank' | 'kick' | 'combination';
  /** Where the cue ball should stop after the one shot allowed. Without it, the challenge is a run-out. */
  target?: readonly [x: number, y: number];
}

// biome-ignore format: one position a line
export const CHALLENGES: readonly Challenge[] = [
  { id: 'first-pot', balls: [[0, 0.335, -0.07], [1, 0.72, 0.26]], pot: [1], target: [0.73, 0.27] },
  { id: 'stop', balls: [[0, 0.144, 0.144], [2, 0.55, -0.16]], pot: [2], target: [0.51, -0.13] },
  { id: 'follow', balls: [[0, 0.111, -0.22], [3, 0.42, 0.06]], pot: [3], target: [0.69, 0.4] },
  { id: 'draw', balls: [[0, 0.362, 0.074], [4, 0.66, 0.27]], pot: [4], target: [0.3, 0.06] },
  { id: 'half-ball', balls: [[0, 0.057, -0.187], [5, 0.7, -0.28]], pot: [5], target: [0.9, -0.03] },
  { id: 'tangent', balls: [[0, -0.172, 0.033], [6, 0, -0.27]], pot: [6], target: [0.37, -0.36] },
  { id: 'thin-cut', balls: [[0, 0.902, -0.238], [7, 0.83, 0.34]], pot: [7], target: [-0.26, -0.39] },
  { id: 'along-the-rail', balls: [[0, 0.04, -0.261], [9, 0.5, -0.462]], pot: [9], target: [0.7, -0.21] },
  { id: 'long-pot', balls: [[0, -0.677, -0.367], [10, 0.25, 0.14]], pot: [10], target: [0.39, 0.36] },
  { id: 'two-ball-run', balls: [[0, -0.1, -0.1], [1, 0.7, 0.28], [2, 0.72, -0.3]], pot: [1, 2] },
  { id: 'cross-side', balls: [[0, -0.49, -0.12], [11, -0.43, 0.1]], pot: [11], way: 'bank', target: [-0.52, 0.07] },
  { id: 'cross-corner', balls: [[0, 0.27, 0.09], [12, 0.43, -0.21]], pot: [12], way: 'bank', target: [0.48, -0.15] },
  { id: 'long-bank', balls: [[0, 0.11, 0.16], [13, 0.59, 0.01]], pot: [13], way: 'bank', target: [0.57, -0.14] },
  { id: 'combination', balls: [[0, 0.193, 0.049], [9, 0.82, -0.35], [1, 0.635, -0.197]], pot: [9], way: 'combination', target: [0.96, -0.16] },
  { id: 'plant', balls: [[0, 0.044, -0.118], [8, 0.66, 0.22], [3, 0.602, 0.172], [2, 0.544, 0.125]], pot: [8], way: 'combination', target: [0.59, 0.06] },
  { id: 'carom', balls: [[0, 0.44, 0.12], [4, 0.66, 0.24], [9, 0.945, 0.45]], pot: [9], way: 'combination', target: [0.76, 0.17] },
  { id: 'kick', balls: [[0, -0.1, 0.1], [14, 0.92, 0.425], [8, 0.3, 0.23], [6, 0.31, 0.17], [7, 0.29, 0.29]], pot: [14], way: 'kick', target: [0.9, 0.43] },
  { id: 'check-side', balls: [[0, 0.214, 0.082], [15, 0.74, 0.24]], pot: [15], target: [0.65, 0.05] },
  { id: 'running-side', balls: [[0, 0.214, 0.082], [3, 0.74, 0.24]], pot: [3], target: [0.45, -0.38] },
  { id: 'round-the-table', balls: [[0, 0.181, -0.406], [5, 0.72, -0.33]], pot: [5], target: [0.22, -0.07] },
  { id: 'power-draw', balls: [[0, 0.146, -0.159], [2, 0.62, -0.34]], pot: [2], target: [0.13, 0.42] },
  { id: 'two-at-once', balls: [[0, 0.47, 0.19], [1, 0.79, 0.31], [7, 0.94, -0.445]], pot: [1, 7], target: [0.89, -0.44] },
  { id: 'three-ball-run', balls: [[0, -0.5, 0.1], [1, -0.05, -0.33], [2, 0.6, 0.3], [3, -0.74, 0.3]], pot: [1, 2, 3] },
  { id: 'five-ball-run', balls: [[0, 0, 0], [1, 0.62, 0.28], [2, 0.75, -0.3], [3, 0.04, -0.34], [4, -0.6, -0.25], [8, -0.7, 0.33]], pot: [1, 2, 3, 4, 8] },
];

export function challengeOf({ challenge }: Options): Challenge {
  return CHALLENGES.find(({ id }) => id === challenge) ?? at(CHALLENGES, 0);
}
