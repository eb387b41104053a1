import { at } from '#core/at.ts';
import type { Random } from '#core/run/random.ts';
import { timeToCircle, timeToLine } from '../physics/contact-time.ts';
import { squirtOf } from '../physics/cue.ts';
import { hitBall } from '../physics/impacts.ts';
import { type Body, bodyAt, launch, type Motion, restingAt } from '../physics/motion.ts';
import { TABLES } from '../physics/table.ts';
import { along, direction, distance, nudged, type Point } from '../physics/vector.ts';
import { leaving } from '../shot.ts';
import { lawsOf, type Shot } from '../state.ts';
import type { Opening } from './openings.ts';

const FIRST_STEP = 0.0004;
const CLOSE_ENOUGH_METRES = 0.0003;
const IN_OFF_STEPS = 12;

/** A body on an empty cloth at the first time that `meets` finds; none if it stops before that. */
function rollUntil(shot: Shot, body: Body, meets: (motion: Motion, limit: number) => number): Body | undefined {
  const laws = lawsOf(shot.spin);
  const { ballRadius } = TABLES[shot.table];
  for (let motion = launch(body, 0, laws, ballRadius); motion.phase !== 'resting'; ) {
    const seconds = meets(motion, motion.until);
    if (seconds !== Infinity) return bodyAt(motion, seconds, laws);
    motion = launch(bodyAt(motion, motion.until, laws), 0, laws, ballRadius);
  }
  return undefined;
}

/** How far left of its goal the ball passes, with only the two balls on the table; none if it does not get there. */
function missOf(shot: Shot, aim: Point, { line, inOff }: Opening): number | undefined {
  const { ballRadius } = TABLES[shot.table];
  const object = restingAt(at(shot.balls, line.target));
  const striker = rollUntil(shot, leaving(shot, aim), ({ x, y, vx, vy, ax, ay }, limit) =>
    timeToCircle(x - object.x, y - object.y, vx, vy, ax, ay, 2 * ballRadius, limit),
  );
  if (!striker) return undefined;
  hitBall(striker, object, lawsOf(shot.spin), ballRadius);
  const { goal } = line;
  const ball = inOff ? striker : object;
  const way = direction(ball, goal);
  const level = rollUntil(shot, ball, ({ x, y, vx, vy, ax, ay }, limit) =>
    timeToLine((goal.x - x) * way.x + (goal.y - y) * way.y, -vx * way.x - vy * way.y, -ax * way.x - ay * way.y, limit),
  );
  return level && (level.y - goal.y) * way.x - (level.x - goal.x) * way.y;
}

/** Where to point the cue so that, after its squirt, the ball leaves along `way`. */
export function allowingForSquirt({ realCue, stroke }: Shot, way: Point): Point {
  return realCue ? nudged(way, -squirtOf(stroke.tip.x)) : way;
}

/** The aim at which the shot's power and spin make the opening, squirt and throw included; none if they cannot. */
export function aimFor(shot: Shot, opening: Opening, random: Random): Point | undefined {
  const diameter = 2 * TABLES[shot.table].ballRadius;
  const { line, inOff } = opening;
  const from = at(shot.balls, shot.stroke.ball);
  const object = at(shot.balls, line.target);
  const base = allowingForSquirt(shot, direction(from, inOff ? object : along(object, line.way, -diameter)));
  const miss = (angle: number) => missOf(shot, nudged(base, angle), opening);

  let [before, angle] = [0, FIRST_STEP];
  if (inOff) {
    // A thick hit and a thin one may both do, so each crossing of the goal is looked for.
    const side = Math.sign(base.x * line.way.y - base.y * line.way.x);
    const step = (side * diameter) / distance(from, object) / IN_OFF_STEPS;
    const misses = Array.from({ length: IN_OFF_STEPS }, (_, index) => miss(index * step) ?? Number.NaN);
    const crossings = misses.flatMap((each, index) => (each * (misses[index + 1] ?? Number.NaN) < 0 ? [index] : []));
    if (crossings.length === 0) return undefined;
    before = random.pick(crossings) * step;
    angle = before + step;
  }
  let missBefore = miss(before);
  for (let round = 0; round < 6; round++) {
    const missNow = miss(angle);
    if (missNow === undefined || missBefore === undefined || missNow === missBefore) return undefined;
    if (Math.abs(missNow) < CLOSE_ENOUGH_METRES) break;
    [before, angle] = [angle, angle - (missNow * (angle - before)) / (missNow - missBefore)];
    missBefore = missNow;
  }
  return nudged(base, angle);
}
