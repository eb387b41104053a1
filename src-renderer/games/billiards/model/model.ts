import type { Advice } from '#core/games/billiards/bot/coach.ts';
import type { Point } from '#core/games/billiards/physics/vector.ts';
import type { Input, Options, State, Stroke } from '#core/games/billiards/state.ts';
import type { Camera, ScreenPoint } from '#graphics/camera.ts';
import type { Play, View } from '#runtime/game-module.ts';
import type { Layout } from './layout.ts';
import type { Pose } from './poses.ts';
import type { Guide } from './preferences.ts';
import type { Draft } from './stroke.ts';

export type TableView = View<State, Options>;
export type TablePlay = Play<State, Input, Options>;

/** A ball in the air, over the place where it would come down. Unless it `lands`, it would leave the table. */
export interface Carried {
  ball: number;
  at: Point;
  lands: boolean;
}

/** What the player is doing at the table. When `held`, the aim no longer follows the pointer. */
export type Task = { kind: 'aiming' } | { kind: 'held' } | { kind: 'arranging'; carried: Carried | null };

/** Something brief, after which the task goes on. */
export type Interlude =
  /** The button is down. `power` is from before the press, and letting go while `taut` shoots. */
  | { kind: 'pulling'; from: ScreenPoint; power: number; moved: boolean; taut: boolean }
  /** Down the cue, a drag to the side turns the aim from `aim`. */
  | { kind: 'turning'; from: ScreenPoint; aim: Point }
  | { kind: 'dragging'; carried: Carried }
  /** The last shot again, slowly. */
  | { kind: 'watching'; seconds: number; pace: number }
  /** The guide key has come round to true paths, and waits for a yes. */
  | { kind: 'offering-paths' };

export type Mode = Task | (Interlude & { task: Task });

export interface CuePose {
  from: Point;
  stroke: Pick<Stroke, 'aim' | 'tip' | 'raise'>;
  /** How far it is drawn back, as a share of the full swing; below 0 in the follow-through. */
  drawn: number;
  alpha: number;
}

/** Where the camera is: over a point of the table, or `back` from it and looking its way through `angle` radians. */
export type Rig = Point &
  (
    | { sight: 'above'; zoom: number }
    | { sight: 'cue'; back: number; height: number; yaw: number; pitch: number; angle: number }
  );

/** Each value is replaced when it changes, so that readers can compare by identity. Only animation changes in place. */
export interface Model {
  /** Written by whoever is at the table. */
  draft: Draft;
  /** `reach` is in metres from the ball. When `pointed`, the pointer set the aim last. */
  crosshair: { reach: number; pointed: boolean };
  mode: Mode;
  guide: Guide;
  advice: Advice | 'thinking' | null;
  /** The player has asked the computer not to show its lining up. */
  hurried: boolean;
  /** These three are null until the picture is on screen. */
  layout: Layout | null;
  rig: Rig | null;
  camera: Camera | null;
  /** Where the magnified contact is shown. */
  magnifier: ScreenPoint | null;
  animation: Animation;
}

export interface Animation {
  /** Seconds since the balls stopped, and how many of them still belong to the picture of the shot. */
  sinceRest: number;
  lingering: number;
  /** Into the last shot. */
  seconds: number;
  /** A shot is on show; or the next is being prepared; or neither. */
  stage: 'shot' | 'preparing' | 'idle';
  /** By number: where each is shown and was last shown, and the seconds since the rules put it somewhere else. */
  balls: { pose: Pose | null; place: Point | null; landed: number }[];
  cue: CuePose | null;
}

export const AIMING: Task = { kind: 'aiming' };

export function taskOf({ mode }: Readonly<Model>): Task {
  return 'task' in mode ? mode.task : mode;
}

export function interrupt(model: Model, interlude: Interlude): void {
  model.mode = { ...interlude, task: taskOf(model) };
}

export function isArranging(model: Readonly<Model>): boolean {
  return taskOf(model).kind === 'arranging';
}

export function carriedBall(model: Readonly<Model>): Carried | null {
  const mode = model.mode.kind === 'dragging' ? model.mode : taskOf(model);
  return 'carried' in mode ? mode.carried : null;
}

export function adviceOf({ advice }: Readonly<Model>): Advice | null {
  return advice === 'thinking' ? null : advice;
}

/** The advice, while the cue is still set as it says. The power bar marks its power, which every pull changes. */
export function followedAdvice(model: Readonly<Model>): Advice | null {
  const advice = adviceOf(model);
  if (!advice) return null;
  const { aim, tip, raise = 0 } = advice.stroke;
  const { draft } = model;
  return aim === draft.aim && tip === draft.tip && raise === draft.raise ? advice : null;
}

export function adjust(model: Model, change: Partial<Draft>): void {
  model.draft = { ...model.draft, ...change };
}

/** The next shot belongs to someone at this machine. */
export function isLocalTurn({ localSeats, state }: TableView): boolean {
  return localSeats.includes(state.match.seat);
}

/** The balls are at rest for someone at this machine, who is not watching the last shot. */
export function isAtTable(view: TableView, { mode }: Readonly<Model>): boolean {
  return view.status.phase === 'waiting' && isLocalTurn(view) && mode.kind !== 'watching';
}

/** The player looks at the table down the cue. */
export function isDownTheCue({ rig }: Readonly<Model>): boolean {
  return rig?.sight === 'cue';
}

export function canAim(view: TableView, model: Readonly<Model>): boolean {
  return isAtTable(view, model) && !view.state.question && !isArranging(model);
}
