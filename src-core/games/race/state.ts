import { CARS, type CarId } from './cars.ts';
import { SETTINGS, type SettingId, type SolidKind, type Thing, topSpeedOf } from './road.ts';
import { type Course, recipeFor } from './stages.ts';
import { stageLength } from './track.ts';

export type Ending = 'finished' | 'out-of-time' | 'wrecked' | 'out-of-fuel' | 'given-up';

export type Pedal = 'gas' | 'brake' | 'coast';
/** All that a driver can do, person or rival. `boost` and `next` are for races against rivals. */
export const CONTROLS = ['left', 'right', 'gas', 'brake', 'coast', 'boost', 'next', 'give-up'] as const;
export type Control = (typeof CONTROLS)[number];
/** A bare control is the first seat's. `stop` ends a race between two people with no winner. */
export type RaceInput = Control | [seat: 1, control: Control] | 'stop';

export function inputOf(seat: number, control: Control): RaceInput {
  return seat === 0 ? control : [1, control];
}

/** `racer` says whose it is, where there is more than one car. */
export type RaceEvent = { racer?: number } & (
  | { type: 'steer'; direction: number }
  | { type: 'hit'; kind: SolidKind; x: number; damage: number }
  | { type: 'rail'; direction: number }
  | { type: 'skid'; kind: 'oil' | 'ice' }
  | { type: 'fuel'; litres: number }
  | { type: 'repaired' | 'split' | 'checkpoint' | 'bump' | 'near-miss' | 'boost' }
  | { type: 'end'; ending: Ending }
);

export interface Stage {
  index: number;
  start: number;
  end: number;
  setting: SettingId;
  pace: number;
}

export interface Road {
  course: Course;
  stage: Stage;
  things: Thing[];
  /** Since the start. */
  ticks: number;
}

/** A car on the road. */
export interface Racer {
  car: CarId;
  /** Of the car's nose. */
  distance: number;
  speed: number;
  x: number;
  /** Where the car is heading: one past the last lane on its way to the rail. */
  lane: number;
  pedal: Pedal;
  /** What it is driving through. */
  ground: 'asphalt' | 'drift' | 'gravel' | 'trench' | 'bay';
  /** While it slides, the pedals do nothing and it hardly steers. */
  skid: { kind: 'oil' | 'ice'; ticksLeft: number } | null;
  litres: number;
  damage: number;
  hits: number;
  cans: number;
  ending: Ending | null;
}

export function newRacer(car: CarId, distance: number, lane: number, speed: number): Racer {
  return {
    car,
    distance,
    speed,
    x: lane,
    lane,
    pedal: 'coast',
    ground: 'asphalt',
    skid: null,
    litres: CARS[car].tankLitres,
    damage: 0,
    hits: 0,
    cans: 0,
    ending: null,
  };
}

export function stageAfter(course: Omit<Course, 'seed'>, previous?: Stage): Stage {
  const index = previous ? previous.index + 1 : 0;
  const start = previous?.end ?? 0;
  const recipe = recipeFor(course, index);
  return { index, start, end: start + stageLength(recipe), setting: recipe.setting, pace: recipe.pace };
}

export function topSpeed({ car }: Racer, stage: Stage): number {
  return topSpeedOf(CARS[car], SETTINGS[stage.setting], stage.pace);
}

/** How far the fuel in the tank will go, in metres. */
export function range({ litres }: Racer, { stage, course }: Road): number {
  const litresPerKm = SETTINGS[stage.setting].litresPerKm * (course.tuning?.thirst ?? 1);
  return litresPerKm > 0 ? (litres / litresPerKm) * 1000 : Number.POSITIVE_INFINITY;
}

export function needsFuel(racer: Racer, road: Road): boolean {
  return road.course.route === 'endless' || range(racer, road) < road.stage.end - racer.distance;
}

export function damageShare({ damage, car }: Racer): number {
  return damage / CARS[car].strength;
}

export function isOnLooseGround({ ground }: Racer): boolean {
  return ground !== 'asphalt' && ground !== 'bay';
}

export function isRepairing({ ground, speed, damage }: Racer): boolean {
  return ground === 'bay' && speed === 0 && damage > 0;
}
