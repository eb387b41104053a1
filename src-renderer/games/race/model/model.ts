import { at } from '#core/at.ts';
import { glideStep, laneTicks } from '#core/games/race/driving.ts';
import { type Ghost, traceGhost } from '#core/games/race/ghost.ts';
import { isCup, type RaceOptions, type RaceState, racersOf } from '#core/games/race/options.ts';
import type { RaceEvent, Racer } from '#core/games/race/state.ts';
import { TICKS_PER_SECOND } from '#core/run/game.ts';
import { approach, clamp, easeOut } from '#graphics/easing.ts';
import type { Frame } from '#runtime/frame-loop.ts';
import type { ModelKeeper, View } from '#runtime/game-module.ts';
import { acrossOf } from './above-camera.ts';
import { paintsOf, type RaceLook } from './looks.ts';
import { noticeFor } from './notices.ts';
import { type Pane, panesFor, SHAKE_MS, type Viewpoint } from './pane.ts';
import { extendMap, mapOf, type RoadMap } from './road-map.ts';

export type RaceView = View<RaceState, RaceOptions>;

/** Where a car is shown, between two ticks. */
export interface Pose {
  distance: number;
  x: number;
  /** In radians, to the right. */
  yaw: number;
}

/** It keeps nothing of the state but numbers, so the state may be replaced between any two frames. */
export interface RaceModel {
  viewpoint: Viewpoint;
  look: RaceLook;
  /** One for each person at this machine. */
  panes: Pane[];
  /** Device pixels for each CSS pixel. */
  resolution: number;
  map: RoadMap;
  ghost: Ghost | undefined;
  /** For each racer. */
  paints: string[];
  poses: Pose[];
  /** The clock of the picture. It goes on after a time trial has ended, so that what was hit last still flies. */
  ticks: number;
  sinceEndMs: number;
  /** The pointer is over the road but does not drive, and no key has driven in this run. */
  offersMouse: boolean;
}

/** After a time trial the car takes this long to roll to a halt. */
const RUN_OUT_MS = 1300;
const STEERING_ANGLE = 0.34;
/** Faster than any car steers, so that only a correction, as after a late input, is slowed into a glide. */
const LANES_PER_MS = 0.012;
/** How much of the car's way across the road the chase view's eye goes too. */
const EYE_FOLLOWS = 0.72;
const NEAR_MISS_MS = 900;
const SHAKES: Partial<Record<RaceEvent['type'], number>> = { rail: 0.4, bump: 0.25 };

function placeCars(model: RaceModel, state: RaceState): void {
  model.poses = racersOf(state).map(({ distance, x }) => ({ distance, x, yaw: 0 }));
  for (const pane of model.panes) pane.eyeAcross = acrossOf(at(model.poses, pane.racer).x) * EYE_FOLLOWS;
}

export function newModel({ state, ghost, localSeats }: RaceView, viewpoint: Viewpoint, look: RaceLook): RaceModel {
  const model: RaceModel = {
    viewpoint,
    look,
    panes: panesFor(localSeats, { width: 640, height: 360, resolution: 1 }, false),
    resolution: 1,
    map: mapOf(state.course),
    ghost: ghost && !isCup(state) ? traceGhost(ghost.recording) : undefined,
    paints: paintsOf(state, look),
    poses: [],
    ticks: state.ticks,
    sinceEndMs: RUN_OUT_MS,
    offersMouse: false,
  };
  placeCars(model, state);
  return model;
}

/** A cup goes on to its next track, and a replay can be given another recording. */
function followCourse(model: RaceModel, state: RaceState): void {
  const { route, seed } = model.map.course;
  if (state.course.route !== route || state.course.seed !== seed) {
    model.map = mapOf(state.course);
    model.paints = paintsOf(state, model.look);
    placeCars(model, state);
  }
  extendMap(model.map, state.stage.index);
}

function movePose(pose: Pose, racer: Racer, state: RaceState, { deltaMs, alpha }: Frame, runOutSeconds: number): void {
  const step = state.ending ? 0 : glideStep(racer, state.stage);
  const across = racer.x + step * alpha - pose.x;
  // A frame that takes no time, as in a pause, shows the car where it is.
  const reach = deltaMs > 0 ? deltaMs * LANES_PER_MS : Number.POSITIVE_INFINITY;
  pose.x += clamp(across, -reach, reach);
  pose.distance = racer.distance + racer.speed * (alpha / TICKS_PER_SECOND + runOutSeconds);
  pose.yaw = approach(pose.yaw, step * laneTicks(racer, state.stage) * STEERING_ANGLE, deltaMs, 35);
}

function movePane(pane: Pane, model: RaceModel, state: RaceState, deltaMs: number): void {
  const boosting = isCup(state) && at(state.racers, pane.racer).boostTicks > 30;
  pane.eyeAcross = approach(pane.eyeAcross, acrossOf(at(model.poses, pane.racer).x) * EYE_FOLLOWS, deltaMs, 55);
  pane.rush = approach(pane.rush, boosting ? 1 : 0, deltaMs, 160);
  pane.shake.leftMs = Math.max(0, pane.shake.leftMs - deltaMs);
  pane.nearMissMs = Math.max(0, pane.nearMissMs - deltaMs);
  pane.notice = noticeFor(state, at(racersOf(state), pane.racer), model.map);
}

export const modelSteps: Required<Omit<ModelKeeper<RaceModel, RaceState, RaceEvent, RaceOptions>, 'create'>> = {
  resize(model, size, { purpose, localSeats, state }) {
    model.panes = panesFor(localSeats, size, purpose === 'card');
    model.resolution = size.resolution;
    placeCars(model, state);
  },

  reset(model, { state }) {
    for (const pane of model.panes) Object.assign(pane, { rush: 0, nearMissMs: 0, shake: { strength: 0, leftMs: 0 } });
    model.sinceEndMs = RUN_OUT_MS;
    placeCars(model, state);
  },

  onEvent(model, event, { state }) {
    if (event.type === 'end' && !isCup(state)) model.sinceEndMs = 0;
    const pane = model.panes.find(({ racer }) => racer === (event.racer ?? 0));
    const wrecked = event.type === 'end' && event.ending === 'wrecked';
    const strength = event.type === 'hit' ? clamp(0.35 + event.damage / 50) : wrecked ? 1 : SHAKES[event.type];
    if (pane && strength) pane.shake = { strength, leftMs: SHAKE_MS };
    if (pane && event.type === 'near-miss') pane.nearMissMs = NEAR_MISS_MS;
  },

  advance(model, frame, { state }) {
    followCourse(model, state);
    model.sinceEndMs = Math.min(RUN_OUT_MS, model.sinceEndMs + frame.deltaMs);
    const overTrial = state.ending !== null && !isCup(state);
    // An eased run-out starts at three times its average speed.
    const runOut =
      overTrial && state.ending === 'finished' ? (easeOut(model.sinceEndMs / RUN_OUT_MS) * RUN_OUT_MS) / 3000 : 0;
    for (const [index, racer] of racersOf(state).entries())
      movePose(at(model.poses, index), racer, state, frame, runOut);
    for (const pane of model.panes) movePane(pane, model, state, frame.deltaMs);
    model.ticks = state.ticks + (overTrial ? (model.sinceEndMs * TICKS_PER_SECOND) / 1000 : frame.alpha);
    return model.sinceEndMs < RUN_OUT_MS;
  },
};
