import { inRows, numbersUpTo, rackUp, spot } from '../placing.ts';
import { ballsToRails, crossedCentre, type Outcome } from '../shot.ts';
import { ballsOn, type Foul, objectBallsOn, type State } from '../state.ts';
import { callFoul, openBreak, passTurn, win } from './match.ts';
import type { Rules } from './rules.ts';

export const POINTS_TO_WIN = 8;

export function addPoints(state: State, points: number): void {
  const { match } = state;
  match.points[match.seat] += points;
  if (match.points[match.seat] >= POINTS_TO_WIN) win(state, match.seat, 'eight-points');
}

function foulOf(state: State, outcome: Outcome): Foul | null {
  const { firstBall, drops, rebounds } = outcome;
  if (firstBall === null) return 'no-hit';
  if (drops.length > 0) return null;
  if (state.match.breaking) {
    const toRails = ballsToRails(outcome);
    const crossed = objectBallsOn(state).some((ball) => crossedCentre(outcome, ball));
    return toRails >= 3 || (toRails === 2 && crossed) ? null : 'weak-break';
  }
  const travelled = rebounds.some(
    ({ ball, other }) =>
      rebounds.some((hit) => hit.ball === ball && hit.other !== other) || crossedCentre(outcome, ball),
  );
  return travelled ? null : 'idle-shot';
}

export const pyramidRules: Rules = {
  rack(state, random) {
    state.table = 'pyramid';
    rackUp(state, inRows(random.shuffle(numbersUpTo(15)), [1, 2, 3, 4, 5]), random);
    openBreak(state);
  },

  targets: ballsOn,

  judge: (state, outcome) => ({ foul: foulOf(state, outcome), gain: outcome.drops.length }),

  settle(state, outcome, { foul, gain }) {
    state.match.breaking = false;
    if (foul) {
      callFoul(state, outcome, foul === 'weak-break' ? 'weak-pyramid-break' : foul);
      for (const { ball } of outcome.drops) spot(state, ball);
      state.question = 'penalty';
      passTurn(state);
    } else if (gain === 0) {
      passTurn(state);
    } else {
      if (outcome.scratched) state.notices.push({ id: 'in-off', seat: state.match.seat });
      addPoints(state, gain);
    }
  },
};
