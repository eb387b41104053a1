import { at } from '#core/at.ts';
import { distance } from '#core/games/billiards/physics/vector.ts';
import { BALL_COUNT, type Event, type State } from '#core/games/billiards/state.ts';
import { TICKS_PER_SECOND } from '#core/run/game.ts';
import { clamp, easeOut } from '#graphics/easing.ts';
import type { Frame } from '#runtime/frame-loop.ts';
import { reducedMotion } from '#runtime/settings.ts';
import { comingShot, followThrough, windUp } from './cue-poses.ts';
import { type Animation, type CuePose, carriedBall, isArranging, type Model, type TableView } from './model.ts';
import { POTTING_SECONDS, type Pose, posesOf, restingPose, type ShotPoses, SINK_SECONDS } from './poses.ts';

const SLOW_MOTION = 0.3;
/** The end of a shot stays in view this long before the balls are set up anew. */
const RACK_DELAY_SECONDS = 0.7;
const LANDING_SECONDS = 0.3;
const LANDING_STAGGER_SECONDS = 0.02;
const CUE_FADE_SECONDS = 0.2;

export function stillPicture(): Animation {
  return { sinceRest: Infinity, lingering: 0, seconds: 0, stage: 'idle', balls: [], cue: null };
}

export function noteEvent(animation: Animation, { type }: Event, { shot }: State): void {
  if (type === 'struck') {
    animation.lingering = 0;
    animation.sinceRest = 0;
  } else if (type === 'racked' && animation.sinceRest === 0) {
    animation.lingering = RACK_DELAY_SECONDS;
  } else if (type === 'settled' && shot) {
    animation.lingering = Math.max(animation.lingering, posesOf(shot).lastDropAfterRest + SINK_SECONDS);
  }
}

/** Poses the balls and the cue for a frame. True while any of them moves. */
export function animate(model: Model, { deltaMs, alpha }: Frame, view: TableView): boolean {
  const { state, status, purpose } = view;
  const { animation } = model;
  const poses = state.shot ? posesOf(state.shot) : undefined;
  const elapsed = deltaMs / 1000;
  const watched = poses && watch(model, poses, elapsed);
  animation.sinceRest = state.roll ? 0 : animation.sinceRest + elapsed;
  const { sinceRest, lingering } = animation;
  const rolled = state.roll ? (state.roll.ticks + alpha) / TICKS_PER_SECOND : (poses?.seconds ?? 0) + sinceRest;
  const seconds = watched ?? rolled;
  const onShow = state.roll || watched !== undefined || sinceRest < lingering ? poses : undefined;
  // While a run is rewound, the draft may still name a ball that is not on the table.
  const draftFits = purpose !== 'play' || isArranging(model) || at(state.balls, model.draft.ball).on;
  animation.seconds = seconds;
  animation.stage = onShow ? 'shot' : status.phase === 'waiting' && draftFits ? 'preparing' : 'idle';

  for (let number = 0; number < BALL_COUNT; number++) {
    const pose = onShow
      ? onShow.at(number, Math.max(0, seconds))
      : restingPose(state, number, poses?.ageOf(number, seconds) ?? Infinity);
    showBall(model, state, number, pose, elapsed);
  }
  const preparing = animation.stage === 'preparing';
  animation.cue = onShow ? followThrough(onShow.shot, seconds) : preparing ? address(model, view) : null;

  const potting = (poses?.lastDropAfterRest ?? 0) + POTTING_SECONDS;
  const settling = !state.roll && sinceRest < Math.max(potting, lingering + CUE_FADE_SECONDS);
  const landing = animation.balls.some(({ landed }) => landed < LANDING_SECONDS);
  const swinging = preparing && purpose !== 'play' && comingShot(view) !== undefined;
  return settling || landing || swinging || watched !== undefined;
}

/** How far the slow replay has got, while there is one. */
function watch(model: Model, { seconds }: ShotPoses, elapsed: number): number | undefined {
  const { mode } = model;
  if (mode.kind !== 'watching') return undefined;
  mode.seconds += elapsed * SLOW_MOTION * mode.pace;
  if (mode.seconds <= seconds + SINK_SECONDS) return mode.seconds;
  model.mode = mode.task;
  return undefined;
}

/** A ball in the player's hand is lifted, and one that the rules have moved comes down in its new place. */
function showBall(model: Model, state: State, number: number, pose: Pose | null, elapsed: number): void {
  const { balls, stage } = model.animation;
  const carried = carriedBall(model);
  const shown = balls[number] ?? { pose, place: pose, landed: Infinity };
  balls[number] = shown;
  shown.pose = pose;
  if (pose && carried?.ball === number) {
    shown.place = carried.at;
    shown.landed = Infinity;
    shown.pose = { ...pose, ...carried.at, height: 0.6, alpha: carried.lands ? 1 : 0.6 };
  } else if (stage === 'shot') {
    // A ball that stops between two frames is not a jump, so a shot is compared by where it ends.
    shown.place = (state.shot && posesOf(state.shot).endOf(number)) ?? null;
    shown.landed = Infinity;
  } else {
    const jumped = at(state.balls, number).on && pose && (!shown.place || distance(shown.place, pose) > 0.01);
    shown.landed = jumped && !reducedMotion.peek() ? -number * LANDING_STAGGER_SECONDS : shown.landed + elapsed;
    shown.place = pose;
    const share = easeOut(shown.landed / LANDING_SECONDS);
    if (pose && share < 1) shown.pose = { ...pose, height: 1 - share, alpha: share };
  }
}

/** The cue behind the ball, before a shot. */
function address(model: Model, view: TableView): CuePose | null {
  const { state, purpose } = view;
  const { draft, animation } = model;
  const alpha = clamp((animation.sinceRest - animation.lingering) / CUE_FADE_SECONDS);
  if (purpose !== 'play') return windUp(view, alpha);
  if (carriedBall(model) || isArranging(model) || state.question) return null;
  return { from: at(state.balls, draft.ball), stroke: draft, drawn: draft.power, alpha };
}
