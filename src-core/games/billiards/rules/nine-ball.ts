import { at } from '#core/at.ts';
import { inRows, rackUp, spot } from '../placing.ts';
import { objectBallsOn, otherSeat, type Seat, type State } from '../state.ts';
import { callFoul, giveBallInHand, headStartOf, isWeakPoolBreak, openBreak, passTurn, poolFoul, win } from './match.ts';
import type { Rules } from './rules.ts';

const NINE = 9;

/** The 9, and for a seat with a handicap the balls just below it. */
export function winningBalls(state: State, seat: Seat): number[] {
  return [6, 7, 8, NINE].slice(-1 - headStartOf(state, seat));
}

export const nineBallRules: Rules = {
  rack(state, random) {
    const order = [1, ...random.shuffle([2, 3, 4, 5, 6, 7, 8])];
    order.splice(4, 0, NINE);
    rackUp(state, inRows(order, [1, 2, 3, 2, 1]), random);
    openBreak(state);
  },

  targets: (state) => objectBallsOn(state).slice(0, 1),

  judge(state, outcome) {
    const { potted, scratched, shot } = outcome;
    if (shot.stroke.pushOut) return { foul: scratched ? 'scratch' : null, gain: 0 };
    const foul = poolFoul(outcome, nineBallRules.targets(state));
    const weak = state.match.breaking && isWeakPoolBreak(outcome) && (foul === null || foul === 'no-rail');
    return { foul: weak ? 'weak-break' : foul, gain: potted.length + (potted.includes(NINE) ? NINE : 0) };
  },

  settle(state, outcome, { foul, gain }) {
    const { match, notices } = state;
    const { seat } = match;
    match.mayPushOut = match.breaking && !foul;
    match.breaking = false;
    match.foulsInRow[seat] = foul ? match.foulsInRow[seat] + 1 : 0;
    if (foul) {
      const lowest = at(objectBallsOn(outcome.shot), 0);
      callFoul(state, outcome, foul === 'wrong-ball' ? 'wrong-ball.lowest' : foul, { lowest });
    }

    if (!foul && gain > 0 && winningBalls(state, seat).some((ball) => outcome.potted.includes(ball))) {
      win(state, seat, outcome.potted.includes(NINE) ? 'nine-potted' : 'handicap-potted');
      return;
    }
    if (outcome.potted.includes(NINE)) {
      spot(state, NINE);
      notices.push({ id: 'spotted', values: { ball: NINE } });
    }

    if (match.foulsInRow[seat] === 3) {
      win(state, otherSeat(seat), 'three-fouls');
    } else if (foul) {
      if (match.foulsInRow[seat] === 2) notices.push({ id: 'two-fouls', bad: true, seat });
      giveBallInHand(state, outcome);
    } else if (gain === 0) {
      if (outcome.shot.stroke.pushOut) state.question = 'push-out';
      passTurn(state);
    }
  },
};
