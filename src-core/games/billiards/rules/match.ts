import { at } from '#core/at.ts';
import { isInHouse, placingRange, returnCueBall } from '../placing.ts';
import { ballsToRails, type Outcome, spanOf } from '../shot.ts';
import { CUE_BALL, type Foul, type InHand, otherSeat, type Seat, type State } from '../state.ts';

export function openBreak(state: State): void {
  state.match.breaking = true;
  state.inHand = 'house';
}

export function passTurn({ match }: State): void {
  match.seat = otherSeat(match.seat);
}

export function win(state: State, winner: Seat, ending: string): void {
  state.end = { ending, winner };
  state.score = winner === 0 ? 1 : 0;
}

/** How many balls the handicap gives a seat. */
export function headStartOf({ options: { handicap = 0 } }: State, seat: Seat): number {
  return Math.max(0, seat === 0 ? handicap : -handicap);
}

/** Played from a house, the cue ball must leave it before it hits a ball that is inside. */
export function hitInsideHouse(outcome: Outcome): boolean {
  const { shot, firstBall, firstHitSeconds } = outcome;
  if (firstBall === null || !isInHouse(shot, at(shot.balls, firstBall))) return false;
  const { least, most } = placingRange(shot);
  const [nearest, farthest] = spanOf(outcome, CUE_BALL, 0, firstHitSeconds);
  return nearest >= least && farthest <= most;
}

export function isWeakPoolBreak(outcome: Outcome): boolean {
  return outcome.potted.length === 0 && ballsToRails(outcome) < 4;
}

/** The fouls that 8-ball and 9-ball share. */
export function poolFoul(outcome: Outcome, targets: readonly number[]): Foul | null {
  const { scratched, firstBall, drops, rebounds } = outcome;
  if (scratched) return 'scratch';
  if (firstBall === null) return 'no-hit';
  if (!targets.includes(firstBall)) return 'wrong-ball';
  if (hitInsideHouse(outcome)) return 'in-house';
  return drops.length === 0 && rebounds.length === 0 ? 'no-rail' : null;
}

/** `id` words the foul where a mode has more to say than its name. */
export function callFoul(state: State, { firstBall }: Outcome, id: string, values: Record<string, number> = {}): void {
  state.notices.push({
    id: `foul.${id}`,
    bad: true,
    seat: state.match.seat,
    values: { hit: firstBall ?? 0, ...values },
  });
}

export function giveBallInHand(state: State, { scratched }: Outcome, where: InHand = 'anywhere'): void {
  state.inHand = where;
  if (scratched) returnCueBall(state);
  passTurn(state);
}
