import { at } from '#core/at.ts';
import type { TableId } from './physics/table.ts';
import type { Options } from './state.ts';

/** A set position, in metres from the middle of the table. */
export interface Challenge {
  id: string;
  balls: readonly (readonly [number: number, x: number, y: number])[];
  /** The balls to pot. */
  pot: readonly number[];
  /** In-offs are played on the pyramid table, into `pocket`, and their target is for ball 1. */
  way?: 'bank' | 'kick' | 'combination' | 'in-off';
  pocket?: number;
  /** The spin that a challenge of one shot teaches; none when absent. */
  tip?: readonly [x: number, y: number];
  /** Where the cue ball should stop after the one shot allowed. Without it, the challenge is a run-out. */
  target?: readonly [x: number, y: number];
}

// biome-ignore format: one position a line
export const CHALLENGES: readonly Challenge[] = [
  { id: 'first-pot', balls: [[0, 0.335, -0.07], [1, 0.72, 0.26]], pot: [1], target: [0.73, 0.27] },
  { id: 'stop', balls: [[0, 0.144, 0.144], [2, 0.55, -0.16]], pot: [2], tip: [0, -0.32], target: [0.51, -0.13] },
  { id: 'follow', balls: [[0, 0.111, -0.22], [3, 0.42, 0.06]], pot: [3], tip: [0, 0.45], target: [0.69, 0.4] },
  { id: 'draw', balls: [[0, 0.362, 0.074], [4, 0.66, 0.27]], pot: [4], tip: [0, -0.42], target: [0.3, 0.06] },
  { id: 'half-ball', balls: [[0, 0.057, -0.187], [5, 0.7, -0.28]], pot: [5], target: [0.9, -0.03] },
  { id: 'tangent', balls: [[0, -0.172, 0.033], [6, 0, -0.27]], pot: [6], tip: [0, -0.3], target: [0.37, -0.36] },
  { id: 'thin-cut', balls: [[0, 0.902, -0.238], [7, 0.83, 0.34]], pot: [7], target: [-0.26, -0.39] },
  { id: 'along-the-rail', balls: [[0, 0.04, -0.261], [9, 0.5, -0.462]], pot: [9], tip: [0, 0.2], target: [0.7, -0.21] },
  { id: 'long-pot', balls: [[0, -0.677, -0.367], [10, 0.25, 0.14]], pot: [10], tip: [0, -0.25], target: [0.39, 0.36] },
  { id: 'two-ball-run', balls: [[0, -0.1, -0.1], [1, 0.7, 0.28], [2, 0.72, -0.3]], pot: [1, 2] },
  { id: 'cross-side', balls: [[0, -0.49, -0.12], [11, -0.43, 0.1]], pot: [11], way: 'bank', tip: [0, -0.1], target: [-0.52, 0.07] },
  { id: 'cross-corner', balls: [[0, 0.27, 0.09], [12, 0.43, -0.21]], pot: [12], way: 'bank', tip: [0, -0.1], target: [0.48, -0.15] },
  { id: 'long-bank', balls: [[0, 0.11, 0.16], [13, 0.59, 0.01]], pot: [13], way: 'bank', tip: [0, -0.1], target: [0.57, -0.14] },
  { id: 'combination', balls: [[0, 0.193, 0.049], [9, 0.82, -0.35], [1, 0.635, -0.197]], pot: [9], way: 'combination', target: [0.96, -0.16] },
  { id: 'plant', balls: [[0, 0.044, -0.118], [8, 0.66, 0.22], [3, 0.602, 0.172], [2, 0.544, 0.125]], pot: [8], way: 'combination', tip: [0, -0.3], target: [0.59, 0.06] },
  { id: 'carom', balls: [[0, 0.44, 0.12], [4, 0.66, 0.24], [9, 0.945, 0.45]], pot: [9], way: 'combination', tip: [0, 0.4], target: [0.76, 0.17] },
  { id: 'kick', balls: [[0, -0.1, 0.1], [14, 0.92, 0.425], [8, 0.3, 0.23], [6, 0.31, 0.17], [7, 0.29, 0.29]], pot: [14], way: 'kick', tip: [0, 0.2], target: [0.9, 0.43] },
  { id: 'check-side', balls: [[0, 0.214, 0.082], [15, 0.74, 0.24]], pot: [15], tip: [-0.42, 0.2], target: [0.65, 0.05] },
  { id: 'running-side', balls: [[0, 0.214, 0.082], [3, 0.74, 0.24]], pot: [3], tip: [0.42, 0.2], target: [0.45, -0.38] },
  { id: 'round-the-table', balls: [[0, 0.181, -0.406], [5, 0.72, -0.33]], pot: [5], tip: [0.35, 0.3], target: [0.22, -0.07] },
  { id: 'power-draw', balls: [[0, 0.146, -0.159], [2, 0.62, -0.34]], pot: [2], tip: [0, -0.5], target: [0.13, 0.42] },
  { id: 'two-at-once', balls: [[0, 0.47, 0.19], [1, 0.79, 0.31], [7, 0.94, -0.445]], pot: [1, 7], tip: [0, -0.4], target: [0.89, -0.44] },
  { id: 'three-ball-run', balls: [[0, -0.5, 0.1], [1, -0.05, -0.33], [2, 0.6, 0.3], [3, -0.74, 0.3]], pot: [1, 2, 3] },
  { id: 'five-ball-run', balls: [[0, 0, 0], [1, 0.62, 0.28], [2, 0.75, -0.3], [3, 0.04, -0.34], [4, -0.6, -0.25], [8, -0.7, 0.33]], pot: [1, 2, 3, 4, 8] },
  { id: 'in-off-side', balls: [[0, 0.223, 0.384], [1, -0.06, 0.772]], pot: [0], way: 'in-off', pocket: 4, tip: [0, 0.2], target: [-0.56, 0.79] },
  { id: 'in-off-corner', balls: [[0, 1.258, 0.668], [1, 1.713, 0.738]], pot: [0], way: 'in-off', pocket: 3, tip: [0, 0.2], target: [1.61, 0.58] },
  { id: 'in-off-thin', balls: [[0, -0.186, -0.274], [1, 0.048, -0.71]], pot: [0], way: 'in-off', pocket: 1, target: [0.15, -0.72] },
  { id: 'in-off-follow', balls: [[0, -0.22, 0.241], [1, 0.02, 0.641]], pot: [0], way: 'in-off', pocket: 4, tip: [0, 0.45], target: [1.42, -0.1] },
  { id: 'in-off-train', balls: [[0, 0, -0.37], [1, 0, -0.738]], pot: [0, 1], way: 'in-off', pocket: 1, tip: [0, 0.45], target: [0, -0.9] },
  { id: 'in-off-stun', balls: [[0, -0.265, 0.569], [1, 0.068, 0.71]], pot: [0], way: 'in-off', pocket: 4, tip: [0, -0.35], target: [1.74, 0.84] },
  { id: 'in-off-draw', balls: [[0, -0.295, -0.772], [1, 0.058, -0.684]], pot: [0], way: 'in-off', pocket: 1, tip: [0, -0.45], target: [1.43, 0.45] },
  { id: 'in-off-oblique', balls: [[0, -0.088, 0.246], [1, -0.139, 0.753]], pot: [0], way: 'in-off', pocket: 4, tip: [0, 0.2], target: [-0.47, 0.77] },
  { id: 'in-off-spin', balls: [[0, -0.217, -0.35], [1, -0.155, -0.806]], pot: [0], way: 'in-off', pocket: 1, tip: [0.35, 0.2], target: [-0.37, -0.72] },
  { id: 'in-off-far', balls: [[0, 0.245, 0.087], [1, -0.061, -0.321]], pot: [0], way: 'in-off', pocket: 1, tip: [0, 0.3], target: [-1.17, -0.72] },
  { id: 'in-off-house', balls: [[0, -1.035, 0.021], [1, -0.014, 0.669]], pot: [0], way: 'in-off', pocket: 4, tip: [0, 0.2], target: [1.2, 0.76] },
  { id: 'in-off-run', balls: [[0, -0.235, 0.366], [1, 0.062, 0.718]], pot: [0], way: 'in-off', pocket: 4, tip: [0, 0.35], target: [1.39, 0.69] },
];

export function tableOf({ way }: Challenge): TableId {
  return way === 'in-off' ? 'pyramid' : 'pool';
}

export function challengeOf({ challenge }: Options): Challenge {
  return CHALLENGES.find(({ id }) => id === challenge) ?? at(CHALLENGES, 0);
}
