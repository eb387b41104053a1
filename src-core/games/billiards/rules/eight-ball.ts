import { at } from '#core/at.ts';
import { inRows, rackUp, spot, takeOff } from '../placing.ts';
import { objectBallsOn, otherSeat, type Seat, type State } from '../state.ts';
import { callFoul, giveBallInHand, headStartOf, isWeakPoolBreak, openBreak, passTurn, poolFoul, win } from './match.ts';
import type { Rules } from './rules.ts';

export const EIGHT = 8;
export const SOLIDS = [1, 2, 3, 4, 5, 6, 7];
export const STRIPES = [9, 10, 11, 12, 13, 14, 15];

/** A seat's balls; both groups while the table is open. */
export function groupOf({ match }: State, seat: Seat): readonly number[] {
  if (match.solids === null) return [...SOLIDS, ...STRIPES];
  return match.solids === seat ? SOLIDS : STRIPES;
}

function ownBallsOn(state: State): number[] {
  return groupOf(state, state.match.seat).filter((number) => at(state.balls, number).on);
}

/** Then the shot must call a pocket. */
export function isOnTheEight(state: State): boolean {
  return state.mode === 'eight-ball' && ownBallsOn(state).length === 0;
}

/** Once the groups are known, the handicap takes some of one off the table. */
function giveHeadStart(state: State): void {
  for (const seat of [0, 1] as const) {
    const balls = groupOf(state, seat)
      .filter((number) => at(state.balls, number).on)
      .slice(0, headStartOf(state, seat));
    for (const ball of balls) takeOff(state, ball);
    if (balls.length > 0) state.notices.push({ id: 'head-start', seat, values: { balls: balls.length } });
  }
}

export const eightBallRules: Rules = {
  rack(state, random) {
    const solids = random.shuffle([...SOLIDS]);
    const stripes = random.shuffle([...STRIPES]);
    const corners = random.shuffle([...solids.splice(0, 1), ...stripes.splice(0, 1)]);
    const order = random.shuffle([...solids, ...stripes]);
    order.splice(4, 0, EIGHT);
    order.splice(10, 0, at(corners, 0));
    rackUp(state, inRows([...order, at(corners, 1)], [1, 2, 3, 4, 5]), random);
    openBreak(state);
  },

  targets(state) {
    if (state.match.breaking) return objectBallsOn(state);
    return isOnTheEight(state) ? [EIGHT] : ownBallsOn(state);
  },

  judge(state, outcome) {
    const targets = eightBallRules.targets(state);
    const foul = poolFoul(outcome, targets);
    if (state.match.breaking) {
      const weak = isWeakPoolBreak(outcome) && (foul === null || foul === 'no-rail');
      return { foul: weak ? 'weak-break' : foul, gain: outcome.potted.length };
    }
    const eight = outcome.drops.find(({ ball }) => ball === EIGHT);
    if (!eight) return { foul, gain: outcome.potted.filter((ball) => targets.includes(ball)).length };
    return { foul, gain: !foul && isOnTheEight(state) && eight.other === outcome.shot.stroke.pocket ? 1 : -1 };
  },

  settle(state, outcome, { foul, gain }) {
    const { match, notices } = state;
    const { breaking, seat } = match;
    const wasOnTheEight = outcome.shot.stroke.pocket !== undefined;
    match.breaking = false;
    if (foul === 'wrong-ball') {
      const wanted = wasOnTheEight ? 'eight' : match.solids === null ? 'open' : 'group';
      callFoul(state, outcome, `wrong-ball.${wanted}`);
    } else if (foul) {
      callFoul(state, outcome, foul);
    }

    if (outcome.potted.includes(EIGHT)) {
      if (!breaking) {
        if (gain > 0) win(state, seat, 'eight-potted');
        else win(state, otherSeat(seat), foul ? 'eight-foul' : wasOnTheEight ? 'eight-elsewhere' : 'eight-early');
        return;
      }
      spot(state, EIGHT);
      notices.push({ id: 'spotted', values: { ball: EIGHT } });
    }

    if (breaking && isWeakPoolBreak(outcome)) state.question = 'weak-break';
    if (foul === 'weak-break' && outcome.rebounds.length > 0) {
      passTurn(state);
    } else if (foul) {
      giveBallInHand(state, outcome, breaking && state.rules.houseAfterBreakFoul ? 'house' : 'anywhere');
    } else if (gain === 0) {
      passTurn(state);
    } else if (!breaking && match.solids === null) {
      const tookSolids = at(outcome.potted, 0) < EIGHT;
      match.solids = tookSolids ? seat : otherSeat(seat);
      notices.push({ id: tookSolids ? 'takes-solids' : 'takes-stripes', seat });
      giveHeadStart(state);
    }
  },
};
