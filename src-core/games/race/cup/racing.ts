// What a race adds to driving alone: slipstream, boost, near misses, and cars in each other's way.
import { TICKS_PER_SECOND } from '#core/run/game.ts';
import { CARS } from '../cars.ts';
import {
  breakdownOf,
  end,
  isAlongside,
  isInLaneOf,
  type Listener,
  meetRails,
  moveCar,
  narrowedBy,
  operate,
  touch,
} from '../driving.ts';
import { TRAFFIC_DEPTH } from '../pieces.ts';
import { CAR_HALF_WIDTH, CAR_LENGTH, isSolid, type Thing } from '../road.ts';
import type { Control, Pedal } from '../state.ts';
import { driveVehicle } from '../traffic.ts';
import { BOOST_COST, BOOST_TICKS, type CupRacer, type CupState, isOut, MAX_CHARGE, NONE } from './state.ts';

/** The shares of top speed that a boost and a full slipstream add. */
export const BOOST_SURGE = 0.22;
export const DRAFT_SURGE = 0.08;
const BOOST_POWER = 2.5;
/** Racing is all losing speed and finding it again, so every car is tuned to pick up at least this well. */
const LEAST_ACCELERATION = 22;
const BOOST_FADE_TICKS = 60;
/** From nose to nose. */
export const DRAFT_METRES = 42;
const DRAFT_SPEED = 22;
const DRAFT_BUILD_TICKS = 70;
const DRAFT_FADE_TICKS = 150;
/** An obstacle that was this near in the car's own lane, and is not hit, is a near miss. */
const NEAR_MISS_SECONDS = 0.4;
/** A can comes back this long after it is taken, so only a car close behind goes without. */
export const CAN_RETURN_TICKS = 60;
/** A slower car does not spin, so one slick never spins a car for good. */
const OIL_SPEED = 28;
/** An automatic car brakes no further, and a car that has finished rolls on at this speed. */
const CRUISING_SPEED = 22;
const BUMP_KEEPS = 0.95;
const BUMP_TICKS = 60;
/** The share of its speed that a car gives up while it drops in behind another. */
const YIELDING = 0.5;

/** The one way to drive a car, for people and rivals alike. False if the control changes nothing. */
export function drive(cup: CupState, racer: CupRacer, control: Control, listener: Listener): boolean {
  if (control === 'gas' || control === 'brake' || control === 'coast') return operate(racer, control, listener);
  if (cup.phase === 'grid' || racer.ending) return false;
  if (control === 'left' || control === 'right') return operate(racer, control, listener);
  if (control !== 'boost' || racer.charge < BOOST_COST || racer.boostTicks > BOOST_FADE_TICKS) return false;
  racer.charge -= BOOST_COST;
  racer.boostTicks = BOOST_TICKS;
  listener.emit({ type: 'boost' });
  return true;
}

/** The pedal that acts on the car, which is not always the one that is held. */
export function pedalOf(cup: CupState, racer: CupRacer): Pedal {
  if (isOut(racer)) return 'brake';
  if (racer.ending) return racer.speed > CRUISING_SPEED * 1.5 ? 'brake' : 'coast';
  const automatic = cup.raceClass.automatic && !racer.rival;
  if (racer.pedal === 'brake') return automatic && racer.speed < CRUISING_SPEED ? 'gas' : 'brake';
  return automatic || racer.boostTicks > 0 ? 'gas' : racer.pedal;
}

function charge(racer: CupRacer, amount: number): void {
  racer.charge = Math.min(MAX_CHARGE, racer.charge + amount);
}

function meet(cup: CupState, racer: CupRacer, thing: Thing, listener: Listener): void {
  if (thing.kind === 'can') {
    if (thing.spentTick !== undefined || thing.id === racer.lastCan) return;
    racer.lastCan = thing.id;
    charge(racer, BOOST_COST);
  }
  if (thing.kind === 'oil' && (racer.skid || racer.speed < OIL_SPEED)) return;
  // Traffic keeps pace with the leader alone, so it may catch up with a slow car. That does no harm.
  if (thing.drive && thing.drive.speed >= racer.speed) return;
  touch(racer, cup, thing, listener);
  if (thing.kind === 'oil') thing.spentTick = undefined;
}

function meetThings(cup: CupState, racer: CupRacer, listener: Listener): void {
  let narrowed = 0;
  racer.ground = 'asphalt';
  for (let index = racer.firstThing; index < cup.things.length; index++) {
    const thing = cup.things[index] as Thing;
    const ahead = thing.at - racer.distance;
    const near = racer.speed * NEAR_MISS_SECONDS;
    // The things of one row lie in no order.
    if (ahead > near + TRAFFIC_DEPTH) break;
    if (ahead >= 0) {
      if (ahead >= near || !isInLaneOf(racer, thing) || thing.spentTick !== undefined) continue;
      if (ahead < near - (thing.drive?.speed ?? 0) * NEAR_MISS_SECONDS && isSolid(thing.kind)) racer.threat = thing.id;
    } else if (!isAlongside(racer, thing)) {
      if (index === racer.firstThing) racer.firstThing++;
    } else if (thing.kind === 'narrowing') {
      narrowed = narrowedBy(racer, thing);
    } else if (isInLaneOf(racer, thing)) {
      meet(cup, racer, thing, listener);
    } else if (thing.id === racer.threat && thing.spentTick === undefined) {
      racer.threat = NONE;
      racer.nearMisses++;
      charge(racer, 1);
      listener.emit({ type: 'near-miss' });
    }
  }
  meetRails(racer, narrowed, listener);
}

export function moveRacer(cup: CupState, racer: CupRacer, listener: Listener): void {
  const boost = Math.min(1, racer.boostTicks / BOOST_FADE_TICKS);
  if (racer.boostTicks > 0) racer.boostTicks--;
  const surge = 1 + BOOST_SURGE * boost + DRAFT_SURGE * racer.draft;
  const power = Math.max(1, LEAST_ACCELERATION / CARS[racer.car].acceleration) * (boost > 0 ? BOOST_POWER : 1);
  moveCar(racer, cup, pedalOf(cup, racer), surge, power);
  if (racer.ending) {
    meetRails(racer, 0, listener);
    return;
  }
  meetThings(cup, racer, listener);
  const past = racer.distance - cup.stage.end;
  if (past >= 0) racer.finishTicks = cup.ticks - (past / Math.max(1, racer.speed)) * TICKS_PER_SECOND;
  const ending = past >= 0 ? 'finished' : breakdownOf(racer);
  if (ending) end(racer, ending, listener);
}

export function moveThings(cup: CupState): void {
  let leader = cup.racers[0] as CupRacer;
  let first = cup.things.length;
  for (const racer of cup.racers) {
    if (racer.distance > leader.distance) leader = racer;
    if (!racer.ending) first = Math.min(first, racer.firstThing);
  }
  const pacer = { distance: leader.distance, speed: Number.POSITIVE_INFINITY };
  for (let index = first; index < cup.things.length; index++) {
    const thing = cup.things[index] as Thing;
    if (thing.drive) driveVehicle(thing, thing.drive, pacer);
    else if (thing.spentTick === cup.ticks - CAN_RETURN_TICKS && thing.kind === 'can') thing.spentTick = undefined;
  }
}

/**
 * Of two cars in one place, the one whose nose is ahead keeps it and the other drops in behind. So a change of lane
 * always succeeds, and no car can be pushed into an obstacle.
 */
export function meetOthers(cup: CupState, racer: CupRacer, listener: Listener): void {
  let drafting = false;
  for (const other of cup.racers) {
    const gap = other.distance - racer.distance;
    if (gap < 0 || gap > DRAFT_METRES || Math.abs(other.x - racer.x) >= 2 * CAR_HALF_WIDTH) continue;
    if (isOut(other) || isOut(racer) || (gap === 0 && other.gridSlot >= racer.gridSlot)) continue;
    drafting ||= other.speed > DRAFT_SPEED && !racer.ending;
    if (gap >= CAR_LENGTH) continue;
    racer.distance -= Math.min(CAR_LENGTH - gap, (YIELDING * racer.speed) / TICKS_PER_SECOND);
    racer.speed = Math.min(racer.speed, other.speed);
    if (cup.ticks - racer.bumpTick < BUMP_TICKS || racer.ending) continue;
    racer.bumpTick = cup.ticks;
    racer.speed *= BUMP_KEEPS;
    listener.emit({ type: 'bump' });
  }
  racer.draft = Math.max(0, Math.min(1, racer.draft + (drafting ? 1 / DRAFT_BUILD_TICKS : -1 / DRAFT_FADE_TICKS)));
}
