import { at } from '#core/at.ts';
import { bodyAt, motionAt } from '#core/games/billiards/physics/motion.ts';
import type { Hit } from '#core/games/billiards/physics/simulate.ts';
import { TABLES, type Table } from '#core/games/billiards/physics/table.ts';
import { type Attitude, Tumble, turned } from '#core/games/billiards/physics/tumble.ts';
import type { Point } from '#core/games/billiards/physics/vector.ts';
import { UPRIGHT } from '#core/games/billiards/placing.ts';
import { pathOf } from '#core/games/billiards/shot.ts';
import { CUE_BALL, lawsOf, type Shot, type State } from '#core/games/billiards/state.ts';
import { clamp, easeOut, lerp } from '#graphics/easing.ts';
import { holeOf, TRAY_SLOTS, traySlot } from './furniture.ts';
import { numberRising, numberUp } from './number-up.ts';

/** How a ball is shown. */
export interface Pose extends Point {
  attitude: Attitude;
  /** 0 on the cloth, towards -1 as it sinks into a pocket, and up to 1 when lifted. */
  height: number;
  alpha: number;
  inTray?: true;
}

export const SINK_SECONDS = 0.42;
const TRAY_ARRIVAL_SECONDS = 0.6;
/** From the drop until the ball rests in the tray. */
export const POTTING_SECONDS = 1.7;

/** A ball `age` seconds after it dropped. It rolls in from the tray's far end, and stops with its number up. */
function inTray(table: Table, slot: number, age: number): Pose {
  const share = (age - TRAY_ARRIVAL_SECONDS) / (POTTING_SECONDS - TRAY_ARRIVAL_SECONDS);
  const place = traySlot(table, lerp(TRAY_SLOTS - 1, Math.min(slot, TRAY_SLOTS - 1), easeOut(share)));
  const half = (place.x - traySlot(table, slot).x) / table.ballRadius / 2;
  const attitude: Attitude = share >= 1 ? UPRIGHT : [Math.cos(half), 0, Math.sin(half), 0];
  return { ...place, attitude, height: 0, alpha: clamp(share * 12), inTray: true };
}

/** One shot as a picture at any time, which may be past its end while the last ball drops. */
export class ShotPoses {
  readonly shot: Shot;
  readonly seconds: number;
  private readonly drops: Hit[];
  private readonly tumbles: Tumble[];
  /** By ball, its attitude when all is at rest. */
  private readonly ends: Attitude[];

  constructor(shot: Shot) {
    const { hits, tracks, seconds } = pathOf(shot);
    this.shot = shot;
    this.seconds = seconds;
    this.drops = hits.filter(({ kind }) => kind === 'pocket');
    this.tumbles = shot.balls.map(
      ({ attitude }, number) => new Tumble(attitude, at(tracks, number), lawsOf(shot.spin)),
    );
    this.ends = this.tumbles.map((tumble) => tumble.at(seconds));
  }

  at(number: number, seconds: number): Pose | null {
    const { shot } = this;
    const table = TABLES[shot.table];
    if (!at(shot.balls, number).on)
      return shot.tray.includes(number) ? inTray(table, shot.tray.indexOf(number), Infinity) : null;
    const time = Math.min(seconds, this.seconds);
    const track = at(pathOf(shot).tracks, number);
    const attitude = this.attitudeOf(number, time);
    const drop = this.drops.find(({ ball }) => ball === number);
    if (!drop || seconds < drop.t) {
      const { x, y } = bodyAt(motionAt(track, time), time, lawsOf(shot.spin));
      return { x, y, attitude, height: 0, alpha: 1 };
    }

    const age = seconds - drop.t;
    if (age >= SINK_SECONDS) {
      const kept = this.drops.filter(({ ball }) => ball !== CUE_BALL || shot.table === 'pyramid');
      return kept.includes(drop) ? inTray(table, shot.tray.length + kept.indexOf(drop), age) : null;
    }
    // It carries on to the middle of the hole at about the speed that it had, turning as it falls.
    const caught = at(track, track.length - 1);
    const hole = holeOf(at(table.pockets, drop.other));
    const inwards = 1 - Math.exp((-age * Math.max(0.4, drop.speed)) / hole.radius);
    const share = age / SINK_SECONDS;
    const roll = (inwards * 0.6 + share * 0.6) / table.ballRadius;
    return {
      x: lerp(caught.x, hole.x, inwards),
      y: lerp(caught.y, hole.y, inwards),
      attitude: turned(attitude, (caught.y - hole.y) * roll, (hole.x - caught.x) * roll, 0),
      height: -share,
      alpha: 1 - share * share,
    };
  }

  /** In seconds, and never above 0. */
  get lastDropAfterRest(): number {
    return (this.drops.at(-1)?.t ?? -Infinity) - this.seconds;
  }

  /** Where the ball stops, or is caught by a pocket. */
  endOf(number: number): Point | undefined {
    return at(pathOf(this.shot).tracks, number).at(-1);
  }

  /** How long ago the ball dropped, at `seconds`. */
  ageOf(number: number, seconds: number): number {
    return seconds - (this.drops.find(({ ball }) => ball === number)?.t ?? -Infinity);
  }

  private attitudeOf(number: number, seconds: number): Attitude {
    const attitude = at(this.tumbles, number).at(seconds);
    if (number === CUE_BALL) return attitude;
    const track = at(pathOf(this.shot).tracks, number);
    const start = at(this.shot.balls, number).attitude;
    const from = track.find(({ phase }) => phase !== 'resting')?.t ?? Infinity;
    const to = at(track, track.length - 1).t;
    if (seconds <= from) return numberUp(start);
    if (seconds >= to) return numberUp(attitude);
    const left = (to - seconds) / (to - from);
    return numberRising(attitude, start, at(this.ends, number), 1 - left * left);
  }
}

const posed = new WeakMap<Shot, ShotPoses>();

export function posesOf(shot: Shot): ShotPoses {
  const poses = posed.get(shot) ?? new ShotPoses(shot);
  posed.set(shot, poses);
  return poses;
}

/** A ball between shots. One that dropped `age` seconds ago may still be on its way along the tray. */
export function restingPose(state: State, number: number, age: number): Pose | null {
  const { x, y, on, attitude } = at(state.balls, number);
  if (on) return { x, y, attitude: number === CUE_BALL ? attitude : numberUp(attitude), height: 0, alpha: 1 };
  return state.tray.includes(number) ? inTray(TABLES[state.table], state.tray.indexOf(number), age) : null;
}
