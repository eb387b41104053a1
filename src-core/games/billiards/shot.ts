import { at } from '#core/at.ts';
import { struck, struckByRealCue } from './physics/cue.ts';
import { type Body, bodyAt, restingAt } from './physics/motion.ts';
import { type Hit, type Path, simulate } from './physics/simulate.ts';
import { TABLES } from './physics/table.ts';
import type { Point } from './physics/vector.ts';
import { hasSpin, lawsOf, type Shot, type State, type Stroke } from './state.ts';

/** Farther from the centre than this many radii, a tip would slip off the ball. */
export const MAX_TIP = 0.5;
/** The sine of a little over 80°. */
export const MAX_RAISE = 0.985;

/** In m/s. Real cloth is fast, so there most of the bar is given to gentle shots. */
export function speedOf(power: number, spin: boolean): number {
  const squared = power * power;
  if (!spin) return 0.1 + 2.6 * power + 2.8 * squared;
  return 0.1 + power * (2 + squared * (5.4 + 4 * squared * squared * squared));
}

/** The power that gives this speed, or the nearest that there is. */
export function powerFor(speed: number, spin: boolean): number {
  let power = 0.5;
  for (let step = 0.25; step > 1e-5; step /= 2) power += speedOf(power, spin) < speed ? step : -step;
  return power;
}

/** The shot shares the state's balls, so it is good only until they change. */
export function shotFrom({ table, mode, rules, match, inHand, balls, tray }: State, stroke: Stroke): Shot {
  return {
    table,
    spin: hasSpin(mode),
    realCue: rules.realCue,
    inHand: match.breaking ? null : inHand,
    balls,
    tray,
    stroke,
  };
}

/** The struck ball as it leaves the cue. */
export function leaving({ table, spin, realCue, balls, stroke }: Shot, aim = stroke.aim): Body {
  const { ball, power, tip, raise = 0 } = stroke;
  const { ballRadius } = TABLES[table];
  const speed = speedOf(power, spin);
  const place = at(balls, ball);
  return realCue
    ? struckByRealCue(place, aim, speed, tip, raise, ballRadius)
    : struck(place, aim, speed, tip, ballRadius);
}

export function workOut(shot: Shot): Path {
  const { table, spin, balls, stroke } = shot;
  const bodies = balls.map((ball) => (ball.on ? restingAt(ball) : null));
  bodies[stroke.ball] = leaving(shot);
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

/** The least and the most x that the ball's centre reaches between two of its events. */
export function spanOf({ path, shot }: Outcome, ball: number, from: number, to: number): [number, number] {
  const track = at(path.tracks, ball);
  let [least, most] = [Infinity, -Infinity];
  track.forEach((motion, index) => {
    if (motion.t < from || motion.t > to) return;
    const turnsAt = motion.t - motion.vx / motion.ax;
    const turns = turnsAt > motion.t && turnsAt < Math.min(to, track[index + 1]?.t ?? 0);
    const farthest = turns ? bodyAt(motion, turnsAt, lawsOf(shot.spin)).x : motion.x;
    least = Math.min(least, motion.x, farthest);
    most = Math.max(most, motion.x, farthest);
  });
  return [least, most];
}

/** Whether the ball's centre crossed the line between the side pockets; by default, after the first contact. */
export function crossedCentre(outcome: Outcome, ball: number, from = outcome.firstHitSeconds, to = Infinity): boolean {
  const [least, most] = spanOf(outcome, ball, from, to);
  return least < 0 && most > 0;
}
