import { type Challenge, challengeOf, tableOf } from '../challenges.ts';
import { distance } from '../physics/vector.ts';
import { clearTable, put } from '../placing.ts';
import { type Outcome, restingPlace } from '../shot.ts';
import { ballsOn, CUE_BALL, objectBallsOn, type State } from '../state.ts';
import type { Rules } from './rules.ts';

const STAR_RINGS_METRES = { pool: [0.1, 0.24], pyramid: [0.18, 0.42] } as const;
/** A run-out loses a star for each shot beyond one a ball. */
const SPARE_SHOTS = 2;

/** A ball's centre must stop this near the target for three stars, and for two. */
export function starRings(challenge: Challenge): readonly number[] {
  return STAR_RINGS_METRES[tableOf(challenge)];
}

export function shotsAllowed({ pot, target }: Challenge): number {
  return target ? 1 : pot.length + SPARE_SHOTS;
}

function setUp(state: State): void {
  state.table = tableOf(challengeOf(state.options));
  clearTable(state);
  for (const [number, x, y] of challengeOf(state.options).balls) put(state, number, { x, y });
}

function wantedBalls(state: State): number[] {
  return ballsOn(state).filter((ball) => challengeOf(state.options).pot.includes(ball));
}

function wentTheRightWay({ way, pot, pocket: wanted }: Challenge, outcome: Outcome): boolean {
  const { path, firstBall, firstHitSeconds, rebounds, drops } = outcome;
  if (way === 'in-off')
    return firstBall !== null && drops.some(({ ball, other }) => ball === CUE_BALL && other === wanted);
  if (way === 'combination') return firstBall !== null && !pot.includes(firstBall);
  if (way === 'kick') return path.hits.some(({ kind, t }) => kind === 'cushion' && t < firstHitSeconds);
  if (way !== 'bank') return true;
  // Brushing a rail beside the pocket on the way in is no bank.
  return drops.some(({ ball, other: pocket }) =>
    rebounds.some((hit) => hit.ball === ball && pot.includes(ball) && !RAILS_AT_POCKET[pocket]?.includes(hit.other)),
  );
}

const RAILS_AT_POCKET = [[3, 0], [0], [0, 1], [1, 2], [2], [2, 3]];

/** How far from the target the cue ball stopped; after an in-off, the ball that it glanced off. */
export function missOfTarget({ target: [x, y] = [0, 0], way }: Challenge, { path }: Outcome): number {
  return distance(restingPlace(path, way === 'in-off' ? 1 : CUE_BALL), { x, y });
}

function starsFor(challenge: Challenge, shots: number, outcome: Outcome): number {
  const { target, pot } = challenge;
  if (!target) return Math.min(3, 3 + pot.length - shots);
  return 1 + starRings(challenge).filter((ring) => missOfTarget(challenge, outcome) <= ring).length;
}

export const challengeRules: Rules = {
  rack: setUp,

  targets: objectBallsOn,

  judge(state, outcome) {
    const challenge = challengeOf(state.options);
    const potted = outcome.drops.filter(({ ball }) => challenge.pot.includes(ball)).length;
    const foul = outcome.scratched && challenge.way !== 'in-off' ? 'scratch' : null;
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
