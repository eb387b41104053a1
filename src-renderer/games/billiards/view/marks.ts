import { at } from '#core/at.ts';
import { type Challenge, challengeOf } from '#core/games/billiards/challenges.ts';
import { bodyAt, type Motion } from '#core/games/billiards/physics/motion.ts';
import type { Path } from '#core/games/billiards/physics/simulate.ts';
import { TABLES, type Table } from '#core/games/billiards/physics/table.ts';
import { along, CENTRE, direction, distance, length, type Point } from '#core/games/billiards/physics/vector.ts';
import { placingRange } from '#core/games/billiards/placing.ts';
import { openTargets, takeable } from '#core/games/billiards/play.ts';
import { starRings } from '#core/games/billiards/rules/challenge.ts';
import { pathOf, shotFrom, workOut } from '#core/games/billiards/shot.ts';
import { lawsOf, type Shot, type State } from '#core/games/billiards/state.ts';
import { clamp } from '#graphics/easing.ts';
import { firstContact } from '../model/first-contact.ts';
import { holeOf } from '../model/furniture.ts';
import {
  adviceOf,
  carriedBall,
  followedAdvice,
  isArranging,
  isLocalTurn,
  type Model,
  type TableView,
  taskOf,
} from '../model/model.ts';
import { type Draft, strokeOf } from '../model/stroke.ts';
import { circle, type Mark, star } from './mark-layer.ts';

const WHITE = 0xffffff;
const GOLD = 0xffd978;
const RED = 0xff9580;
const PINK = 0xffa6e6;
const CURVE_SECONDS = 0.04;
const CORNERS = [-1, 1].flatMap((x) => [-1, 1].map((y) => ({ x, y })));

/** What is marked on the table: goals, the aiming guide and paths. They are in metres, so every view shows the same. */
export function marksOf(view: TableView, model: Readonly<Model>): Mark[] {
  const { state, purpose } = view;
  const preparing = model.animation.stage === 'preparing' && purpose === 'play';
  const watching = model.mode.kind === 'watching';
  const called = preparing ? strokeOf(state, model.draft) : state.roll || watching ? state.shot?.stroke : undefined;
  const marks = goalMarks(state, called?.pocket);
  if (preparing) return [...marks, ...draftMarks(state, model, isLocalTurn(view))];
  return watching && state.shot ? [...marks, ...pathMarks(state.shot, pathOf(state.shot))] : marks;
}

function line(points: readonly Point[], colour: number, alpha: number): Mark {
  return { kind: 'line', points, colour, alpha };
}

function ring(centre: Point, radius: number, colour: number, alpha: number) {
  return { kind: 'shape', points: circle(centre, radius), colour, alpha } satisfies Mark;
}

/** What the mode marks whoever is looking: a challenge's target, and the pocket called. */
function goalMarks(state: State, called: number | undefined): Mark[] {
  const table = TABLES[state.table];
  const challenge = state.mode === 'challenges' ? challengeOf(state.options) : undefined;
  const marks = challenge ? targetMarks(table, challenge) : [];
  const pocket = called ?? challenge?.pocket;
  if (pocket === undefined) return marks;
  const hole = holeOf(at(table.pockets, pocket));
  return [
    ...marks,
    { ...ring(hole, hole.radius * 0.8, GOLD, 0.95), weight: 1.6, over: true },
    { kind: 'shape', points: star(hole, hole.radius * 0.42), colour: GOLD, alpha: 0, fill: 1, over: true },
  ];
}

/** The rings for three stars and for two, cut off at the cushions. */
function targetMarks({ halfLength, halfWidth }: Table, challenge: Challenge): Mark[] {
  if (!challenge.target) return [];
  const target = { x: challenge.target[0], y: challenge.target[1] };
  return starRings(challenge).flatMap((radius, index): Mark[] => {
    const points = circle(target, radius, 96).map(({ x, y }) => ({
      x: clamp(x, -halfLength, halfLength),
      y: clamp(y, -halfWidth, halfWidth),
    }));
    const y = target.y - Math.sign(target.y || 1) * (radius - 0.032 * halfLength);
    const stars = Array.from({ length: 3 - index }, (_, each): Mark => {
      const place = { x: target.x + (each - 1 + index / 2) * 0.028 * halfLength, y };
      return { kind: 'shape', points: star(place, 0.013 * halfLength), colour: GOLD, alpha: 0, fill: 0.8 };
    });
    return [{ kind: 'shape', points, colour: WHITE, alpha: 0.35, fill: 0.075 }, ...stars];
  });
}

function draftMarks(state: State, model: Readonly<Model>, isLocal: boolean): Mark[] {
  const { ballRadius, halfWidth } = TABLES[state.table];
  const { draft, guide, crosshair } = model;
  const carried = carriedBall(model);
  const marks: Mark[] = [];
  if (state.inHand && state.inHand !== 'anywhere') {
    const { least, most } = placingRange(state);
    const points = [least, most, most, least].map((x, index) => ({ x, y: index < 2 ? -halfWidth : halfWidth }));
    marks.push({ kind: 'shape', points, colour: WHITE, alpha: 0, fill: carried ? 0.1 : 0.045 });
  }
  const ball = at(state.balls, draft.ball);
  if (carried || isArranging(model) || state.question) {
    const chosen = carried?.at ?? (takeable(state).length > 0 || isArranging(model) ? ball : undefined);
    const colour = carried?.lands === false ? RED : GOLD;
    return chosen ? [...marks, { ...ring(chosen, ballRadius * 1.6, colour, 0.95), weight: 2, over: true }] : marks;
  }

  if (state.inHand && isLocal) marks.push(...handleMarks(ball, ballRadius));
  const targets = openTargets(state);
  const choosy = state.mode === 'nine-ball' || (state.mode === 'eight-ball' && state.match.solids !== null);
  const ringed = state.mode === 'challenges' ? challengeOf(state.options).pot : choosy && !draft.pushOut ? targets : [];
  for (const each of ringed.map((number) => at(state.balls, number))) {
    if (each.on) marks.push(ring(each, ballRadius * 1.34, GOLD, 0.8));
  }
  const shot = shotFrom(state, strokeOf(state, draft));
  const next = followedAdvice(model)?.next;
  if (next) marks.push(...nextShotMarks(next));
  if (isLocal && (guide === 'paths' || adviceOf(model))) {
    marks.push(...pathMarks(shot, workOut(shot)));
  } else if (guide !== 'none' && draft.raise > 0) {
    marks.push(...curveMarks(shot));
  } else if (guide !== 'none') {
    marks.push(...guideMarks(state, draft, draft.pushOut ? undefined : targets));
  }
  if (isLocal && (crosshair.pointed || guide === 'none')) {
    const colour = taskOf(model).kind === 'held' ? GOLD : WHITE;
    marks.push({ kind: 'crosshair', at: along(ball, draft.aim, crosshair.reach), colour });
  }
  return marks;
}

/** Four arrowheads, which say that the ball can be moved. */
function handleMarks(ball: Point, radius: number): Mark[] {
  return CORNERS.map(({ x, y }) => {
    const corner = along(ball, { x, y }, radius * 1.25);
    return line([along(corner, { x, y: 0 }, -radius / 2), corner, along(corner, { x: 0, y }, -radius / 2)], GOLD, 0.9);
  });
}

/** A ball's way as a broken line. Only sliding bends it. */
function pointsAlong(track: readonly Motion[], spin: boolean): Point[] {
  return track.flatMap((motion, index) => {
    const until = motion.phase === 'sliding' ? (track[index + 1]?.t ?? 0) : 0;
    const curve: Point[] = [motion];
    for (let t = motion.t + CURVE_SECONDS; t < until; t += CURVE_SECONDS) curve.push(bodyAt(motion, t, lawsOf(spin)));
    return curve;
  });
}

/** Each ball's true way, and a ring where it stops. */
function pathMarks(shot: Shot, { tracks, hits }: Path): Mark[] {
  const { ballRadius } = TABLES[shot.table];
  const striker = shot.stroke.ball;
  const moved = tracks.filter((track) => track.length > 1).length;
  const marks = tracks.flatMap((track, number) => {
    if (track.length < 2) return [];
    const points = pointsAlong(track, shot.spin);
    const potted = hits.some(({ kind, ball }) => kind === 'pocket' && ball === number);
    const colour = number !== striker ? GOLD : potted && shot.table === 'pool' ? RED : WHITE;
    const alpha = number === striker || potted ? 0.85 : moved > 4 ? 0.25 : 0.55;
    return [line(points, colour, alpha), ring(at(points, points.length - 1), ballRadius, colour, alpha)];
  });
  const first = hits.find(({ kind }) => kind === 'ball');
  const contact = at(tracks, striker).find(({ t }) => t === first?.t);
  return contact ? [...marks, { kind: 'ghost', at: contact, colour: WHITE, alpha: 0.45, fill: 0 }] : marks;
}

/** The struck ball's true way up to the first thing that it meets. */
function wayToContact(shot: Shot, { tracks, hits }: Path): Point[] {
  const seconds = hits[0]?.t ?? Infinity;
  return pointsAlong(
    at(tracks, shot.stroke.ball).filter(({ t }) => t <= seconds),
    shot.spin,
  );
}

/** With a raised cue a straight line would mislead. */
function curveMarks(shot: Shot): Mark[] {
  const points = wayToContact(shot, workOut(shot));
  return [
    line(points, WHITE, 0.7),
    { kind: 'ghost', at: at(points, points.length - 1), colour: WHITE, alpha: 0.9, fill: 0.14 },
  ];
}

/** The pot that the coach's shot sets up: the way to it, and the way into the pocket. */
function nextShotMarks(shot: Shot): Mark[] {
  const path = workOut(shot);
  const potted = path.hits
    .filter(({ kind }) => kind === 'pocket')
    .map(({ ball }) => pointsAlong(at(path.tracks, ball), shot.spin));
  return [wayToContact(shot, path), ...potted].map((points) => line(points, PINK, 0.95));
}

function guideMarks(state: State, draft: Draft, targets: readonly number[] | undefined): Mark[] {
  const { ballRadius, halfLength, halfWidth } = TABLES[state.table];
  const from = at(state.balls, draft.ball);
  const { kind, ball, way: leaving, striker, object } = firstContact(state, draft);
  const wrong = kind === 'pocket' || (ball !== undefined && targets?.includes(ball) === false);
  const colour = wrong ? RED : WHITE;
  const marks: Mark[] = [{ kind: 'ghost', at: striker, colour, alpha: 0.9, fill: 0.14 }];
  if (distance(from, striker) > 2 * ballRadius) {
    marks.push(line([from, along(striker, leaving, -ballRadius)], colour, wrong ? 1 : 0.7));
  }
  if (wrong) {
    const stroke = (y: number) => [-0.45, 0.45].map((share) => along(striker, { x: 1, y }, share * ballRadius));
    return [...marks, line(stroke(-1), RED, 0.95), line(stroke(1), RED, 0.95)];
  }
  const isOnCloth = ({ x, y }: Point) => Math.max(Math.abs(x) - halfLength, Math.abs(y) - halfWidth) < ballRadius / 4;
  // Each line is as long as its ball's share of the speed, and fades out.
  const speed = Math.hypot(striker.vx, striker.vy, object?.vx ?? 0, object?.vy ?? 0);
  for (const motion of object ? [striker, object] : [striker]) {
    const share = length(motion.vx, motion.vy) / speed;
    if (share < 0.03) continue;
    const way = direction(CENTRE, { x: motion.vx, y: motion.vy });
    const step = (halfLength * (motion === object ? 0.14 + 0.2 * share : 0.2 * share)) / 6;
    for (let piece = 0; piece < 6; piece++) {
      const ends = [piece, piece + 1].map((steps) => along(motion, way, ballRadius + steps * step));
      if (!ends.every(isOnCloth)) break;
      marks.push(line(ends, motion === object ? GOLD : WHITE, (motion === object ? 1 : 0.6) * (1 - (piece / 6) ** 2)));
    }
  }
  return marks;
}
