export const CAR_IDS = ['swift', 'spark', 'bison'] as const;
export type CarId = (typeof CAR_IDS)[number];

export interface Car {
  /** Metres a second, on clean asphalt. */
  topSpeed: number;
  /** Metres a second gained each second, from rest. */
  acceleration: number;
  tankLitres: number;
  /** The damage that wrecks it. */
  strength: number;
  /** To cross one lane on dry asphalt. */
  laneTicks: number;
  /** The share of its speed that a change of lane costs. */
  scrub: number;
  /** How much sand and snow hold it back, from 0 to 1. */
  softness: number;
}

export const CARS: Record<CarId, Car> = {
  swift: { topSpeed: 60, acceleration: 13, tankLitres: 24, strength: 70, laneTicks: 20, scrub: 0.04, softness: 1 },
  spark: { topSpeed: 56, acceleration: 26, tankLitres: 30, strength: 100, laneTicks: 17, scrub: 0.015, softness: 0.72 },
  bison: { topSpeed: 51, acceleration: 18, tankLitres: 38, strength: 160, laneTicks: 23, scrub: 0.02, softness: 0.15 },
};
