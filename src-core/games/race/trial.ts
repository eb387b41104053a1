// One car against the clock: the Original, the tour and the endless road.
import { type Status, TICKS_PER_SECOND } from '#core/run/game.ts';
import type { CarId } from './cars.ts';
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
} from './driving.ts';
import { gradeOf } from './medal-times.ts';
import { LANES, SIGHT } from './road.ts';
import type { Course } from './stages.ts';
import { isRepairing, newRacer, type RaceInput, type Racer, type Road, stageAfter } from './state.ts';
import { layStage } from './track.ts';
import { driveVehicle } from './traffic.ts';

/** `things` holds only the road around the car, which keeps the state small. The rest follows from `course`. */
export interface TrialState extends Racer, Road {
  laidTo: number;
  limitTicks: number;
  /** The clock at each quarter of the track, or at each checkpoint. */
  splits: number[];
}

const SPLITS = 4;
const ROLLING_SPEED = 15;
/** The time limit allows this average speed. */
const LIMIT_SPEED = 33;
const ENDLESS_START_SECONDS = 45;
const LAID_AHEAD = SIGHT + 20;
const LAID_AT_ONCE = 600;
const KEPT_BEHIND = 50;
const REPAIR_PER_SECOND = 20;

export function startTrial(course: Course, car: CarId): TrialState {
  const stage = stageAfter(course);
  const seconds = course.route === 'endless' ? ENDLESS_START_SECONDS : Math.ceil(stage.end / LIMIT_SPEED / 5) * 5;
  const state: TrialState = {
    ...newRacer(car, 0, (LANES - 1) / 2, ROLLING_SPEED),
    course,
    stage,
    things: [],
    laidTo: 0,
    ticks: 0,
    limitTicks: seconds * TICKS_PER_SECOND,
    splits: [],
  };
  unrollRoad(state);
  return state;
}

/** Brings the next length of road into the state before it comes into sight, and drops what is far behind. */
function unrollRoad(state: TrialState): void {
  if (state.distance + LAID_AHEAD <= state.laidTo) return;
  const { course, laidTo: from } = state;
  const beyond = from >= state.stage.end;
  if (beyond && course.route !== 'endless') return;
  const stage = beyond ? stageAfter(course, state.stage) : state.stage;
  const to = Math.min(from + LAID_AT_ONCE, stage.end);
  const coming = layStage(course, stage.index, stage.start).filter((thing) => {
    const needed = thing.drive?.wakeAt ?? thing.at;
    return needed >= from && needed < to;
  });
  state.things = [...state.things.filter(({ at, length }) => at + length > state.distance - KEPT_BEHIND), ...coming];
  state.laidTo = to;
}

function meetThings(state: TrialState, listener: Listener): void {
  let narrowed = 0;
  state.ground = 'asphalt';
  for (const thing of state.things) {
    if (thing.drive) driveVehicle(thing, thing.drive, state);
    if (!isAlongside(state, thing)) continue;
    if (thing.kind === 'narrowing') narrowed = narrowedBy(state, thing);
    else if (isInLaneOf(state, thing)) touch(state, state, thing, listener);
  }
  meetRails(state, narrowed, listener);
}

/** Later checkpoints give less than even the fastest car needs, so that every run ends. */
export function checkpointTicks(stage: number): number {
  return Math.max(10, Math.round(35 - 1.5 * stage)) * TICKS_PER_SECOND;
}

function passMarks(state: TrialState, listener: Listener): void {
  const { course, stage, splits } = state;
  const endless = course.route === 'endless';
  if (state.distance < (endless ? stage.end : (stage.end * (splits.length + 1)) / SPLITS)) return;
  splits.push(state.ticks);
  if (endless) {
    state.stage = stageAfter(course, stage);
    state.limitTicks += checkpointTicks(state.stage.index);
    listener.emit({ type: 'checkpoint' });
  } else if (splits.length < SPLITS) listener.emit({ type: 'split' });
  else end(state, 'finished', listener);
}

export function tickTrial(state: TrialState, listener: Listener): void {
  state.ticks++;
  moveCar(state, state, state.pedal);
  unrollRoad(state);
  meetThings(state, listener);
  if (isRepairing(state)) {
    state.damage = Math.max(0, state.damage - REPAIR_PER_SECOND / TICKS_PER_SECOND);
    if (state.damage === 0) listener.emit({ type: 'repaired' });
  }
  passMarks(state, listener);
  if (state.ending) return;
  const ending = breakdownOf(state) ?? (state.ticks >= state.limitTicks ? 'out-of-time' : undefined);
  if (ending) end(state, ending, listener);
}

export function actInTrial(state: TrialState, input: RaceInput, listener: Listener): boolean {
  if (typeof input !== 'string' || input === 'boost' || input === 'next' || input === 'stop') return false;
  if (input !== 'give-up') return operate(state, input, listener);
  end(state, 'given-up', listener);
  return true;
}

export function trialStatus({ course: { route }, distance, ticks, ending }: TrialState): Status {
  const score = route === 'endless' ? Math.floor(distance) : ticks;
  if (!ending) return { phase: 'running', score };
  const grade = ending === 'finished' && route !== 'original' && route !== 'endless' ? gradeOf(route, ticks) : 0;
  return grade > 0 ? { phase: 'over', score, ending, grade } : { phase: 'over', score, ending };
}
