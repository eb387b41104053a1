import { timeToCircle, timeToLine } from './contact-time.ts';
import { hitBall, hitCushion } from './impacts.ts';
import type { Laws } from './laws.ts';
import { type Body, bodyAt, launch, type Motion, restingAt } from './motion.ts';
import type { Circle, Face, Jaw, Table } from './table.ts';
import { direction } from './vector.ts';

export interface Hit {
  kind: 'ball' | 'cushion' | 'pocket';
  t: number;
  ball: number;
  /** The other ball, which has the higher number; or the rail; or the pocket. */
  other: number;
  speed: number;
}

/** A whole shot, worked out before any of it is shown. */
export interface Path {
  /** By ball; empty for one that is off the table. A potted ball ends at rest where it was caught. */
  tracks: Motion[][];
  hits: Hit[];
  seconds: number;
  /** The balls were stopped by force, which no known shot needs. */
  capped: boolean;
}

const EVENT_CAP = 20_000;
/** Faces overlap their jaws by this much, so that rounding leaves no crack at the seam. */
const SEAM_METRES = 1e-5;
const PHASE_END = -1;

/** Goes from event to event with exact times. `bodies` is indexed by ball, with null for one off the table. */
export function simulate(table: Table, laws: Laws, bodies: readonly (Body | null)[], eventCap = EVENT_CAP): Path {
  return new Simulator(table, laws, bodies).run(eventCap);
}

class Simulator {
  private readonly table: Table;
  private readonly laws: Laws;
  private readonly count: number;
  private readonly path: Path;
  private readonly motions: (Motion | null)[];
  private now = 0;
  /** Each ball's next event with the table: its time, and an index into faces, jaws and pockets, or `PHASE_END`. */
  private readonly ownTime: number[];
  private readonly ownTarget: number[];
  /** When each pair meets, at `low * count + high`. An entry holds until one of the two has an event. */
  private readonly pairTime: number[];

  constructor(table: Table, laws: Laws, bodies: readonly (Body | null)[]) {
    this.table = table;
    this.laws = laws;
    this.count = bodies.length;
    this.path = { tracks: bodies.map(() => []), hits: [], seconds: 0, capped: false };
    this.motions = bodies.map(() => null);
    this.ownTime = bodies.map(() => Infinity);
    this.ownTarget = bodies.map(() => PHASE_END);
    this.pairTime = new Array<number>(this.count * this.count).fill(Infinity);
    bodies.forEach((body, ball) => {
      if (!body) return;
      this.setOff(ball, body);
      this.findPairTimes(ball);
    });
  }

  run(eventCap: number): Path {
    const { count, ownTime, pairTime, path } = this;
    for (let events = 0; ; events++) {
      // Of simultaneous events the first in this order goes first; the others are then looked for again.
      let time = Infinity;
      let first = -1;
      let second = -1;
      for (let low = 0; low < count; low++) {
        if ((ownTime[low] as number) < time) {
          time = ownTime[low] as number;
          first = low;
          second = -1;
        }
        for (let high = low + 1; high < count; high++) {
          if ((pairTime[low * count + high] as number) < time) {
            time = pairTime[low * count + high] as number;
            first = low;
            second = high;
          }
        }
      }
      if (first < 0) break;
      if (events === eventCap) {
        this.stopAll();
        break;
      }
      this.now = time;
      if (second < 0) this.meetTable(first);
      else this.meetBall(first, second);
    }
    path.seconds = this.now;
    return path;
  }

  private body(ball: number): Body {
    return bodyAt(this.motions[ball] as Motion, this.now, this.laws);
  }

  private meetBall(ball: number, other: number): void {
    const first = this.body(ball);
    const second = this.body(other);
    const speed = hitBall(first, second, this.laws, this.table.ballRadius);
    this.path.hits.push({ kind: 'ball', t: this.now, ball, other, speed });
    this.setOff(ball, first);
    this.setOff(other, second);
    this.findPairTimes(ball);
    this.findPairTimes(other);
  }

  private meetTable(ball: number): void {
    const { faces, jaws, ballRadius } = this.table;
    const target = this.ownTarget[ball] as number;
    const body = this.body(ball);
    const pocket = target - faces.length - jaws.length;
    if (pocket >= 0) {
      const speed = Math.sqrt(body.vx * body.vx + body.vy * body.vy);
      this.path.hits.push({ kind: 'pocket', t: this.now, ball, other: pocket, speed });
      this.setOff(ball, restingAt(body));
      this.motions[ball] = null;
    } else {
      if (target !== PHASE_END) {
        const part = target < faces.length ? (faces[target] as Face) : (jaws[target - faces.length] as Jaw);
        const speed = hitCushion(body, 'into' in part ? part.into : direction(body, part), this.laws, ballRadius);
        this.path.hits.push({ kind: 'cushion', t: this.now, ball, other: part.rail, speed });
      }
      this.setOff(ball, body);
    }
    this.findPairTimes(ball);
  }

  private stopAll(): void {
    this.path.capped = true;
    this.motions.forEach((motion, ball) => {
      if (motion) this.setOff(ball, restingAt(this.body(ball)));
    });
  }

  /** Starts a ball's next motion, and finds how that ends if no other ball is in the way. */
  private setOff(ball: number, body: Body): void {
    const { faces, jaws, pockets, ballRadius } = this.table;
    const motion = launch(body, this.now, this.laws, ballRadius);
    this.motions[ball] = motion;
    (this.path.tracks[ball] as Motion[]).push(motion);

    let limit = motion.until - this.now;
    let target = PHASE_END;
    if (motion.phase !== 'resting' && !this.staysInside(motion, limit)) {
      const { x, y, vx, vy, ax, ay } = motion;
      for (let index = 0; index < faces.length; index++) {
        const { from, way, into, metres } = faces[index] as Face;
        const gap = (from.x - x) * into.x + (from.y - y) * into.y - ballRadius;
        const t = timeToLine(gap, -vx * into.x - vy * into.y, -ax * into.x - ay * into.y, limit);
        if (t >= limit) continue;
        const reach = (x + (vx + (ax * t) / 2) * t - from.x) * way.x + (y + (vy + (ay * t) / 2) * t - from.y) * way.y;
        if (reach < -SEAM_METRES || reach > metres + SEAM_METRES) continue;
        limit = t;
        target = index;
      }
      for (let index = 0; index < jaws.length + pockets.length; index++) {
        const isJaw = index < jaws.length;
        const circle = (isJaw ? jaws[index] : pockets[index - jaws.length]) as Circle;
        const reach = circle.radius + (isJaw ? ballRadius : 0);
        const t = timeToCircle(x - circle.x, y - circle.y, vx, vy, ax, ay, reach, limit);
        if (t >= limit) continue;
        limit = t;
        target = faces.length + index;
      }
    }
    this.ownTime[ball] = target === PHASE_END ? motion.until : this.now + limit;
    this.ownTarget[ball] = target;
  }

  /** True when the ball surely keeps clear of every cushion and pocket for `seconds`. */
  private staysInside({ x, y, vx, vy, ax, ay }: Motion, seconds: number): boolean {
    const { halfLength, halfWidth, ballRadius } = this.table;
    // A parabola lies within the triangle of its ends and the point where their tangents meet.
    const farthest = (place: number, speed: number, push: number) =>
      Math.max(
        Math.abs(place),
        Math.abs(place + (speed * seconds) / 2),
        Math.abs(place + (speed + (push * seconds) / 2) * seconds),
      );
    return farthest(x, vx, ax) < halfLength - ballRadius && farthest(y, vy, ay) < halfWidth - ballRadius;
  }

  /** `ball` must have been set off at this very moment. */
  private findPairTimes(ball: number): void {
    const { count, now, motions, ownTime, pairTime } = this;
    const reach = 2 * this.table.ballRadius;
    const a = motions[ball];
    for (let other = 0; other < count; other++) {
      const b = motions[other];
      if (!b || other === ball) continue;
      const limit = Math.min(ownTime[ball] as number, ownTime[other] as number) - now;
      let time = Infinity;
      if (a && limit !== Infinity) {
        const dt = now - b.t;
        time = timeToCircle(
          a.x - b.x - (b.vx + (b.ax * dt) / 2) * dt,
          a.y - b.y - (b.vy + (b.ay * dt) / 2) * dt,
          a.vx - b.vx - b.ax * dt,
          a.vy - b.vy - b.ay * dt,
          a.ax - b.ax,
          a.ay - b.ay,
          reach,
          limit,
        );
      }
      pairTime[ball < other ? ball * count + other : other * count + ball] = now + time;
    }
  }
}
