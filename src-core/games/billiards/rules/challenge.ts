import { type Challenge, challengeOf } from '../challenges.ts';
import { distance } from '../physics/vector.ts';
import { clearTable, put } from '../placing.ts';
import { type Outcome, restingPlace } from '../shot.ts';
import { CUE_BALL, objectBallsOn, type State } from '../state.ts';
import type { Rules } from './rules.ts';

/** The cue ball's centre must stop this near the target for three stars, and for two. */
export const STAR_RINGS_METRES = [0.1, 0.24] as const;
/** A run-out loses a star for each shot beyond one a ball. */
const SPARE_SHOTS = 2;

export function shotsAllowed({ pot, target }: Challenge): number {
  return target ? 1 : pot.length + SPARE_SHOTS;
}

function setUp(state: State): void {
  clearTable(state);
  for (const [number, x, y] of challengeOf(state.options).balls) put(state, number, { x, y });
}

function wantedBalls(state: State): number[] {
  return objectBallsOn(state).filter((ball) => challengeOf(state.options).pot.includes(ball));
}

function wentTheRightWay({ way, pot }: Challenge, { path, firstBall, firstHitSeconds, rebounds, drops }: Outcome) {
  if (way === 'combination') return firstBall !== null && !pot.includes(firstBall);
  if (way === 'kick') return path.hits.some(({ kind, t }) => kind === 'cushion' && t < firstHitSeconds);
  if (way !== 'bank') return true;
  // Brushing a rail beside the pocket on the way in is no bank.
  return drops.some(({ ball, other: pocket }) =>
    rebounds.some((hit) => hit.ball === ball && pot.includes(ball) && !RAILS_AT_POCKET[pocket]?.includes(hit.other)),
  );
}

const RAILS_AT_POCKET = [[3, 0], [0], [0, 1], [1, 2], [2], [2, 3]];

function starsFor(challenge: Challenge, shots: number, { path }: Outcome): number {
  const { target, pot } = challenge;
  if (!target) return Math.min(3, 3 + pot.length - shots);
  const missedBy = distance(restingPlace(path, CUE_BALL), { x: target[0], y: target[1] });
  return 1 + STAR_RINGS_METRES.filter((ring) => missedBy <= ring).length;
}

export const challengeRules: Rules = {
  rack: setUp,

  targets: objectBallsOn,

  judge(state, outcome) {
    const challenge = challengeOf(state.options);
    const potted = outcome.potted.filter((ball) => challenge.pot.includes(ball)).length;
    const foul = outcome.scratched ? 'scratch' : null;
    if (!challenge.target) return { foul, gain: potted };
    const done = potted === challenge.pot.length && wentTheRightWay(challenge, outcome);
    return { foul, gain: done ? starsFor(challenge, 1, outcome) : 0 };
  },

  settle(state, outcome, { foul, gain }, context) {
    const { attempt } = state;
    const challenge = challengeOf(state.options);
    const allDown = wantedBalls(state).length === 0;
    attempt.shots++;
    if (allDown && !foul && gain > 0) {
      const grade = starsFor(challenge, attempt.shots, outcome);
      state.score = 100 * grade + Math.max(0, 100 - 10 * attempt.number);
      state.end = { ending: 'solved', grade };
    } else if (foul || attempt.shots === shotsAllowed(challenge)) {
      const reason = foul ?? (allDown ? challenge.way : challenge.target ? 'missed' : 'out-of-shots');
      state.notices.push({ id: `retry.${reason}`, bad: true });
      state.attempt = { number: attempt.number + 1, shots: 0 };
      setUp(state);
      context.emit({ type: 'racked' });
    }
  },
};
