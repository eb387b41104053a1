// How one car moves and what things do to it. Time trials and races against rivals share all of it.
import { TICKS_PER_SECOND } from '#core/run/game.ts';
import { CARS } from './cars.ts';
import { CAR_HALF_WIDTH, CAR_LENGTH, isSolid, LANES, SETTINGS, SOLIDS, TAPER, type Thing } from './road.ts';
import { type Ending, type Pedal, type RaceEvent, type Racer, type Road, type Stage, topSpeed } from './state.ts';

export interface Listener {
  emit(event: RaceEvent): void;
}

export const OIL_TICKS = 72;
const ICE_TICKS = 30;
const BRAKING = 58;
/** How fast loose ground slows a car that is over its limit, and an empty tank any car. */
const GROUND_DRAG = 45;
const DRY_DRAG = 14;
const SKID_DRAG = { oil: 32, ice: 10 };
const SKID_STEERING = 0.25;
const GRAVEL_SPEED = 27;
const TRENCH_SPEED = 14;
/** How far past the middle of the outer lane the car meets the rail. */
const RAIL_X = 0.42;
const RAIL_KEEPS = 0.8;

export function end(racer: Racer, ending: Ending, listener: Listener): void {
  racer.ending = ending;
  listener.emit({ type: 'end', ending });
}

/** Steers or changes the pedal. False if that changes nothing. */
export function operate(racer: Racer, control: 'left' | 'right' | Pedal, listener: Listener): boolean {
  if (control !== 'left' && control !== 'right') {
    if (control === racer.pedal) return false;
    racer.pedal = control;
    return true;
  }
  const direction = control === 'left' ? -1 : 1;
  const lane = racer.lane + direction;
  if (lane < -1 || lane > LANES) return false;
  racer.lane = lane;
  racer.speed *= 1 - CARS[racer.car].scrub;
  listener.emit({ type: 'steer', direction });
  return true;
}

export function laneTicks(racer: Racer, stage: Stage): number {
  return CARS[racer.car].laneTicks * SETTINGS[stage.setting].slip;
}

function groundLimit(racer: Racer, top: number): number {
  if (racer.ground === 'drift') return top * (1 - 0.45 * CARS[racer.car].softness);
  if (racer.ground === 'gravel') return GRAVEL_SPEED;
  return racer.ground === 'trench' ? TRENCH_SPEED : top;
}

/** How many lanes the car moves to the right in the next tick. */
export function glideStep(racer: Racer, stage: Stage): number {
  const across = racer.lane - racer.x;
  if (across === 0) return 0;
  const rate = (racer.skid ? SKID_STEERING : 1) / laneTicks(racer, stage);
  // It eases into the last third of a lane, by when it is clear of the lane before.
  const step = rate * Math.min(1, Math.max(0.15, 3 * Math.abs(across)));
  return Math.abs(across) <= step ? across : Math.sign(across) * step;
}

/** One tick of driving. `surge` multiplies the top speed, and `power` the acceleration. */
export function moveCar(racer: Racer, { stage, course }: Road, pedal: Pedal, surge = 1, power = 1): void {
  if (racer.skid && --racer.skid.ticksLeft === 0) racer.skid = null;
  const { traction, litresPerKm } = SETTINGS[stage.setting];
  const top = topSpeed(racer, stage) * surge;
  let change = 0;
  if (racer.skid) change = -SKID_DRAG[racer.skid.kind] * (racer.speed / top);
  else if (pedal === 'brake') change = -BRAKING * traction;
  else if (racer.litres === 0) change = -DRY_DRAG;
  else if (pedal === 'gas') change = CARS[racer.car].acceleration * traction * (1 - (0.6 * racer.speed) / top) * power;
  const ceiling = Math.max(groundLimit(racer, top), racer.speed - GROUND_DRAG / TICKS_PER_SECOND);
  racer.speed = Math.max(0, Math.min(ceiling, racer.speed + change / TICKS_PER_SECOND));

  racer.x += glideStep(racer, stage);
  const metres = racer.speed / TICKS_PER_SECOND;
  racer.distance += metres;
  racer.litres = Math.max(0, racer.litres - ((metres * litresPerKm) / 1000) * (course.tuning?.thirst ?? 1));
}

export function isInLaneOf(racer: Racer, thing: Thing): boolean {
  return Math.abs(thing.x - racer.x) < thing.halfWidth + CAR_HALF_WIDTH;
}

export function isAlongside({ distance }: Racer, thing: Thing): boolean {
  const into = distance - thing.at;
  return into > 0 && thing.length + CAR_LENGTH - into > 0;
}

/** How much of each outer lane a narrowing takes up, where the car is alongside it. */
export function narrowedBy({ distance }: Racer, narrowing: Thing): number {
  const into = distance - narrowing.at;
  return Math.min(1, into / TAPER, (narrowing.length + CAR_LENGTH - into) / TAPER);
}

export function meetRails(racer: Racer, narrowed: number, listener: Listener): void {
  const middle = (LANES - 1) / 2;
  const side = racer.x < middle ? -1 : 1;
  const limit = middle + RAIL_X - narrowed;
  if ((racer.x - middle) * side <= limit) return;
  racer.x = middle + side * limit;
  const lastOpen = middle - Math.ceil(narrowed);
  if ((racer.lane - middle) * side <= lastOpen) return;
  racer.lane = middle + side * lastOpen;
  racer.speed *= RAIL_KEEPS;
  listener.emit({ type: 'rail', direction: side });
}

export function touch(racer: Racer, road: Road, thing: Thing, listener: Listener): void {
  const { kind } = thing;
  if (kind === 'drift' || kind === 'gravel' || kind === 'trench' || kind === 'bay') {
    racer.ground = kind;
  } else if (kind === 'ice') {
    // A car that has all but stopped finds its grip again, so that ice never holds it for good.
    if (racer.speed < TRENCH_SPEED) return;
    if (!racer.skid) listener.emit({ type: 'skid', kind });
    racer.skid = { kind, ticksLeft: ICE_TICKS };
  } else if (thing.spentTick === undefined) {
    thing.spentTick = road.ticks;
    if (kind === 'oil') {
      racer.skid = { kind, ticksLeft: OIL_TICKS };
      listener.emit({ type: 'skid', kind });
    } else if (isSolid(kind)) {
      const { damage, keeps } = SOLIDS[kind];
      racer.damage = Math.min(CARS[racer.car].strength, racer.damage + damage * (road.course.tuning?.fragility ?? 1));
      racer.speed *= keeps;
      racer.hits++;
      listener.emit({ type: 'hit', kind, x: thing.x, damage });
    } else {
      const litres = thing.litres ?? 0;
      racer.litres = Math.min(CARS[racer.car].tankLitres, racer.litres + litres);
      racer.cans++;
      listener.emit({ type: 'fuel', litres });
    }
  }
}

export function breakdownOf(racer: Racer): Ending | undefined {
  if (racer.damage >= CARS[racer.car].strength) return 'wrecked';
  return racer.litres === 0 && racer.speed === 0 ? 'out-of-fuel' : undefined;
}
