import { at } from '#core/at.ts';
import { TABLES } from '../physics/table.ts';
import { along, direction, distance, dot, type Point } from '../physics/vector.ts';
import type { Ball, State } from '../state.ts';
import { entrancesOf, windowFor } from './pocket-windows.ts';

// Plain geometry, which is a hundred times cheaper than a simulation: it suggests shots, and judges positions.

/** The straight way from a ball to a pocket. */
export interface Line {
  target: number;
  pocket: number;
  goal: Point;
  /** A unit vector. */
  way: Point;
  /** The angle, to either side, within which the ball still drops. */
  leeway: number;
  /** A bit for each ball in the way. */
  blockers: number;
}

/** A shot along a line: the target goes down it, or in an in-off the struck ball does. */
export interface Opening {
  ball: number;
  /** Where the ball would be put first, if it is in hand. */
  place: Point | undefined;
  line: Line;
  inOff: boolean;
  chance: number;
}

/** What throw and an error of speed add to the error of a ball's direction, in radians. */
const THROW_ERROR = 0.005;
const THINNEST_CUT = 0.12;

/** A bit for each ball, of those not `ignored`, that one rolling from `from` along `way` would touch. */
export function ballsInTheWay(state: State, from: Point, way: Point, metres: number, ignored: number): number {
  const { balls } = state;
  const width = 2.02 * TABLES[state.table].ballRadius;
  let found = 0;
  for (let number = 0; number < balls.length; number++) {
    const ball = balls[number] as Ball;
    if (!ball.on || ignored & (1 << number)) continue;
    const dx = ball.x - from.x;
    const dy = ball.y - from.y;
    const ahead = dx * way.x + dy * way.y;
    const aside = dx * way.y - dy * way.x;
    const beyond = ahead > metres ? ahead - metres : 0;
    if (ahead > 0 && aside * aside + beyond * beyond < width * width) found |= 1 << number;
  }
  return found;
}

/** Every line whose pocket would take the ball, blocked or not. `ignored` has a bit for each ball that will be gone. */
export function linesOf(state: State, targets: readonly number[], ignored: number): Line[] {
  const entrances = entrancesOf(state.table);
  const lines: Line[] = [];
  for (const target of targets) {
    const ball = at(state.balls, target);
    entrances.forEach((entrance, pocket) => {
      const rough = direction(ball, entrance.goal);
      const window = windowFor(entrance, rough);
      if (!window) return;
      const goal = along(entrance.goal, { x: -rough.y, y: rough.x }, window.middle);
      const way = direction(ball, goal);
      const metres = distance(ball, goal);
      const blockers = ballsInTheWay(state, ball, way, metres, ignored | (1 << target));
      lines.push({ target, pocket, goal, way, leeway: window.half / metres, blockers });
    });
  }
  return lines;
}

/** The share of a normal distribution within `z` standard deviations (Abramowitz and Stegun, 7.1.27). */
function within(z: number): number {
  const x = z * Math.SQRT1_2;
  const sum = 1 + x * (0.278393 + x * (0.230389 + x * (0.000972 + x * 0.078108)));
  return 1 - 1 / (sum * sum * sum * sum);
}

/** About how often a shot from `from` drops when the aim errs by `error`; 0 unless that is more than `toBeat`. */
export function chanceOf(
  state: State,
  ball: number,
  from: Point,
  line: Line,
  inOff: boolean,
  error: number,
  toBeat = 0,
): number {
  if (line.blockers & ~(1 << ball) || ball === line.target) return 0;
  const diameter = 2 * TABLES[state.table].ballRadius;
  const object = at(state.balls, line.target);
  const contact = inOff ? object : along(object, line.way, -diameter);
  const metres = distance(from, contact);
  const way = direction(from, contact);
  const straightness = dot(way, line.way);
  if (!(straightness > (inOff ? -0.2 : THINNEST_CUT))) return 0;
  // A rolling ball glances off by about 30° however it hits, which makes in-offs near that angle the easy ones.
  const comfort = inOff ? (straightness > 0.6 && straightness < 0.97 ? 0.9 : 0.5) : 0.85 + 0.15 * straightness;
  const turned = (error * metres) / (diameter * (inOff ? 1 : straightness));
  const chance = comfort * within(line.leeway / Math.sqrt(turned * turned + THROW_ERROR * THROW_ERROR));
  if (chance <= toBeat) return 0;
  const run = inOff ? Math.max(0, metres - diameter) : metres;
  return ballsInTheWay(state, from, way, run, (1 << ball) | (1 << line.target)) ? 0 : chance;
}

/** Whether the struck ball scores by dropping. */
export function allowsInOff({ table, mode, inHand }: State): boolean {
  return table === 'pyramid' && !(mode === 'neva' && inHand === 'anywhere');
}
