import { TICKS_PER_SECOND, type World } from '#core/run/game.ts';
import { CARS } from './cars.ts';
import { CAR_HALF_WIDTH, CAR_LENGTH, isSolid, LANES, SETTINGS, SOLIDS, TAPER, type Thing } from './road.ts';
import { type Ending, isRepairing, type RaceEvent, type RaceState, stageAfter, topSpeed, unrollRoad } from './state.ts';
import { driveVehicle } from './traffic.ts';

type RaceWorld = World<RaceEvent>;

export const SPLITS = 4;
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
const REPAIR_PER_SECOND = 20;

export function end(state: RaceState, ending: Ending, world: RaceWorld): void {
  state.ending = ending;
  world.emit({ type: 'end', ending });
}

export function steer(state: RaceState, direction: number, world: RaceWorld): boolean {
  const lane = state.lane + direction;
  if (lane < -1 || lane > LANES) return false;
  state.lane = lane;
  state.speed *= 1 - CARS[state.car].scrub;
  world.emit({ type: 'steer', direction });
  return true;
}

export function laneTicks(state: RaceState): number {
  return CARS[state.car].laneTicks * SETTINGS[state.stage.setting].slip;
}

function groundLimit(state: RaceState, top: number): number {
  if (state.ground === 'drift') return top * (1 - 0.45 * CARS[state.car].softness);
  if (state.ground === 'gravel') return GRAVEL_SPEED;
  return state.ground === 'trench' ? TRENCH_SPEED : top;
}

function changeSpeed(state: RaceState): void {
  const { traction } = SETTINGS[state.stage.setting];
  const top = topSpeed(state);
  const limit = groundLimit(state, top);
  let change = 0;
  if (state.skid) change = -SKID_DRAG[state.skid.kind] * (state.speed / top);
  else if (state.pedal === 'brake') change = -BRAKING * traction;
  else if (state.litres === 0) change = -DRY_DRAG;
  else if (state.pedal === 'gas') change = CARS[state.car].acceleration * traction * (1 - (0.6 * state.speed) / top);
  const ceiling = Math.max(limit, state.speed - GROUND_DRAG / TICKS_PER_SECOND);
  state.speed = Math.max(0, Math.min(ceiling, state.speed + change / TICKS_PER_SECOND));
}

/** How many lanes the car moves to the right in the next tick. */
export function glideStep(state: RaceState): number {
  const across = state.lane - state.x;
  const rate = (state.skid ? SKID_STEERING : 1) / laneTicks(state);
  // It eases into the last third of a lane, by when it is clear of the lane before.
  const step = rate * Math.min(1, Math.max(0.15, 3 * Math.abs(across)));
  return Math.abs(across) <= step ? across : Math.sign(across) * step;
}

/** `closed` is how much of the outer lane on that side a narrowing takes up here. */
function meetRail(state: RaceState, side: number, closed: number, world: RaceWorld): void {
  const middle = (LANES - 1) / 2;
  const limit = middle + RAIL_X - closed;
  if ((state.x - middle) * side <= limit) return;
  state.x = middle + side * limit;
  const lastOpen = middle - Math.ceil(closed);
  if ((state.lane - middle) * side <= lastOpen) return;
  state.lane = middle + side * lastOpen;
  state.speed *= RAIL_KEEPS;
  world.emit({ type: 'rail', direction: side });
}

function touch(state: RaceState, thing: Thing, world: RaceWorld): void {
  const { kind } = thing;
  if (kind === 'drift' || kind === 'gravel' || kind === 'trench' || kind === 'bay') {
    state.ground = kind;
  } else if (kind === 'ice') {
    // A car that has all but stopped finds its grip again, so that ice never holds it for good.
    if (state.speed < TRENCH_SPEED) return;
    if (!state.skid) world.emit({ type: 'skid', kind });
    state.skid = { kind, ticksLeft: ICE_TICKS };
  } else if (thing.spentTick === undefined) {
    thing.spentTick = state.ticks;
    if (kind === 'oil') {
      state.skid = { kind, ticksLeft: OIL_TICKS };
      world.emit({ type: 'skid', kind });
    } else if (isSolid(kind)) {
      const { damage, keeps } = SOLIDS[kind];
      state.damage = Math.min(CARS[state.car].strength, state.damage + damage);
      state.speed *= keeps;
      state.hits++;
      world.emit({ type: 'hit', kind, x: thing.x, damage });
    } else {
      const litres = thing.litres ?? 0;
      state.litres = Math.min(CARS[state.car].tankLitres, state.litres + litres);
      state.cans++;
      world.emit({ type: 'fuel', litres });
    }
  }
}

function meetThings(state: RaceState, world: RaceWorld): void {
  let narrowed = 0;
  state.ground = 'asphalt';
  for (const thing of state.things) {
    if (thing.drive) driveVehicle(thing, thing.drive, state);
    const into = state.distance - thing.at;
    const toClear = thing.length + CAR_LENGTH - into;
    if (into <= 0 || toClear <= 0) continue;
    if (thing.kind === 'narrowing') narrowed = Math.min(1, into / TAPER, toClear / TAPER);
    else if (Math.abs(thing.x - state.x) < thing.halfWidth + CAR_HALF_WIDTH) touch(state, thing, world);
  }
  meetRail(state, -1, narrowed, world);
  meetRail(state, 1, narrowed, world);
}

/** Later checkpoints give less than even the fastest car needs, so that every run ends. */
export function checkpointTicks(stage: number): number {
  return Math.max(10, Math.round(35 - 1.5 * stage)) * TICKS_PER_SECOND;
}

function passMarks(state: RaceState, world: RaceWorld): void {
  const { course, stage, splits } = state;
  const endless = course.route === 'endless';
  if (state.distance < (endless ? stage.end : (stage.end * (splits.length + 1)) / SPLITS)) return;
  splits.push(state.ticks);
  if (endless) {
    state.stage = stageAfter(course.route, stage);

    state.limitTicks += checkpointTicks(state.stage.index);
    world.emit({ type: 'checkpoint' });
  } else if (splits.length < SPLITS) world.emit({ type: 'split' });
  else end(state, 'finished', world);
}

export function tickRace(state: RaceState, world: RaceWorld): void {
  state.ticks++;
  if (state.skid && --state.skid.ticksLeft === 0) state.skid = null;
  changeSpeed(state);
  state.x += glideStep(state);
  const metres = state.speed / TICKS_PER_SECOND;
  state.distance += metres;
  state.litres = Math.max(0, state.litres - (metres * SETTINGS[state.stage.setting].litresPerKm) / 1000);
  unrollRoad(state);
  meetThings(state, world);
  if (isRepairing(state)) {
    state.damage = Math.max(0, state.damage - REPAIR_PER_SECOND / TICKS_PER_SECOND);
    if (state.damage === 0) world.emit({ type: 'repaired' });
  }
  passMarks(state, world);
  if (state.ending) return;
  if (state.damage >= CARS[state.car].strength) end(state, 'wrecked', world);
  else if (state.litres === 0 && state.speed === 0) end(state, 'out-of-fuel', world);
  else if (state.ticks >= state.limitTicks) end(state, 'out-of-time', world);
}
