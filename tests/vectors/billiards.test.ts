import { expect, test } from 'vitest';
import { struck } from '#core/games/billiards/physics/cue.ts';
import { REAL_LAWS } from '#core/games/billiards/physics/laws.ts';
import { restingAt } from '#core/games/billiards/physics/motion.ts';
import { simulate } from '#core/games/billiards/physics/simulate.ts';
import { TABLES } from '#core/games/billiards/physics/table.ts';
import file from './billiards.json' with { type: 'json' };

const DEGREES = 180 / Math.PI;

function profileOf(name) {
  const profile = file.profiles[name];
  return profile.extends ? { ...profileOf(profile.extends), ...profile } : profile;
}

function lawsOf(profile) {
  const { a, b, c } = profile.ballFriction;
  return {
    ...REAL_LAWS,
    slideDeceleration: profile.muS * profile.g,
    rollDeceleration: profile.muR * profile.g,
    spinDeceleration: profile.spinDecel,
    ballRestitution: profile.eBall,
    ballFriction: { a, b, c },
    cushionRestitution: profile.eCushion,
    cushionFriction: profile.muCushion,
    cushionSin: profile.cushionSin,
  };
}

/** Each ball's track, from the real event loop on a cloth with no edge but the rail of the cushion cases. */
function run({ id, profile: name, setup }) {
  const profile = profileOf(name);
  const { R } = profile;
  const { speed, top = 0, side = 0, tipHeightOverR = top / 2.5, cutDeg, surfaceGap, balls = 2 } = setup;
  const bodies = [struck({ x: 0, y: 0 }, { x: 1, y: 0 }, speed, { x: side / 2.5, y: tipHeightOverR }, R)];
  if (cutDeg !== undefined) {
    bodies.push(restingAt({ x: 2 * R * Math.cos(cutDeg / DEGREES), y: 2 * R * Math.sin(cutDeg / DEGREES) }));
  }
  for (let ball = 1; surfaceGap !== undefined && ball < balls; ball++) {
    bodies.push(restingAt({ x: ball * (2 * R + surfaceGap), y: 0 }));
  }
  const rail = { from: { x: R, y: -1 }, way: { x: 0, y: 1 }, into: { x: 1, y: 0 }, metres: 2, rail: 0 };
  const faces = id.startsWith('cushion') ? [rail] : [];
  const table = { ballRadius: R, halfLength: 0, halfWidth: 0, faces, jaws: [], pockets: [], cushions: [] };
  const { tracks, hits } = simulate(table, lawsOf(profile), bodies);
  // Motions from the first hit on; the first of a track is the state before it.
  const after = tracks.map((track) => track.filter(({ t }, index) => index > 0 && t >= hits[0]?.t));
  return { cue: tracks[0], after, setup };
}

const heading = ({ vx, vy }) => Math.atan2(vy, vx) * DEGREES;
const rolling = (track) => track.find(({ phase }) => phase === 'rolling');

/** By the start of a case's id. */
const MEASURES = {
  'roll-speed': ({ cue }) => rolling(cue).vx,
  'slide-time': ({ cue }) => rolling(cue).t,
  'natural-roll': ({ cue }) => rolling(cue).t,
  'slide-distance': ({ cue }) => rolling(cue).x,
  'stop-distance': ({ cue }) => cue.at(-1).x,
  'stop-time': ({ cue }) => cue.at(-1).t,
  ninety: ({ after }) => heading(after[1][0]) - heading(after[0][0]),
  thirty: ({ after }) => -heading(rolling(after[0])),
  'stop-shot': ({ after }) => after[0].at(-1).x - after[0][0].x,
  'draw-distance': ({ after }) => after[0].at(-1).x - after[0][0].x,
  'stun-residual': ({ after }) => after[0][0].vx,
  'draw-speed': ({ after }) => rolling(after[0]).vx,
  'follow-speed': ({ after }) => rolling(after[0]).vx,
  cradle: ({ after }) => after.at(-1)[0].vx,
  throw: ({ after, setup }) => heading(after[1][0]) - setup.cutDeg,
  cushion: ({ after }) => -after[0][0].vx,
};

test('the game plays by the default profile', () => {
  expect(lawsOf(profileOf('default'))).toEqual(REAL_LAWS);
  expect(TABLES.pool.ballRadius).toBe(profileOf('default').R);
});

test.each(file.vectors)('$id', (vector) => {
  const measure = Object.entries(MEASURES).find(([start]) => vector.id.startsWith(start))?.[1];
  expect(measure, `nothing measures ${vector.id}`).toBeDefined();
  const value = measure(run(vector));
  expect(Math.abs(value - vector.expected), `${value} ${vector.unit}`).toBeLessThanOrEqual(vector.absTolerance);
});
