import type { CarId } from '../cars.ts';

/** Each habit is a weight, where 1 is strong. */
export interface Rival {
  car: CarId;
  /** Added to the class's effort. */
  haste: number;
  overtakes: number;
  blocks: number;
  drafts: number;
  takesCans: number;
  /** Multiplies the class's rate of lapses. */
  lapses: number;
}

export const RIVALS = {
  cat: { car: 'swift', haste: 0.01, overtakes: 1.3, blocks: 0.3, drafts: 0.4, takesCans: 0.3, lapses: 0.6 },
  teddy: { car: 'bison', haste: 0.02, overtakes: 0.6, blocks: 1.3, drafts: 0, takesCans: 0.1, lapses: 0.7 },
  matryoshka: { car: 'spark', haste: -0.02, overtakes: 0.8, blocks: 0.3, drafts: 0.3, takesCans: 1.3, lapses: 1 },
  bunny: { car: 'swift', haste: 0.03, overtakes: 1, blocks: 0, drafts: 0, takesCans: 0.3, lapses: 2.2 },
  owl: { car: 'spark', haste: -0.01, overtakes: 0.7, blocks: 0.2, drafts: 1.3, takesCans: 0.4, lapses: 0.3 },
} as const satisfies Record<string, Rival>;

export type RivalId = keyof typeof RIVALS;
/** A second person takes the last one's place. */
export const RIVAL_IDS = Object.keys(RIVALS) as RivalId[];
