import { REAL_LAWS } from '#core/games/billiards/physics/laws.ts';
import { bodyAt, motionAt } from '#core/games/billiards/physics/motion.ts';
import { TABLES } from '#core/games/billiards/physics/table.ts';
import { along, direction, distance, dot, nudged } from '#core/games/billiards/physics/vector.ts';
import { clearTable, isFree, put } from '#core/games/billiards/placing.ts';
import { start } from '#core/games/billiards/play.ts';
import { MAX_RAISE, shotFrom, workOut } from '#core/games/billiards/shot.ts';
import { ballsOn, lawsOf } from '#core/games/billiards/state.ts';
import { REAL_CUE } from '#core/games/billiards/versions.ts';
import { Random } from '#core/run/random.ts';

function anyDirection(random) {
  return nudged({ x: random.pick([-1, 1]), y: 0 }, random.between(-2, 2));
}

function anywhere(state, random) {
  const { halfLength, halfWidth } = TABLES[state.table];
  return { x: random.between(-halfLength, halfLength), y: random.between(-halfWidth, halfWidth) };
}

/** Puts a ball at the first free place that `propose` comes up with. */
function putSomewhere(state, number, propose) {
  let point = propose();
  while (!isFree(state, number, point)) point = propose();
  put(state, number, point);
}

export function scatter(state, numbers, random) {
  clearTable(state);
  for (const number of numbers) putSomewhere(state, number, () => anywhere(state, random));
}

function atBall(state, number, random) {
  const [cue, ball] = [state.balls[0], state.balls[number]];
  return nudged(direction(cue, ball), (random.between(-2, 2) * TABLES[state.table].ballRadius) / distance(cue, ball));
}

/** Each sets the table and returns an aim. */
export const SET_UPS = {
  break: (_state, random) => nudged({ x: 1, y: 0 }, random.between(-0.04, 0.04)),

  open(state, random) {
    scatter(state, ballsOn(state), random);
    return atBall(state, 1, random);
  },

  cluster(state, random) {
    const touching = 2 * TABLES[state.table].ballRadius + 1e-15;
    scatter(state, [1], random);
    for (const number of [2, 3, 4, 5, 6, 7, 8, 9, 0]) {
      const beside = () => along(state.balls[random.pick(ballsOn(state))], anyDirection(random), touching);
      putSomewhere(state, number, beside);
    }
    return atBall(state, 1, random);
  },

  /** A touching row, square to the foot rail and frozen on it or lying along a side rail. */
  row(state, random) {
    const { halfLength, halfWidth, ballRadius } = TABLES[state.table];
    const y = random.pick([0, halfWidth - ballRadius]);
    const count = 2 + random.below(7);
    clearTable(state);
    for (let number = 0; number < count; number++) {
      const x = halfLength - ballRadius - (count - 1 - number) * 2 * ballRadius - (y === 0 ? 0 : 0.1);
      put(state, number, { x: number === 0 ? x - random.pick([0, 0.2]) : x, y });
    }
    return nudged({ x: 1, y: 0 }, random.pick([0, 1e-7, 1e-3, -1e-3]));
  },

  rails(state, random) {
    const { halfLength, halfWidth, ballRadius } = TABLES[state.table];
    clearTable(state);
    for (let number = 0; number < 10; number++) {
      putSomewhere(state, number, () => {
        const { x, y } = anywhere(state, random);
        const side = random.pick([-1, 1]);
        return random.below(2) ? { x, y: side * (halfWidth - ballRadius) } : { x: side * (halfLength - ballRadius), y };
      });
    }
    return random.below(2) ? anyDirection(random) : atBall(state, 1, random);
  },

  jaws(state, random) {
    const { pockets, ballRadius } = TABLES[state.table];
    const { mouth } = random.pick(pockets);
    const nearMouth = (radii) => along(mouth, anyDirection(random), random.between(0, radii * ballRadius));
    scatter(state, [0], random);
    for (let number = random.below(4); number > 0; number--) putSomewhere(state, number, () => nearMouth(7));
    return direction(state.balls[0], nearMouth(3));
  },
};

export function hardShot(kind, seed) {
  const random = new Random(seed);
  const state = start({}, random, random.pick(['original', 'eight-ball', 'eight-ball', 'pyramid']), REAL_CUE);
  const aim = SET_UPS[kind](state, random);
  const tip = random.pick([{ x: 0, y: 0.5 }, along({ x: 0, y: 0 }, anyDirection(random), random.between(0, 0.5))]);
  const raise = random.pick([0, 0, random.between(0, MAX_RAISE)]);
  return shotFrom(state, { ball: 0, aim, power: random.pick([1, random.next(), random.next()]), tip, raise });
}

function energy({ vx, vy, wx, wy, wz }, radius) {
  return (vx * vx + vy * vy) / 2 + 0.2 * radius * radius * (wx * wx + wy * wy + wz * wz);
}

const OVERLAP_METRES = 1e-6;
/** What the parting speed may add in one hit, in J/kg. */
const ENERGY_PER_HIT = REAL_LAWS.partingSpeed ** 2 / 2;

/** What is wrong with the shot's path, if anything. It is looked at on every event, between them, and every 20 ms. */
export function faultOf(shot) {
  const path = workOut(shot);
  if (path.capped) return 'reached the event cap';
  if (JSON.stringify(workOut(structuredClone(shot))) !== JSON.stringify(path)) return 'a replay differs';

  const table = TABLES[shot.table];
  const radius = table.ballRadius;
  const laws = lawsOf(shot.spin);
  const dropsAt = new Map(path.hits.filter(({ kind }) => kind === 'pocket').map(({ ball, t }) => [ball, t]));
  const eventTimes = [...new Set(path.tracks.flat().map(({ t }) => t))].sort((a, b) => a - b);
  const times = eventTimes.flatMap((t, index) => [t, (t + (eventTimes[index + 1] ?? t)) / 2]);
  for (let t = 0; t < path.seconds; t += 0.02) times.push(t);

  const numbers = ballsOn(shot);
  const bodiesOf = (pick) => numbers.map((number) => pick(path.tracks[number]));
  let before = bodiesOf((track) => track[0]).reduce((sum, body) => sum + energy(body, radius), 0);
  let hitsSeen = 0;
  for (const time of times.sort((a, b) => a - b)) {
    const bodies = bodiesOf((track) => bodyAt(motionAt(track, time), time, laws)).filter(
      (_, index) => !(dropsAt.get(numbers[index]) < time),
    );
    for (const [index, body] of bodies.entries()) {
      const out = Math.max(Math.abs(body.x) - table.halfLength, Math.abs(body.y) - table.halfWidth);
      if (!(out < radius)) return `a ball left the table at ${time} s`;
      if (out > -radius && cushionGap(table, body) < -OVERLAP_METRES) return `a ball is in a cushion at ${time} s`;
      for (let other = 0; other < index; other++) {
        if (distance(body, bodies[other]) < 2 * radius - OVERLAP_METRES) return `balls overlap at ${time} s`;
      }
    }
    let allowance = 1e-9;
    for (; path.hits[hitsSeen]?.t <= time; hitsSeen++) allowance += ENERGY_PER_HIT;
    const now = bodies.reduce((sum, body) => sum + energy(body, radius), 0);
    if (now > before + allowance) return `energy grew by ${now - before} J/kg at ${time} s`;
    before = now;
  }
  return undefined;
}

/** The gap between a ball at `point` and the nearest cushion; negative when they overlap. */
function cushionGap(table, point) {
  let nearest = Infinity;
  for (const { from, way, metres } of table.faces) {
    const reach = dot({ x: point.x - from.x, y: point.y - from.y }, way);
    nearest = Math.min(nearest, distance(point, along(from, way, Math.max(0, Math.min(reach, metres)))));
  }
  for (const jaw of table.jaws) nearest = Math.min(nearest, distance(point, jaw) - jaw.radius);
  return nearest - table.ballRadius;
}
