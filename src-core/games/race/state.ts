import { TICKS_PER_SECOND } from '#core/run/game.ts';
import { CARS, type CarId } from './cars.ts';
import { LANES, SETTINGS, type SettingId, SIGHT, type SolidKind, type Thing, topSpeedOf } from './road.ts';
import { type Course, recipeOf } from './stages.ts';
import { layStage, stageLength } from './track.ts';

export type Ending = 'finished' | 'out-of-time' | 'wrecked' | 'out-of-fuel' | 'given-up';

export type Pedal = 'gas' | 'brake' | 'coast';
export type RaceInput = 'left' | 'right' | Pedal | 'give-up';

export type RaceEvent =
  | { type: 'steer'; direction: number }
  | { type: 'hit'; kind: SolidKind; x: number; damage: number }
  | { type: 'rail'; direction: number }
  | { type: 'skid'; kind: 'oil' | 'ice' }
  | { type: 'fuel'; litres: number }
  | { type: 'repaired' }
  | { type: 'split' }
  | { type: 'checkpoint' }
  | { type: 'end'; ending: Ending };

export interface Stage {
  index: number;
  start: number;
  end: number;
  setting: SettingId;
  pace: number;
}

export interface RaceState {
  course: Course;
  car: CarId;
  stage: Stage;
  /** Only the road around the car, which keeps the state small. The rest follows from `course`. */
  things: Thing[];
  laidTo: number;
  ticks: number;
  limitTicks: number;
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
  /** The clock at each quarter of the track, or at each checkpoint. */
  splits: number[];
  ending: Ending | null;
}

const ROLLING_SPEED = 15;
/** The time limit allows this average speed. */
const LIMIT_SPEED = 33;
const ENDLESS_START_SECONDS = 45;
const LAID_AHEAD = SIGHT + 20;
const LAID_AT_ONCE = 600;
const KEPT_BEHIND = 50;

export function stageAfter(route: Course['route'], previous?: Stage): Stage {
  const index = previous ? previous.index + 1 : 0;
  const start = previous?.end ?? 0;
  const { setting, pace } = recipeOf(route, index);
  return { index, start, end: start + stageLength(route, index), setting, pace };
}

function limitTicksFor(metres: number): number {
  return Math.ceil(metres / LIMIT_SPEED / 5) * 5 * TICKS_PER_SECOND;
}

export function startRace(course: Course, car: CarId): RaceState {
  const stage = stageAfter(course.route);
  const state: RaceState = {
    course,
    car,
    stage,
    things: [],
    laidTo: 0,
    ticks: 0,
    limitTicks: course.route === 'endless' ? ENDLESS_START_SECONDS * TICKS_PER_SECOND : limitTicksFor(stage.end),
    distance: 0,
    speed: ROLLING_SPEED,
    x: (LANES - 1) / 2,
    lane: (LANES - 1) / 2,
    pedal: 'coast',
    ground: 'asphalt',
    skid: null,
    litres: CARS[car].tankLitres,
    damage: 0,
    hits: 0,
    cans: 0,
    splits: [],
    ending: null,
  };
  unrollRoad(state);
  return state;
}

/** Brings the next length of road into the state before it comes into sight, and drops what is far behind. */
export function unrollRoad(state: RaceState): void {
  if (state.distance + LAID_AHEAD <= state.laidTo) return;
  const { course, laidTo: from } = state;
  const beyond = from >= state.stage.end;
  if (beyond && course.route !== 'endless') return;
  const stage = beyond ? stageAfter(course.route, state.stage) : state.stage;
  const to = Math.min(from + LAID_AT_ONCE, stage.end);
  const coming = layStage(course, stage.index, stage.start).filter((thing) => {
    const needed = thing.drive?.wakeAt ?? thing.at;
    return needed >= from && needed < to;
  });
  state.things = [...state.things.filter(({ at, length }) => at + length > state.distance - KEPT_BEHIND), ...coming];
  state.laidTo = to;
}

export function topSpeed({ car, stage }: RaceState): number {
  return topSpeedOf(CARS[car], SETTINGS[stage.setting], stage.pace);
}

/** How far the fuel in the tank will go, in metres. */
export function range(state: RaceState): number {
  return (state.litres / SETTINGS[state.stage.setting].litresPerKm) * 1000;
}

export function damageShare(state: RaceState): number {
  return state.damage / CARS[state.car].strength;
}

export function isOnLooseGround({ ground }: RaceState): boolean {
  return ground !== 'asphalt' && ground !== 'bay';
}

export function isRepairing(state: RaceState): boolean {
  return state.ground === 'bay' && state.speed === 0 && state.damage > 0;
}
