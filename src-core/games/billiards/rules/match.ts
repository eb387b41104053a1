import { returnCueBall } from '../placing.ts';
import { ballsToRails, type Outcome } from '../shot.ts';
import { type Foul, otherSeat, type Seat, type State } from '../state.ts';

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

export function isWeakPoolBreak(outcome: Outcome): boolean {
  return outcome.potted.length === 0 && ballsToRails(outcome) < 4;
}

/** The fouls that 8-ball and 9-ball share. */
export function poolFoul({ scratched, firstBall, drops, rebounds }: Outcome, targets: readonly number[]): Foul | null {
  if (scratched) return 'scratch';
  if (firstBall === null) return 'no-hit';
  if (!targets.includes(firstBall)) return 'wrong-ball';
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

export function giveBallInHand(state: State, { scratched }: Outcome): void {
  if (scratched) returnCueBall(state);
  state.inHand = 'anywhere';
  passTurn(state);
}
