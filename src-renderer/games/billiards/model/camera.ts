import { at } from '#core/at.ts';
import { TABLES, type Table } from '#core/games/billiards/physics/table.ts';
import { along, CENTRE, distance, type Point } from '#core/games/billiards/physics/vector.ts';
import { takeable } from '#core/games/billiards/play.ts';
import { pathOf } from '#core/games/billiards/shot.ts';
import { hasSpin, type Shot } from '#core/games/billiards/state.ts';
import { type Camera, cameraAt, focalFor } from '#graphics/camera.ts';
import { approach, clamp, lerp } from '#graphics/easing.ts';
import { reducedMotion } from '#runtime/settings.ts';
import { slopeOf } from './cue-poses.ts';
import { firstContact } from './first-contact.ts';
import { furnitureOf } from './furniture.ts';
import { type Box, type Layout, overheadCamera, ZOOM } from './layout.ts';
import { isArranging, isLocalTurn, type Model, type Rig, type TableView } from './model.ts';
import { type Outlook, preferences, WHOLE_TABLE } from './preferences.ts';

type CueRig = Rig & { sight: 'cue' };
type OverheadRig = Rig & { sight: 'above' };

/** By zoom: the eye's distance behind the ball and over the cloth on the pool table, and the angle that it takes in. */
const STANCES = [
  { back: 0.86, height: 0.46, angle: 0.66 },
  { back: 0.62, height: 0.24, angle: 0.6 },
  { back: 0.62, height: 0.17, angle: 0.38 },
] as const;
/** How far below the middle of the picture the ball is, as a share of its height. */
const BALL_BELOW = 0.25;
/** In half lengths of the table. */
const SEEN_AHEAD = 1.5;
/** In radians. */
const STEEP = 0.6;
const CUE_CLEARANCE = 0.15;
const OVERVIEW = { pitch: 0.6, angle: 0.66, nearest: 1.3 };
/** The camera stays down on the shot for this long. */
const RISE_AFTER_SECONDS = 0.3;
const GLIDE_HALF_LIFE_MS = 130;
const TURN_HALF_LIFE_MS = 40;
/** When zoomed from above, what is aimed at stays within this share of the picture. */
const KEPT_WITHIN = 0.72;
const NEAR_METRES = 0.06;
/** Gliding ends once every number is this near its goal. */
const ARRIVED = 0.0008;

/** With two people at this machine, each has an outlook of their own. */
export function outlookOwner({ localSeats, state, purpose }: TableView): 'own' | 'second' {
  return purpose === 'play' && localSeats.length > 1 && state.match.seat === 1 ? 'second' : 'own';
}

/** The Original is seen from above. */
export function hasCueView(mode: string): boolean {
  return hasSpin(mode);
}

export function outlookOf(view: TableView): Outlook {
  if (view.purpose === 'card' || view.purpose === 'demo') return WHOLE_TABLE;
  const outlook = preferences.value[outlookOwner(view)];
  return hasCueView(view.mode) ? outlook : { ...outlook, sight: 'above' };
}

/** Moves the camera for a frame. True until it has arrived. */
export function moveCamera(model: Model, layout: Layout, deltaMs: number, view: TableView): boolean {
  const { sight, zoom } = outlookOf(view);
  const { rig } = model;
  // A ball that is being dragged must stay under the pointer.
  if (rig && model.camera && model.mode.kind === 'dragging') return false;
  // Balls are moved and chosen from above, where every one can be reached.
  const choosing =
    view.purpose === 'play' && isLocalTurn(view) && (isArranging(model) || takeable(view.state).length > 0);
  const wanted =
    sight === 'cue' && !(choosing && model.animation.stage !== 'shot')
      ? cueRig(model, layout.box, zoom.cue, view)
      : overheadRig(model, layout, !choosing && sight === 'above' && zoom.above === 2, view);
  const next = rig?.sight === wanted.sight && !reducedMotion.peek() ? glide(rig, wanted, deltaMs) : wanted;
  if (!rig || !model.camera || gapBetween(rig, next) > 0) {
    model.camera = next.sight === 'cue' ? cueCamera(next, layout.box) : overheadCamera(layout, next.zoom, next);
  }
  model.rig = next;
  return next !== wanted;
}

function numbersOf(rig: Rig): number[] {
  return rig.sight === 'cue'
    ? [rig.x, rig.y, rig.back, rig.height, rig.yaw, rig.pitch, rig.angle]
    : [rig.x, rig.y, rig.zoom];
}

function gapBetween(a: Rig, b: Rig): number {
  const others = numbersOf(b);
  return a.sight === b.sight
    ? Math.max(...numbersOf(a).map((each, index) => Math.abs(each - at(others, index))))
    : Infinity;
}

function glide(rig: Rig, wanted: Rig, deltaMs: number): Rig {
  if (gapBetween(rig, wanted) < ARRIVED) return wanted;
  const towards = (from: number, to: number, ms = GLIDE_HALF_LIFE_MS) => approach(from, to, deltaMs, ms);
  if (rig.sight === 'above' && wanted.sight === 'above') {
    const quickly = (key: 'x' | 'y' | 'zoom') => towards(rig[key], wanted[key], TURN_HALF_LIFE_MS);
    return { sight: 'above', x: quickly('x'), y: quickly('y'), zoom: quickly('zoom') };
  }
  if (rig.sight !== 'cue' || wanted.sight !== 'cue') return wanted;
  const next = { ...wanted };
  for (const key of ['x', 'y', 'back', 'height', 'pitch', 'angle'] as const) next[key] = towards(rig[key], wanted[key]);
  // Once behind the ball, it keeps up with the aim.
  const away = clamp(8 * (distance(rig, wanted) + Math.abs(rig.height - wanted.height)));
  next.yaw = towards(rig.yaw, wanted.yaw, lerp(TURN_HALF_LIFE_MS, GLIDE_HALF_LIFE_MS, away));
  return next;
}

function cueCamera(rig: CueRig, box: Box): Camera {
  const { x, y, back, height, yaw, angle } = rig;
  const eye = { x: x + Math.sin(yaw) * back, y: y - Math.cos(yaw) * back, z: height };
  const centre = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  return cameraAt(eye, rig, { focal: focalFor(angle, box.height), centre, near: NEAR_METRES });
}

function cueRig({ animation, rig }: Model, box: Box, zoom: number, { state }: TableView): CueRig {
  const table = TABLES[state.table];
  const lastYaw = rig?.sight === 'cue' ? rig.yaw : -Math.PI / 2;
  const yawAlong = ({ x, y }: Point) => {
    const yaw = Math.atan2(-x, y);
    return yaw + 2 * Math.PI * Math.round((lastYaw - yaw) / (2 * Math.PI));
  };
  const { cue, stage, seconds } = animation;
  if (stage === 'shot' && state.shot && (seconds > RISE_AFTER_SECONDS || !cue)) {
    return overview(reachOf(state.shot, table), yawAlong(state.shot.stroke.aim), box);
  }
  if (!cue) {
    const { outerX: x, outerY: y } = furnitureOf(table);
    return overview(
      [
        { x: -x, y: -y },
        { x, y },
      ],
      lastYaw,
      box,
    );
  }
  const stance = at(STANCES, zoom);
  const size = table.halfLength ** 0.45;
  const back = stance.back * size;
  // Seen end on, the cue would hide the ball: the eye stays over a low cue, and under a steep one.
  const slope = Math.asin(slopeOf(cue, table));
  const lineAt = (angle: number) => table.ballRadius + back * Math.tan(angle);
  const usual = stance.height * size;
  const height =
    slope < STEEP
      ? Math.max(usual, lineAt(slope + CUE_CLEARANCE))
      : Math.min(usual, lineAt(slope - 1.5 * CUE_CLEARANCE));
  // An eye that a raised cue has lifted takes in more, so that what is aimed at stays in the picture.
  const down = Math.atan2(height - table.ballRadius, back);
  const needed = (down - Math.atan2(height, back + SEEN_AHEAD * table.halfLength)) / (BALL_BELOW + 0.4);
  const angle = clamp(needed, stance.angle, OVERVIEW.angle);
  const pitch = down - BALL_BELOW * angle;
  const { x, y } = cue.from;
  return { sight: 'cue', x, y, back, height, yaw: yawAlong(cue.stroke.aim), pitch, angle };
}

/** Two opposite corners of all the cloth that a shot's balls travel over, with some to spare. */
function reachOf(shot: Shot, { ballRadius }: Table): [Point, Point] {
  const places = pathOf(shot)
    .tracks.filter((track) => track.length > 1)
    .flat();
  const corner = (pick: typeof Math.min, spare: number) => ({
    x: places.reduce((most, { x }) => pick(most, x), at(places, 0).x) + spare,
    y: places.reduce((most, { y }) => pick(most, y), at(places, 0).y) + spare,
  });
  return [corner(Math.min, -4 * ballRadius), corner(Math.max, 4 * ballRadius)];
}

/** From just far enough to take in the rectangle. */
function overview([low, high]: [Point, Point], yaw: number, box: Box): CueRig {
  const { pitch, angle, nearest } = OVERVIEW;
  const [sinYaw, cosYaw, sin, cos] = [Math.sin(yaw), Math.cos(yaw), Math.sin(pitch), Math.cos(pitch)];
  const [halfX, halfY] = [(high.x - low.x) / 2, (high.y - low.y) / 2];
  // The near side looms larger, so the camera looks a little short of the middle.
  const short = 0.22 * (Math.abs(halfX * sinYaw) + Math.abs(halfY * cosYaw));
  const focal = focalFor(angle, box.height);
  let metres = nearest;
  for (const x of [-halfX, halfX]) {
    for (const y of [-halfY, halfY]) {
      const ahead = y * cosYaw - x * sinYaw + short;
      const spread = Math.max(Math.abs(x * cosYaw + y * sinYaw) / box.width, Math.abs(ahead * sin) / box.height);
      metres = Math.max(metres, 2 * focal * spread - ahead * cos);
    }
  }
  const [x, y] = [low.x + halfX + short * sinYaw, low.y + halfY - short * cosYaw];
  return { sight: 'cue', x, y, back: metres * cos, height: metres * sin, yaw, pitch, angle };
}

function overheadRig(model: Model, { box, scale }: Layout, zoomed: boolean, view: TableView): OverheadRig {
  const { animation, rig, crosshair, draft, mode } = model;
  const { state } = view;
  const aiming = view.purpose === 'play' && isLocalTurn(view) && animation.stage === 'preparing' && animation.cue;
  if (!zoomed || !aiming) return { sight: 'above', ...CENTRE, zoom: 1 };
  const ball = at(state.balls, draft.ball);
  const aimed = crosshair.pointed ? along(ball, draft.aim, crosshair.reach) : firstContact(state, draft).striker;
  const { outerX, outerY } = furnitureOf(TABLES[state.table]);
  const settled = rig?.sight === 'above' && rig.zoom === ZOOM;
  if (settled && mode.kind === 'pulling') return rig;
  const follow = (axis: 'x' | 'y', outer: number, pixels: number) => {
    const half = pixels / 2 / scale / ZOOM;
    const from = settled ? rig[axis] : (ball[axis] + aimed[axis]) / 2;
    const most = Math.max(0, outer - half);
    return clamp(clamp(from, aimed[axis] - half * KEPT_WITHIN, aimed[axis] + half * KEPT_WITHIN), -most, most);
  };
  return { sight: 'above', x: follow('x', outerX, box.width), y: follow('y', outerY, box.height), zoom: ZOOM };
}
