import { describe, expect, test } from 'vitest';
import { struck, struckByRealCue } from '#core/games/billiards/physics/cue.ts';
import { REAL_LAWS, SIMPLE_LAWS } from '#core/games/billiards/physics/laws.ts';
import { bodyAt, restingAt } from '#core/games/billiards/physics/motion.ts';
import { simulate } from '#core/games/billiards/physics/simulate.ts';
import { TABLES } from '#core/games/billiards/physics/table.ts';
import { Tumble } from '#core/games/billiards/physics/tumble.ts';
import { UPRIGHT } from '#core/games/billiards/placing.ts';
import { speedOf } from '#core/games/billiards/shot.ts';
import { faultOf, hardShot, SET_UPS } from './hard-shots.ts';

const { pool } = TABLES;
const R = pool.ballRadius;
const ball = (x, y, aimX, aimY, speed, tip = { x: 0, y: 0 }) => struck({ x, y }, { x: aimX, y: aimY }, speed, tip, R);

test.each(Object.keys(SET_UPS))('%s shots end, with no overlap, escape, gain of energy or drift', (kind) => {
  for (let seed = 0; seed < 100; seed++) expect(faultOf(hardShot(kind, seed)), `seed ${seed}`).toBeUndefined();
});

test.each([REAL_LAWS, SIMPLE_LAWS])(
  'a graze of 0.1 mm at full power always hits, and a miss by as much never',
  (laws) => {
    for (let x = -0.5; x < 0.9; x += 0.007) {
      for (const overlap of [1e-4, -1e-4]) {
        const bodies = [ball(-0.9, 0, 1, 0, speedOf(1, laws.spin)), restingAt({ x, y: 2 * R - overlap })];
        expect(simulate(pool, laws, bodies).hits[0].kind).toBe(overlap > 0 ? 'ball' : 'cushion');
      }
    }
  },
);

test.each(['pool', 'pyramid'])('on the %s table every ball sent at a pocket drops or comes back', (id) => {
  const table = TABLES[id];
  let rattledOut = 0;
  for (const [index, pocket] of table.pockets.entries()) {
    const from = { x: pocket.mouth.x * 0.7, y: pocket.mouth.y * 0.5 };
    let dropped = 0;
    for (let offset = -0.09; offset < 0.09; offset += 0.0005) {
      const aim = { x: pocket.mouth.x + offset - from.x, y: pocket.mouth.y - from.y };
      const { hits, tracks } = simulate(table, REAL_LAWS, [struck(from, aim, 4, { x: 0, y: 0 }, table.ballRadius)]);
      const last = tracks[0].at(-1);
      expect(Math.abs(last.x)).toBeLessThan(table.halfLength + table.ballRadius);
      expect(Math.abs(last.y)).toBeLessThan(table.halfWidth + table.ballRadius);
      if (hits.at(-1).kind === 'pocket' && hits.at(-1).other === index) dropped++;
      else if (hits[2]?.t - hits[0].t < 0.1) rattledOut++;
    }
    expect(dropped).toBeGreaterThan(10);
  }
  expect(rattledOut).toBeGreaterThan(0);
});

test('side spin lengthens or shortens a rebound', () => {
  const along = (side) => simulate(pool, REAL_LAWS, [ball(0.7, 0, 1, 0.3, 2, { x: side, y: 0 })]).tracks[0][1].vy;
  // Left side on a ball that meets the foot rail going left is running side.
  expect(along(-0.4)).toBeGreaterThan(along(0) + 0.1);
  expect(along(0.4)).toBeLessThan(along(0) - 0.1);
});

test('at the event cap the balls stop where they are', () => {
  const path = simulate(pool, REAL_LAWS, [ball(0, 0, 1, 0.1, 8)], 2);
  expect(path.capped).toBe(true);
  expect(path.tracks[0].at(-1).phase).toBe('resting');
});

describe('the Original’s laws', () => {
  test('balls exchange the parts of their velocities along the line of centres', () => {
    const { tracks } = simulate(pool, SIMPLE_LAWS, [
      ball(0, 0, 3, 1, Math.sqrt(10)),
      ball(2 * R, 0, -1, 2, Math.sqrt(5)),
    ]);
    const after = tracks.flatMap(([, { vx, vy }]) => [vx, vy]);
    expect(after).toEqual([-1, 1, 3, 2].map((value) => expect.closeTo(value, 12)));
  });

  test('a cushion reverses the part square to it', () => {
    const [first, second] = simulate(pool, SIMPLE_LAWS, [ball(0.5, 0, 2, 0.5, 2)]).tracks[0];
    const arriving = bodyAt(first, second.t, SIMPLE_LAWS);
    expect([second.vx, second.vy]).toEqual([expect.closeTo(-arriving.vx, 12), expect.closeTo(arriving.vy, 12)]);
  });

  test('the cloth slows a ball evenly', () => {
    const { tracks, seconds } = simulate(pool, SIMPLE_LAWS, [ball(-0.5, 0, 1, 0, 1)]);
    expect(tracks[0].map(({ phase }) => phase)).toEqual(['rolling', 'resting']);
    expect(tracks[0][1].x + 0.5).toBeCloseTo(seconds / 2, 12);
  });
});

describe('attitude', () => {
  const { tracks, seconds } = simulate(pool, REAL_LAWS, [ball(-0.5, 0, 1, 0, 0.4, { x: 0, y: 0.4 })]);

  test('a rolling ball turns by its way over its radius', () => {
    const half = (tracks[0].at(-1).x + 0.5) / R / 2;
    const expected = [Math.cos(half), 0, Math.sin(half), 0].map((value) => expect.closeTo(value, 5));
    expect(new Tumble(UPRIGHT, tracks[0], REAL_LAWS).at(seconds)).toEqual(expected);
  });

  test('is the same at any frame rate, and after going back', () => {
    const tumble = new Tumble(UPRIGHT, tracks[0], REAL_LAWS);
    for (let t = 0; t < 3; t += 1 / 144) tumble.at(t);
    for (const t of [3, 1]) expect(tumble.at(t)).toEqual(new Tumble(UPRIGHT, tracks[0], REAL_LAWS).at(t));
  });
});

describe('a real cue', () => {
  const FROM = { x: -0.3, y: 0 };
  const strike = (speed, tip, raise) => struckByRealCue(FROM, { x: 1, y: 0 }, speed, tip, raise, R);
  const rollingAfter = (body) => simulate(TABLES.pool, REAL_LAWS, [body]).tracks[0][1];

  test('level and without side, it is the ideal one', () => {
    const ideal = ball(FROM.x, 0, 1, 0, 2, { x: 0, y: -0.3 });
    for (const [key, value] of Object.entries(strike(2, { x: 0, y: -0.3 }, 0)))
      expect(value).toBeCloseTo(ideal[key], 9);
  });

  test('full right side squirts the ball 1.9° to the left', () => {
    const { vx, vy } = strike(2, { x: 0.5, y: 0 }, 0);
    expect((Math.atan2(vy, vx) * 180) / Math.PI).toBeCloseTo(1.9, 1);
  });

  // Coriolis: the ball ends up rolling towards where the cue's line meets the cloth. Squirt adds its own part.
  test.each([
    ['swerves', 0.5, { x: 0.4, y: 0 }],
    ['comes back', 0.98, { x: 0.3, y: -0.38 }],
  ])('raised, it %s by the closed form', (_name, raise, tip) => {
    const body = strike(2, tip, raise);
    const speed = 2 * (1 - 0.6 * raise * raise);
    const { phase, vx, vy } = rollingAfter(body);
    expect([phase, vx, vy]).toEqual([
      'rolling',
      expect.closeTo((5 / 7) * (body.vx + speed * tip.y), 6),
      expect.closeTo((5 / 7) * (body.vy - speed * tip.x * raise), 6),
    ]);
    expect([vy < 0, vx < 0]).toEqual([true, raise > 0.9]);
  });
});
