import { TICKS_PER_SECOND } from '#core/run/game.ts';
import type { CarId } from '../cars.ts';
import type { Course } from '../stages.ts';
import type { Ending, Racer, Road } from '../state.ts';
import type { RaceClass } from './classes.ts';
import type { RivalId } from './rivals.ts';

/** For the first place to the sixth. A car that is out gets none. */
export const POINTS = [10, 7, 5, 3, 2, 1] as const;
export const GRID_TICKS = 3 * TICKS_PER_SECOND;
/** A boost costs this much charge, and a can gives as much. A near miss gives one. */
export const BOOST_COST = 3;
export const MAX_CHARGE = 3 * BOOST_COST;
export const BOOST_TICKS = 200;
export const NONE = -1;

/** What a driver carries from one race to the next. */
export interface Entrant {
  car: CarId;
  /** Null for a person. */
  rival: RivalId | null;
  points: number;
  /** Its place in each race so far, from 1, or 0 where it was out. */
  places: number[];
  nearMisses: number;
}

export interface CupRacer extends Racer, Entrant {
  /** 0 is at the front. */
  gridSlot: number;
  /** With the part of a tick, so that two cars seldom tie. */
  finishTicks: number;
  /** How deep it is in a slipstream, from 0 to 1. */
  draft: number;
  charge: number;
  boostTicks: number;
  /** The index of the first thing that it has not passed. */
  firstThing: number;
  /** The id of the obstacle that it has come close to hitting. */
  threat: number;
  lastCan: number;
  bumpTick: number;
  /** A rival does not steer before the first of these ticks, and before the second only to avoid a hazard. */
  lapseUntil: number;
  settledUntil: number;
}

export type CupEnding = Ending | 'cup-won' | 'on-podium' | 'cup-over' | 'race-won' | 'won' | 'resigned';

/** A cup or a single race. `things` holds the whole of the present track, in order along the road. */
export interface CupState extends Road {
  raceClass: RaceClass;
  courses: Course[];
  /** The index of the present one. */
  race: number;
  /** The people come first, by their seats. */
  racers: CupRacer[];
  people: number;
  /** `flag` follows the last person's finish. The cars roll on behind the standings and the podium. */
  phase: 'grid' | 'racing' | 'flag' | 'standings' | 'podium';
  phaseTicks: number;
  ending: CupEnding | null;
  winner: number | null;
}

export function isOut({ ending }: Racer): boolean {
  return ending !== null && ending !== 'finished';
}

function indexesBy({ racers }: CupState, compare: (a: CupRacer, b: CupRacer) => number): number[] {
  return [...racers.keys()].sort((a, b) => compare(racers[a] as CupRacer, racers[b] as CupRacer));
}

function compareOnRoad(a: CupRacer, b: CupRacer): number {
  const group = (racer: CupRacer) => (racer.ending === 'finished' ? 0 : isOut(racer) ? 2 : 1);
  return group(a) - group(b) || a.finishTicks - b.finishTicks || b.distance - a.distance || a.gridSlot - b.gridSlot;
}

/** The racers' indexes from first to last, as the race stands. */
export function raceOrder(cup: CupState): number[] {
  return indexesBy(cup, compareOnRoad);
}

/** The same by points. The better place in the latest race breaks a tie. */
export function cupOrder(cup: CupState): number[] {
  const latest = ({ places }: CupRacer) => places.at(-1) || POINTS.length + 1;
  return indexesBy(cup, (a, b) => b.points - a.points || latest(a) - latest(b) || compareOnRoad(a, b));
}

export function pointsFor(place: number): number {
  return POINTS[place - 1] ?? 0;
}
