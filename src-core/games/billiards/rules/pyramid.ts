import { at } from '#core/at.ts';
import { headSpot, inRows, isInHouse, numbersUpTo, rackUp, returnCueBall, spot } from '../placing.ts';
import { ballsToRails, crossedCentre, type Outcome } from '../shot.ts';
import { ballsOn, CUE_BALL, type Foul, objectBallsOn, type State } from '../state.ts';
import { callFoul, headStartOf, hitInsideHouse, openBreak, passTurn, win } from './match.ts';
import type { Rules } from './rules.ts';

export const POINTS_TO_WIN = 8;
/** Stands beside the rails' bits for a crossing of the centre line. */
const CROSSED = 1 << 4;

export function addPoints(state: State, points: number): void {
  const { match } = state;
  match.points[match.seat] += points;
  if (match.points[match.seat] >= POINTS_TO_WIN) win(state, match.seat, 'eight-points');
}

/** Whether, after the first contact, a ball touched two rails, or touched one and crossed the centre line. */
function travelledEnough(state: State, outcome: Outcome): boolean {
  const { path, firstHitSeconds } = outcome;
  // By ball: a bit for each thing done by it, or by a ball that drove it; and the time up to which that is known.
  const done = state.balls.map(() => 0);
  const since = state.balls.map(() => firstHitSeconds);
  let enough = false;
  const note = (ball: number, deed: number) => {
    enough ||= (at(done, ball) & ~deed) !== 0;
    done[ball] = at(done, ball) | deed;
  };
  const followTo = (ball: number, seconds: number) => {
    if (crossedCentre(outcome, ball, at(since, ball), seconds)) note(ball, CROSSED);
    since[ball] = seconds;
  };
  for (const { kind, t, ball, other } of path.hits.slice(path.hits.findIndex((hit) => hit.kind === 'ball'))) {
    if (kind === 'cushion') {
      note(ball, 1 << other);
    } else if (kind === 'ball' && state.rules.drivenBallsCount) {
      followTo(ball, t);
      followTo(other, t);
      done[ball] = done[other] = at(done, ball) | at(done, other);
    }
    if (enough) return true;
  }
  for (const ball of ballsOn(state)) followTo(ball, Infinity);
  return enough;
}

function foulOf(state: State, outcome: Outcome): Foul | null {
  if (outcome.firstBall === null) return 'no-hit';
  if (hitInsideHouse(outcome)) return 'in-house';
  if (state.mode === 'neva' && outcome.scratched && outcome.shot.inHand === 'anywhere') return 'in-off-from-hand';
  if (outcome.drops.length > 0) return null;
  if (!state.match.breaking) return travelledEnough(state, outcome) ? null : 'idle-shot';
  const toRails = ballsToRails(outcome);
  const crossed = () => objectBallsOn(state).some((ball) => crossedCentre(outcome, ball));
  return toRails >= 3 || (toRails === 2 && crossed()) ? null : 'weak-break';
}

/** In Moscow pyramid the ball is played from the far end when every object ball is in the house. */
export function chooseHouse(state: State): void {
  if (state.inHand !== 'house' || !objectBallsOn(state).every((ball) => isInHouse(state, at(state.balls, ball))))
    return;
  state.inHand = 'far-house';
  returnCueBall(state, { x: -headSpot(state).x, y: 0 });
}

/** In the free game any ball is struck. In the other two only the coloured one is, and it comes back after a pot. */
export const pyramidRules: Rules = {
  rack(state, random) {
    state.table = 'pyramid';
    rackUp(state, inRows(random.shuffle(numbersUpTo(15)), [1, 2, 3, 4, 5]), random);
    state.match.points = [headStartOf(state, 0), headStartOf(state, 1)];
    openBreak(state);
  },

  targets: (state) => (state.mode === 'pyramid' ? ballsOn(state) : objectBallsOn(state)),

  judge: (state, outcome) => ({ foul: foulOf(state, outcome), gain: outcome.drops.length }),

  settle(state, outcome, { foul, gain }) {
    const { match } = state;
    const comesBack = state.mode !== 'pyramid' && outcome.scratched;
    match.breaking = false;
    if (foul) {
      callFoul(state, outcome, foul === 'weak-break' ? 'weak-pyramid-break' : foul);
      for (const { ball } of outcome.drops) if (!comesBack || ball !== CUE_BALL) spot(state, ball);
      state.question = 'penalty';
      passTurn(state);
    } else if (gain === 0) {
      passTurn(state);
    } else {
      if (outcome.scratched) state.notices.push({ id: 'in-off', seat: match.seat });
      // The ball that is taken off in the cue ball's place brings its point, unless that would end the game.
      const owed = comesBack && match.points[match.seat] + gain < POINTS_TO_WIN;
      if (owed) state.question = 'in-off';
      addPoints(state, owed ? gain - 1 : gain);
    }
    if (comesBack && !state.end) {
      state.inHand = state.mode === 'neva' ? 'anywhere' : 'house';
      returnCueBall(state);
    }
  },
};
