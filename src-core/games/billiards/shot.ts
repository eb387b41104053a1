import { at } from '#core/at.ts';
import { type Body, bodyAt, restingAt } from './physics/motion.ts';
import { type Hit, type Path, simulate } from './physics/simulate.ts';
import { TABLES } from './physics/table.ts';
import { length, type Point } from './physics/vector.ts';
import { hasSpin, lawsOf, type Shot, type State, type Stroke } from './state.ts';

/** Farther from the centre than this many radii, a tip would slip off the ball. */
export const MAX_TIP = 0.5;

/** In m/s. Real cloth is fast, so there most of the bar is given to gentle shots. */
export function speedOf(power: number, spin: boolean): number {
  const squared = power * power;
  if (!spin) return 0.1 + 2.6 * power + 2.8 * squared;
  return 0.1 + power * (2 + squared * (5.4 + 4 * squared * squared * squared));
}

/** A ball as it leaves a level cue. */
export function struck(place: Point, aim: Point, speed: number, tip: Point, radius: number): Body {
  const size = length(aim.x, aim.y);
  const vx = (aim.x / size) * speed;
  const vy = (aim.y / size) * speed;
  const top = (2.5 * tip.y) / radius;
  return { x: place.x, y: place.y, vx, vy, wx: -top * vy, wy: top * vx, wz: (2.5 * tip.x * speed) / radius };
}

/** The shot shares the state's balls, so it is good only until they change. */
export function shotFrom({ table, mode, balls, tray }: State, stroke: Stroke): Shot {
  return { table, spin: hasSpin(mode), balls, tray, stroke };
}

export function workOut({ table, spin, balls, stroke }: Shot): Path {
  const { aim, power, tip } = stroke;
  const bodies = balls.map((ball) => (ball.on ? restingAt(ball) : null));
  bodies[stroke.ball] = struck(at(balls, stroke.ball), aim, speedOf(power, spin), tip, TABLES[table].ballRadius);
  return simulate(TABLES[table], lawsOf(spin), bodies);
}

const paths = new WeakMap<Shot, Path>();

/** A path is large and follows from its shot, so it is remembered beside the state and not copied with it. */
export function pathOf(shot: Shot): Path {
  const path = paths.get(shot) ?? workOut(shot);
  paths.set(shot, path);
  return path;
}

/** What rules ask about a shot. */
export interface Outcome {
  shot: Shot;
  path: Path;
  /** The ball that the struck ball hit first. */
  firstBall: number | null;
  firstHitSeconds: number;
  /** In the order that they dropped, the struck ball included. */
  drops: Hit[];
  /** The other balls among them. */
  potted: number[];
  scratched: boolean;
  /** Cushion hits from the first contact of balls on. */
  rebounds: Hit[];
}

export function outcomeOf(shot: Shot, path: Path): Outcome {
  const striker = shot.stroke.ball;
  const firstIndex = path.hits.findIndex(({ kind }) => kind === 'ball');
  const first = path.hits[firstIndex];
  const drops = path.hits.filter(({ kind }) => kind === 'pocket');
  const potted = drops.map(({ ball }) => ball).filter((ball) => ball !== striker);
  return {
    shot,
    path,
    firstBall: first ? first.ball + first.other - striker : null,
    firstHitSeconds: first?.t ?? Infinity,
    drops,
    potted,
    scratched: potted.length < drops.length,
    rebounds: first ? path.hits.filter(({ kind }, index) => kind === 'cushion' && index > firstIndex) : [],
  };
}

export function restingPlace(path: Path, ball: number): Point {
  const track = at(path.tracks, ball);
  return at(track, track.length - 1);
}

/** How many balls besides the struck one reached a rail. */
export function ballsToRails({ rebounds, shot }: Outcome): number {
  return new Set(rebounds.map(({ ball }) => ball).filter((ball) => ball !== shot.stroke.ball)).size;
}

/** Whether the ball's centre crossed the line between the side pockets after the first contact. */
export function crossedCentre({ path, shot, firstHitSeconds }: Outcome, ball: number): boolean {
  const track = at(path.tracks, ball);
  const places = track.flatMap((motion, index) => {
    if (motion.t < firstHitSeconds) return [];
    const turnsAt = motion.t - motion.vx / motion.ax;
    const turns = turnsAt > motion.t && turnsAt < (track[index + 1]?.t ?? 0);
    return turns ? [motion.x, bodyAt(motion, turnsAt, lawsOf(shot.spin)).x] : [motion.x];
  });
  return places.some((x) => x < 0) && places.some((x) => x > 0);
}
