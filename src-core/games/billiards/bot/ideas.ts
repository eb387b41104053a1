import { at } from '#core/at.ts';
import type { Random } from '#core/run/random.ts';
import { challengeOf } from '../challenges.ts';
import { TABLES } from '../physics/table.ts';
import { along, CENTRE, direction, distance, length, nudged, type Point } from '../physics/vector.ts';
import { isFree, placingRange } from '../placing.ts';
import { openTargets, strikers } from '../play.ts';
import { isMatch } from '../rules/index.ts';
import { shotFrom } from '../shot.ts';
import { CUE_BALL, hasSpin, objectBallsOn, type State, type Stroke } from '../state.ts';
import { aimFor, allowingForSquirt } from './aiming.ts';
import type { Skill } from './levels.ts';
import { allowsInOff, ballsInTheWay, chanceOf, type Line, linesOf, type Opening } from './openings.ts';

/** A stroke worth simulating. Without an opening, it is a safety, a kick or a hope. */
export interface Idea {
  place: Point | undefined;
  stroke: Stroke;
  opening: Opening | undefined;
}

/** Tried first with no spin, so that the shortest search finds a plain shot. */
const PLAIN_POWERS = [0.36, 0.5];
const MOST_PLACES = 40;
const TRICK_CHANCE = 0.3;

export function withCueBallAt(state: State, place: Point | undefined): State {
  return place ? { ...state, balls: state.balls.with(CUE_BALL, { ...at(state.balls, CUE_BALL), ...place }) } : state;
}

/** Thinks of strokes for one position, most of them along its best openings. */
export class Ideas {
  private readonly state: State;
  private readonly skill: Skill;
  private readonly random: Random;
  private readonly targets: number[];
  private readonly lines: Line[];
  /** Where the cue ball may be put; or the one choice of leaving it. */
  private readonly places: (Point | undefined)[];
  private readonly openings: Opening[];
  /** A challenge of one shot is played with the spin that it teaches. */
  private readonly lessonTip: Point | undefined;
  private count = 0;

  constructor(state: State, skill: Skill, random: Random) {
    this.state = state;
    this.skill = skill;
    this.random = random;
    this.targets = openTargets(state);
    const lesson = state.mode === 'challenges' ? challengeOf(state.options) : undefined;
    const [x, y] = lesson?.tip ?? [0, 0];
    this.lessonTip = lesson?.target && { x, y };
    // In practice the ball is always in hand, but the position that the player has set up is the question.
    const inHand = state.inHand !== null && isMatch(state.mode);
    this.lines = linesOf(
      state,
      objectBallsOn(state).concat(this.targets.includes(CUE_BALL) ? CUE_BALL : []),
      inHand ? 1 : 0,
    );
    this.places = inHand ? this.choosePlaces() : [undefined];
    this.openings = this.findOpenings().filter(({ line }) => (lesson?.pocket ?? line.pocket) === line.pocket);
  }

  next(): Idea {
    const { state, skill, random, openings } = this;
    if (state.match.breaking && state.table === 'pool') return this.breakShot();
    const plain = openings[Math.floor(this.count / PLAIN_POWERS.length)];
    const power = at(PLAIN_POWERS, this.count % PLAIN_POWERS.length) + (state.table === 'pyramid' ? 0.1 : 0);
    const first = this.count++ < 6 && plain && this.along(plain, power, this.lessonTip ?? CENTRE);
    if (first) return first;
    const isEasy = (openings[0]?.chance ?? 0) > 0.75 && !this.lessonTip;
    const attacks = skill.sight === 1 ? 0.85 : isEasy ? 0.95 : 0.55;
    for (let tries = 0; tries < 8; tries++) {
      const luck = random.next();
      if (luck > attacks + (1 - attacks) * (skill.sight > 1 ? 0.35 : 0)) break;
      const rank = Math.floor(openings.length * random.next() * random.next());
      const opening = luck < attacks ? openings[rank] : this.trick();
      const idea = opening && this.along(opening, this.anyPower(), this.anyTip());
      if (idea) return idea;
      if (openings.length === 0) break;
    }
    return this.loose();
  }

  /** Something close to an idea that did well. */
  near({ place, stroke, opening }: Idea): Idea {
    const { random } = this;
    const power = Math.min(1, stroke.power * random.between(0.88, 1.12));
    const tip = this.allowedTip({
      x: stroke.tip.x + random.between(-0.1, 0.1),
      y: stroke.tip.y + random.between(-0.1, 0.1),
    });
    const aim = nudged(stroke.aim, random.between(-0.012, 0.012) * random.next());
    // Aiming off the middle of the pocket can be worth it for the position.
    const solved = opening && opening.chance !== TRICK_CHANCE && random.below(3) > 0 && this.along(opening, power, tip);
    return solved || { place, stroke: { ...stroke, aim, power }, opening };
  }

  private along(opening: Opening, power: number, tip: Point): Idea | undefined {
    const { ball, place } = opening;
    const stroke = { ball, aim: opening.line.way, power, tip };
    const aim = aimFor(shotFrom(withCueBallAt(this.state, place), stroke), opening, this.random);
    return aim && { place, stroke: { ...stroke, aim }, opening };
  }

  private findOpenings(): Opening[] {
    const { state, skill, targets } = this;
    const found: Opening[] = [];
    const kinds = !allowsInOff(state) ? [false] : this.lessonTip ? [true] : [false, true];
    for (const line of this.lines.filter(({ target }) => targets.includes(target))) {
      for (const place of this.places) {
        for (const ball of strikers(state)) {
          for (const inOff of kinds) {
            const chance = chanceOf(state, ball, place ?? at(state.balls, ball), line, inOff, skill.aimError);
            if (chance > 0) found.push({ ball, place, line, inOff, chance });
          }
        }
      }
    }
    found.sort((a, b) => b.chance - a.chance);
    const least = (found[0]?.chance ?? 0) * 0.4;
    return found.filter(({ chance }) => chance >= least).slice(0, this.places.length > 1 ? 60 : 14);
  }

  /** Mostly a little way behind a pot, at a slight angle. */
  private choosePlaces(): Point[] {
    const { state, random, targets } = this;
    const { halfWidth } = TABLES[state.table];
    const { least, most } = placingRange(state);
    const open = this.lines.filter(({ target, blockers }) => targets.includes(target) && !blockers);
    const { x, y } = at(state.balls, CUE_BALL);
    const places = x >= least && x <= most ? [{ x, y }] : [];
    for (let tries = 0; places.length < MOST_PLACES; tries++) {
      const line = open.length > 0 && tries < 3 * MOST_PLACES ? random.pick(open) : undefined;
      const back = random.between(0.16, state.inHand === 'anywhere' ? 0.4 : 4 * halfWidth);
      const place = line
        ? along(at(state.balls, line.target), nudged(line.way, random.between(-0.55, 0.55)), -back)
        : { x: random.between(least, most), y: random.between(-halfWidth, halfWidth) };
      if (place.x >= least && place.x <= most && isFree(state, CUE_BALL, place)) places.push(place);
    }
    return places;
  }

  /** A bank or a combination. The geometry is rough, so its goal is scattered. */
  private trick(): Opening | undefined {
    const { state, random, lines } = this;
    if (lines.length === 0) return undefined;
    const { ballRadius } = TABLES[state.table];
    const target = random.pick(this.targets);
    const line = random.pick(lines);
    const isBank = line.target === target || random.below(2) === 0;
    if (!isBank && line.blockers & ~(1 << target)) return undefined;
    const exact = isBank ? this.mirrored(line.goal) : along(at(state.balls, line.target), line.way, -2 * ballRadius);
    const scatter = isBank ? 0.15 : 0.003;
    const goal = { x: exact.x + random.between(-scatter, scatter), y: exact.y + random.between(-scatter, scatter) };
    const ball = random.pick(strikers(state));
    const place = random.pick(this.places);
    const bent = { ...line, target, goal, way: direction(at(state.balls, target), goal), blockers: 0 };
    const isOn = chanceOf(state, ball, place ?? at(state.balls, ball), bent, false, this.skill.aimError) > 0;
    return isOn ? { ball, place, line: bent, inOff: false, chance: TRICK_CHANCE } : undefined;
  }

  /** Any part of a legal ball: directly, or else off a cushion or round what is in the way. */
  private loose(): Idea {
    const { state, skill, random } = this;
    const diameter = 2 * TABLES[state.table].ballRadius;
    const ball = random.pick(strikers(state));
    const place = random.pick(this.places);
    const from = place ?? at(state.balls, ball);
    const others = this.targets.filter((target) => target !== ball);
    const target = others.length > 0 ? random.pick(others) : ball;
    const to = others.length > 0 ? at(state.balls, target) : this.mirrored(from);
    const metres = distance(from, to);
    const blocked =
      ballsInTheWay(state, from, direction(from, to), metres - diameter, (1 << ball) | (1 << target)) !== 0;
    const power = state.table === 'pyramid' || state.match.breaking ? random.between(0.25, 0.85) : this.anyPower();
    const stroke: Stroke = { ball, aim: direction(from, to), power, tip: this.anyTip() };
    const route = random.next();
    if (route < (blocked ? 0.6 : 0.06)) {
      const image = route < 0.4 ? this.mirrored(to) : this.mirrored(this.mirrored(to));
      if (distance(from, image) > diameter) stroke.aim = nudged(direction(from, image), random.between(-0.1, 0.1));
      stroke.power = Math.max(power, 0.35);
    } else if (blocked && route < 0.75 && skill.spin > 0.4 && state.rules.realCue && !this.lessonTip) {
      const side = random.pick([-1, 1]);
      stroke.tip = { x: 0.42 * side, y: -0.1 };
      stroke.raise = random.between(0.35, 0.75);
      stroke.aim = nudged(stroke.aim, side * random.between(0.05, 0.3));
    } else {
      // A shaky player keeps to the middle of the ball.
      const width = (diameter / metres) * (skill.sight === 1 ? 0.5 : 0.97);
      stroke.aim = allowingForSquirt(shotFrom(state, stroke), nudged(stroke.aim, random.between(-width, width)));
    }
    if (state.match.mayPushOut && skill.sight > 1 && random.below(3) === 0) {
      return { place, stroke: { ...stroke, power: power / 2, pushOut: true }, opening: undefined };
    }
    return { place, stroke, opening: undefined };
  }

  private breakShot(): Idea {
    const { state, random } = this;
    const { halfWidth } = TABLES[state.table];
    const apex = this.targets.map((ball) => at(state.balls, ball)).reduce((a, b) => (a.x < b.x ? a : b));
    const place = { x: placingRange(state).most - 0.01, y: random.between(-0.6, 0.6) * halfWidth };
    const tip = this.allowedTip({ x: 0, y: random.between(-0.15, 0.05) });
    const stroke = { ball: CUE_BALL, aim: direction(place, apex), power: random.between(0.9, 0.99), tip };
    return { place, stroke, opening: undefined };
  }

  /** A point's image in one of the cushions. */
  private mirrored({ x, y }: Point): Point {
    const { halfLength, halfWidth, ballRadius } = TABLES[this.state.table];
    const side = this.random.pick([-2, 2]);
    if (this.random.below(2) === 0) return { x: side * (halfLength - ballRadius) - x, y };
    return { x, y: side * (halfWidth - ballRadius) - y };
  }

  /** Soft shots more often than hard ones. */
  private anyPower(): number {
    const share = this.random.next();
    return 0.13 + (this.lessonTip ? 0.87 : 0.72) * share * Math.sqrt(share);
  }

  private anyTip(): Point {
    const { random } = this;
    return this.allowedTip({ x: random.below(2) * random.between(-0.45, 0.45), y: random.between(-0.55, 0.5) });
  }

  private allowedTip(tip: Point): Point {
    if (this.lessonTip) return this.lessonTip;
    const most = hasSpin(this.state.mode) ? this.skill.spin : 0;
    const size = length(tip.x, tip.y);
    return size <= most ? tip : along(CENTRE, tip, most / size);
  }
}
