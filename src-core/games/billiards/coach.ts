import { at } from '#core/at.ts';
import { Random } from '#core/run/random.ts';
import { challengeOf } from './challenges.ts';
import { TABLES } from './physics/table.ts';
import { along, CENTRE, direction, distance, dot, nudged, type Point } from './physics/vector.ts';
import { isFree } from './placing.ts';
import { placingLimit, strikers } from './play.ts';
import { EIGHT, isOnTheEight } from './rules/eight-ball.ts';
import { isMatch, RULES } from './rules/index.ts';
import { outcomeOf, shotFrom, workOut } from './shot.ts';
import { ballsOn, CUE_BALL, hasSpin, type State, type Stroke } from './state.ts';

export interface Advice {
  /** Where to put a cue ball that is in hand, before the stroke. */
  place: Point | undefined;
  stroke: Stroke;
  /** False when nothing better than a legal shot was found. */
  pots: boolean;
  /** The share of slightly missed copies of the stroke that do as well. */
  reliability: number;
}

/** A line that geometry suggests. The simulation decides whether it works. */
interface Idea {
  place: Point | undefined;
  ball: number;
  aim: Point;
  /** About the angle by which the aim may be off. */
  leeway: number;
}

interface Candidate {
  place: Point | undefined;
  stroke: Stroke;
  cost: number;
}

/** How long a player is kept waiting. */
export const COACH_MS = 700;

const TIPS = [CENTRE, { x: 0, y: 0.35 }, { x: 0, y: -0.4 }];
const POWERS = [0.45, 0.6, 0.32, 0.8];
/** Multiples of an idea's leeway, to allow for throw. */
const CORRECTIONS = [0, 0.7, -0.7, 1.5, -1.5];
/** With ball in hand: how many radii short of the contact to stand, and the angles of cut, in radians. */
const STAND_OFFS = [7, 4];
const CUTS = [0, 0.35, -0.35];
/** A plain shot teaches more, so any other must survive this many more slips to be preferred. */
const FANCY_COST = 3.5;
/** How a careful player misses: radians of aim, and a share of the power. The worst come first, to reject early. */
const SLIPS = [
  [0.006, -0.03],
  [-0.006, 0.03],
  [0.004, 0.06],
  [-0.004, -0.06],
  [0.0025, -0.05],
  [-0.0025, 0.05],
  [0.001, 0.02],
  [-0.001, -0.02],
  [0.0004, -0.01],
  [-0.0004, 0.01],
] as const;

/** Searches until `shouldStop`, which it asks before every few simulations, or until a shot cannot be bettered. */
export function advise(state: State, shouldStop: () => boolean): Advice {
  const bestGain = state.mode === 'challenges' && challengeOf(state.options).target ? 3 : 1;
  let best: { advice: Advice; worth: number } | undefined;
  for (const { place, stroke: candidate, cost } of candidates(state)) {
    const placed = withCueBallAt(state, place);
    const { stroke, gain } = attempt(placed, candidate);
    const level = Math.min(gain, bestGain);
    const fullWorth = level - cost / 20;
    const toBeat = best?.worth ?? -Infinity;
    // Each slip survived adds a twentieth, so reliability decides only between shots that gain alike.
    let survived: number = SLIPS.length;
    for (const [angle, share] of SLIPS) {
      if (level < 0 || fullWorth + survived / 20 <= toBeat) break;
      const slipped = { ...stroke, aim: nudged(stroke.aim, angle), power: Math.min(1, stroke.power * (1 + share)) };
      if (attempt(placed, slipped).gain < level) survived--;
    }
    const worth = fullWorth + survived / 20;
    if (!best || worth > toBeat) {
      const reliability = level < 0 ? 0 : survived / SLIPS.length;
      best = { worth, advice: { place, stroke, pots: gain > 0, reliability } };
    }
    if (best.worth >= bestGain + (SLIPS.length - cost) / 20 || shouldStop()) return best.advice;
  }
  throw new Error('The coach ran out of strokes');
}

/** In practice the ball is always in hand, but the position that the player has set up is the question. */
function mayPlace(state: State): boolean {
  return state.inHand !== null && isMatch(state.mode);
}

function isPlace(state: State, point: Point): boolean {
  return mayPlace(state) && point.x <= placingLimit(state) && isFree(state, CUE_BALL, point);
}

function withCueBallAt(state: State, place: Point | undefined): State {
  return place ? { ...state, balls: state.balls.with(CUE_BALL, { ...at(state.balls, CUE_BALL), ...place }) } : state;
}

/** Plays a stroke by the mode's rules. A foul gains less than nothing. A pocket is called if one is due and is not. */
function attempt(state: State, candidate: Stroke): { stroke: Stroke; gain: number } {
  const path = workOut(shotFrom(state, candidate));
  let stroke = candidate;
  if (stroke.pocket === undefined && isOnTheEight(state)) {
    const pocket = path.hits.find(({ kind, ball }) => kind === 'pocket' && ball === EIGHT)?.other ?? 0;
    stroke = { ...stroke, pocket };
  }
  const { foul, gain } = RULES[state.mode].judge(state, outcomeOf(shotFrom(state, stroke), path));
  return { stroke, gain: gain < 0 ? -2 : foul ? -1 : gain };
}

/** Endless: the plain shots first, easiest first; then variations on them, and anything at all, for banks and kicks. */
function* candidates(state: State): Generator<Candidate> {
  const tips = hasSpin(state.mode) ? TIPS : [CENTRE];
  const ideas = directIdeas(state).slice(0, 12);
  for (const tip of tips) {
    for (const { place, ball, aim, leeway } of ideas) {
      for (const power of POWERS) {
        for (const correction of CORRECTIONS) {
          yield { place, stroke: { ball, aim: nudged(aim, correction * leeway), power, tip }, cost: 0 };
        }
      }
    }
  }

  const { halfLength, halfWidth, ballRadius } = TABLES[state.table];
  const random = new Random(state.moves);
  const somewhere = () => {
    const point = { x: random.between(-halfLength, halfLength), y: random.between(-halfWidth, halfWidth) };
    return isPlace(state, point) ? point : undefined;
  };
  const balls = strikers(state);
  const targets = RULES[state.mode].targets(state);
  for (;;) {
    const tip = hasSpin(state.mode) ? { x: random.between(-0.3, 0.3), y: random.between(-0.4, 0.4) } : CENTRE;
    const power = random.between(0.15, 0.9);
    let place = mayPlace(state) ? somewhere() : undefined;
    let ball = random.pick(balls);
    let aim = nudged({ x: random.pick([-1, 1]), y: 0 }, random.between(-2, 2));
    const others = targets.filter((target) => target !== ball);
    const kind = random.below(3);
    if (kind === 0 && ideas.length > 0) {
      const idea = random.pick(ideas);
      ({ place, ball } = idea);
      aim = nudged(idea.aim, random.between(-2, 2) * idea.leeway);
    } else if (kind === 1 && others.length > 0) {
      const from = place ?? at(state.balls, ball);
      const to = at(state.balls, random.pick(others));
      const width = (2 * ballRadius) / distance(from, to);
      aim = nudged(direction(from, to), random.between(-1, 1) * width);
    }
    yield { place, stroke: { ball, aim, power, tip }, cost: FANCY_COST };
  }
}

/** Ghost-ball shots with both lines clear. */
function directIdeas(state: State): Idea[] {
  const { ballRadius, pockets } = TABLES[state.table];
  const standing = ballsOn(state).filter((number) => number !== CUE_BALL || !mayPlace(state));
  const isClear = (from: Point, to: Point, ignored: readonly number[]) => {
    const way = direction(from, to);
    return standing.every((number) => {
      const other = at(state.balls, number);
      const reach = Math.max(0, Math.min(dot({ x: other.x - from.x, y: other.y - from.y }, way), distance(from, to)));
      return ignored.includes(number) || distance(other, along(from, way, reach)) > 2 * ballRadius;
    });
  };

  const ideas: Idea[] = [];
  for (const target of RULES[state.mode].targets(state)) {
    const object = at(state.balls, target);
    for (const pocket of pockets) {
      const inwards = direction(pocket.mouth, pocket);
      const goal = along(pocket.mouth, inwards, ballRadius);
      const line = direction(object, goal);
      const opening = dot(line, inwards) - 0.45;
      if (opening <= 0 || !isClear(object, goal, [target])) continue;
      const ghost = along(object, line, -2 * ballRadius);
      for (const { place, ball } of startingPoints(state, ghost, line)) {
        const from = place ?? at(state.balls, ball);
        const aim = direction(from, ghost);
        const fullness = dot(aim, line);
        if (ball === target || !(fullness > 0.15) || !isClear(from, ghost, [ball, target])) continue;
        const leeway = (0.04 * opening * 2 * ballRadius * fullness) / (distance(object, goal) * distance(from, ghost));
        ideas.push({ place, ball, aim, leeway: Math.min(leeway, 0.02) });
      }
    }
  }
  return ideas.sort((a, b) => b.leeway - a.leeway);
}

/** Each ball that may be struck, where it stands; and a ball in hand, a little way behind the contact at `ghost`. */
function startingPoints(state: State, ghost: Point, line: Point): Pick<Idea, 'place' | 'ball'>[] {
  const { ballRadius } = TABLES[state.table];
  const places = STAND_OFFS.flatMap((radii) => CUTS.map((cut) => along(ghost, nudged(line, cut), -radii * ballRadius)));
  return [
    ...strikers(state).map((ball) => ({ place: undefined, ball })),
    ...places.filter((place) => isPlace(state, place)).map((place) => ({ place, ball: CUE_BALL })),
  ];
}
