import { glideStep, laneTicks } from '#core/games/race/driving.ts';
import { type Ghost, traceGhost } from '#core/games/race/ghost.ts';
import type { RaceOptions } from '#core/games/race/race.ts';
import type { RaceEvent, RaceState } from '#core/games/race/state.ts';
import { TICKS_PER_SECOND } from '#core/run/game.ts';
import { approach, easeOut } from '#graphics/easing.ts';
import type { ModelKeeper, View } from '#runtime/game-module.ts';
import { type Camera, cameraFor, cardCameraFor } from './above-camera.ts';
import { extendMap, mapOf, type RoadMap } from './road-map.ts';

export type RaceView = View<RaceState, RaceOptions>;

/** Where a car is shown, between two ticks. */
export interface Pose {
  distance: number;
  x: number;
  /** In radians, to the right. */
  yaw: number;
}

export interface RaceModel {
  map: RoadMap;
  ghost: Ghost | undefined;
  camera: Camera;
  /** Device pixels for each CSS pixel. */
  resolution: number;
  pose: Pose;
  /** The clock of the picture. It goes on after the race has ended, so that what was hit last still flies. */
  ticks: number;
  sinceEndMs: number;
  /** The pointer is over the road but does not drive, and no key has driven in this run. */
  offersMouse: boolean;
}

/** The car takes this long to roll to a halt past the finish line. */
const RUN_OUT_MS = 1300;
const STEERING_ANGLE = 0.34;

export const raceModel: ModelKeeper<RaceModel, RaceState, RaceEvent, RaceOptions> = {
  create: ({ state, ghost }) => ({
    map: mapOf(state.course),
    ghost: ghost ? traceGhost(ghost.recording) : undefined,
    camera: { scale: 1, width: 1, height: 1 },
    resolution: 1,
    pose: { distance: state.distance, x: state.x, yaw: 0 },
    ticks: state.ticks,
    sinceEndMs: RUN_OUT_MS,
    offersMouse: false,
  }),

  resize(model, size, { purpose }) {
    model.camera = purpose === 'card' ? cardCameraFor(size) : cameraFor(size);
    model.resolution = size.resolution;
  },

  reset(model, { state: { course } }) {
    // A replay can be given another recording, and with it another road.
    if (course.route !== model.map.course.route || course.seed !== model.map.course.seed) model.map = mapOf(course);
    model.pose.yaw = 0;
    model.sinceEndMs = RUN_OUT_MS;
  },

  onEvent(model, event) {
    if (event.type === 'end') model.sinceEndMs = 0;
  },

  advance(model, { deltaMs, alpha }, { state }) {
    extendMap(model.map, state.stage.index);
    model.sinceEndMs = Math.min(RUN_OUT_MS, model.sinceEndMs + deltaMs);
    // An eased run-out starts at three times its average speed.
    const runOut = state.ending === 'finished' ? (easeOut(model.sinceEndMs / RUN_OUT_MS) * RUN_OUT_MS) / 3000 : 0;
    const step = state.ending ? 0 : glideStep(state);
    model.pose = {
      distance: state.distance + state.speed * (alpha / TICKS_PER_SECOND + runOut),
      x: state.x + step * alpha,
      yaw: approach(model.pose.yaw, step * laneTicks(state) * STEERING_ANGLE, deltaMs, 35),
    };
    model.ticks = state.ticks + (state.ending ? (model.sinceEndMs * TICKS_PER_SECOND) / 1000 : alpha);
    return model.sinceEndMs < RUN_OUT_MS;
  },
};
