import { at } from '#core/at.ts';
import { challengeOf } from '../challenges.ts';
import { TABLES } from '../physics/table.ts';
import { along, direction, distance } from '../physics/vector.ts';
import { openTargets, stateAfter, strikers } from '../play.ts';
import { missOfTarget } from '../rules/challenge.ts';
import { EIGHT, SOLIDS, STRIPES } from '../rules/eight-ball.ts';
import { isMatch } from '../rules/index.ts';
import type { Verdict } from '../rules/rules.ts';
import type { Outcome } from '../shot.ts';
import { CUE_BALL, objectBallsOn, otherSeat, type Seat, type State } from '../state.ts';
import type { Skill } from './levels.ts';
import { allowsInOff, ballsInTheWay, chanceOf, type Line, linesOf } from './openings.ts';

// Worth is from 0 to 1, and in a game for two is roughly the chance of winning it.

/** Of being at the table with no pot in sight, and with not even a ball in sight. */
const NO_POT = 0.42;
const SNOOKERED = 0.27;
/** Of a point in pyramid, and of a sure pot to come there. */
const POINT = 0.05;
const SURE_POT = 0.08;
/** Positions are judged for a shakier cue than the player's, so that an easy shot counts for more than a likely one. */
const CAUTION = 1.7;
/** The shares of the best, second and third ball on offer: a choice survives a poor position. */
const CHOICES = [0.88, 0.09, 0.03];
/** The odds of getting through a ball that has no pocket. */
const TIED_UP = 0.6;

function bitsOf(balls: readonly number[]): number {
  return balls.reduce((bits, ball) => bits | (1 << ball), 0);
}

/** How good the next shot is, from 0 to 1. */
function nextShot(state: State, lines: readonly Line[], targets: readonly number[], error: number): number {
  const isOpen = (line: Line) => targets.includes(line.target) && !(line.blockers & ~(1 << CUE_BALL));
  if (state.inHand && isMatch(state.mode)) return lines.some(isOpen) ? (state.inHand === 'anywhere' ? 0.96 : 0.7) : 0.3;
  const best = targets.map(() => 0);
  const balls = strikers(state);
  const inOffs = allowsInOff(state);
  for (const line of lines) {
    const index = targets.indexOf(line.target);
    if (index < 0 || (line.blockers & (line.blockers - 1)) !== 0) continue;
    for (const ball of balls) {
      const from = at(state.balls, ball);
      best[index] = chanceOf(state, ball, from, line, false, error, best[index]) || at(best, index);
      if (inOffs) best[index] = chanceOf(state, ball, from, line, true, error, best[index]) || at(best, index);
    }
  }
  best.sort((a, b) => b - a);
  return CHOICES.reduce((sum, share, rank) => sum + share * (best[rank] ?? best[0] ?? 0), 0);
}

/** The odds of getting through `balls`, if the cue ball could be put anywhere for each. */
function clearance(state: State, lines: readonly Line[], balls: readonly number[]): number {
  const radius = TABLES[state.table].ballRadius;
  let odds = 1;
  for (const ball of balls) {
    const earlier =
      state.mode === 'nine-ball' ? (1 << ball) - 1 : bitsOf(balls) & ~(state.mode === 'eight-ball' ? 1 << EIGHT : 0);
    const object = at(state.balls, ball);
    let best = TIED_UP;
    for (const { target, way, leeway, blockers } of lines) {
      if (target !== ball || blockers & ~earlier & ~1) continue;
      const ease = 0.84 + 0.16 * Math.min(1, leeway / 0.07);
      if (ease <= best) continue;
      const back = { x: -way.x, y: -way.y };
      const crowd = ballsInTheWay(state, along(object, back, radius / 2), back, 3 * radius, 1 | (1 << ball));
      if (!(crowd & ~earlier)) best = Math.max(best, ease * (crowd ? 0.88 : 1) * (blockers & ~1 ? 0.94 : 1));
    }
    odds *= best;
  }
  return odds;
}

/** Each set of balls whose potting would finish the table for the player at it. */
function runsOf(state: State): number[][] {
  const balls = objectBallsOn(state);
  if (state.mode !== 'eight-ball') return [balls];
  const { solids, seat } = state.match;
  const groups = solids === null ? [SOLIDS, STRIPES] : [solids === seat ? SOLIDS : STRIPES];
  return groups.map((group) => balls.filter((ball) => ball === EIGHT || group.includes(ball)));
}

/** How well placed the player at the table is, from 0 to 1. */
function prospects(state: State, { aimError }: Skill): number {
  const targets = openTargets(state);
  const error = aimError * CAUTION;
  if (state.table === 'pyramid') return nextShot(state, linesOf(state, targets, 0), targets, aimError);
  let best = 0;
  for (const run of runsOf(state)) {
    const lines = linesOf(state, run, 0);
    const first = targets.filter((ball) => run.includes(ball));
    best = Math.max(best, nextShot(state, lines, first, error) * (0.35 + 0.65 * clearance(state, lines, run)));
  }
  return best;
}

function seesATarget(state: State): boolean {
  const from = at(state.balls, CUE_BALL);
  const diameter = 2 * TABLES[state.table].ballRadius;
  return openTargets(state).some((target) => {
    const to = at(state.balls, target);
    return !ballsInTheWay(state, from, direction(from, to), distance(from, to) - diameter, 1 | (1 << target));
  });
}

/** What a table in a game for two is worth to `seat`. */
export function worthOfTable(state: State, seat: Seat, skill: Skill): number {
  const { end, match, question } = state;
  if (end) return end.winner === seat ? 1 : 0;
  const outlook = prospects(state, skill);
  let worth: number;
  if (state.table === 'pyramid') {
    const lead = match.points[match.seat] - match.points[otherSeat(match.seat)] + (question ? 1 : 0);
    worth = 0.5 + POINT * lead + SURE_POT * outlook;
  } else {
    worth = outlook > 0 || state.inHand || seesATarget(state) ? NO_POT + (1 - NO_POT) * outlook : SNOOKERED;
    // Whoever is asked takes the better side.
    if (question) worth = Math.max(worth, 1 - worth);
  }
  return match.seat === seat ? worth : 1 - worth;
}

/** A challenge of one shot. */
export function isLesson({ mode, options }: State): boolean {
  return mode === 'challenges' && challengeOf(options).target !== undefined;
}

/** What a shot is worth to the player who made it. */
export function worthOfShot(state: State, outcome: Outcome, { foul, gain }: Verdict, skill: Skill): number {
  if (isLesson(state)) {
    return foul || gain === 0 ? 0 : 0.2 * gain + 0.4 / (1 + 8 * missOfTarget(challengeOf(state.options), outcome));
  }
  if (isMatch(state.mode) && skill.sight > 1) return worthOfTable(stateAfter(state, outcome), state.match.seat, skill);
  if (foul || gain <= 0) return gain < 0 ? 0 : foul ? 0.1 : 0.3;
  if (skill.sight === 1 || outcome.potted.length === objectBallsOn(state).length) return 1;
  return 0.55 + 0.45 * prospects(stateAfter(state, outcome), skill);
}

/** About what a miss would be worth. */
export function worthOfMiss(state: State, skill: Skill): number {
  if (!isMatch(state.mode) || skill.sight === 1) return state.mode === 'challenges' ? 0 : 0.3;
  const { seat } = state.match;
  const passed = { ...state, inHand: null, match: { ...state.match, seat: otherSeat(seat), breaking: false } };
  return worthOfTable(passed, seat, skill);
}
