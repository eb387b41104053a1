import type { Car } from './cars.ts';

// Along the road everything is in metres; across it, in lanes, 0 being the middle of the leftmost.
// Cars and obstacles are about twice life size, so that they can be read at speed.
export const LANES = 5;
export const CAR_LENGTH = 9;
export const CAR_HALF_WIDTH = 0.26;
/** How far past the car's nose every player sees, whatever the window. */
export const SIGHT = 72;
/** A narrowing closes in over this distance. */
export const TAPER = 24;

export const SETTING_IDS = ['highway', 'city', 'desert', 'snow'] as const;
export type SettingId = (typeof SETTING_IDS)[number];

/** The damage that each does, and the share of its speed that a car keeps after hitting it. */
export const SOLIDS = {
  cones: { damage: 10, keeps: 0.75 },
  tyres: { damage: 15, keeps: 0.65 },
  crates: { damage: 20, keeps: 0.6 },
  barrels: { damage: 25, keeps: 0.55 },
  barrier: { damage: 25, keeps: 0.5 },
  logs: { damage: 30, keeps: 0.45 },
  rock: { damage: 35, keeps: 0.4 },
  car: { damage: 30, keeps: 0.4 },
  van: { damage: 35, keeps: 0.35 },
  lorry: { damage: 45, keeps: 0.3 },
} as const;
export type SolidKind = keyof typeof SOLIDS;

export const VEHICLE_LENGTHS = { car: 9, van: 10.5, lorry: 15 } as const;
export type VehicleKind = keyof typeof VEHICLE_LENGTHS;

export type ThingKind = SolidKind | 'oil' | 'ice' | 'drift' | 'gravel' | 'trench' | 'narrowing' | 'can' | 'bay';

export interface Setting {
  /** Multiplies the time that a change of lane takes. */
  slip: number;
  /** Multiplies acceleration and braking. */
  traction: number;
  /** The share of its top speed that the softest car loses. */
  looseness: number;
  litresPerKm: number;
  obstacles: readonly SolidKind[];
}

export const SETTINGS: Record<SettingId, Setting> = {
  highway: {
    slip: 1,
    traction: 1,
    looseness: 0,
    litresPerKm: 20,
    obstacles: ['cones', 'tyres', 'crates', 'barrels', 'barrier'],
  },
  city: { slip: 1.1, traction: 0.7, looseness: 0, litresPerKm: 20, obstacles: ['cones', 'barrels', 'barrier'] },
  desert: { slip: 1.1, traction: 1, looseness: 0.12, litresPerKm: 24, obstacles: ['rock', 'tyres', 'barrels'] },
  snow: { slip: 1.4, traction: 0.65, looseness: 0.18, litresPerKm: 20, obstacles: ['logs', 'rock', 'crates'] },
};

/** How a vehicle moves. It sets off as the player nears, and pulls up before the next part of the track. */
export interface Drive {
  wakeAt: number;
  stopAt: number;
  speed: number;
  /** The lane that it is in or means to take. */
  toLane: number;
  /** How long its indicator has been on. */
  signalTicks: number;
}

export interface Thing {
  /** Unique within a run. */
  id: number;
  kind: ThingKind;
  /** Of its near end. */
  at: number;
  length: number;
  /** Of its middle. */
  x: number;
  halfWidth: number;
  litres?: number | undefined;
  drive?: Drive | undefined;
  /** When the car hit it or took it. Nothing acts twice. */
  spentTick?: number | undefined;
}

export function isSolid(kind: ThingKind): kind is SolidKind {
  return kind in SOLIDS;
}

export function topSpeedOf(car: Car, setting: Setting, pace: number): number {
  return car.topSpeed * pace * (1 - setting.looseness * car.softness);
}
