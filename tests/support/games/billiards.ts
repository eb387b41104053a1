import { COACH } from '#core/games/billiards/bot/coach.ts';
import { plan } from '#core/games/billiards/bot/planner.ts';
import { answerFor, inputsFor } from '#core/games/billiards/bot/turn.ts';
import { CHALLENGES } from '#core/games/billiards/challenges.ts';
import { strikers } from '#core/games/billiards/play.ts';
import { isOnTheEight } from '#core/games/billiards/rules/eight-ball.ts';
import { isMatch } from '#core/games/billiards/rules/index.ts';
import { ballsOn, hasSpin, PRACTICE_RACKS } from '#core/games/billiards/state.ts';
import { TICKS_PER_SECOND } from '#core/run/game.ts';
import { Random } from '#core/run/random.ts';

const AIMING_TICKS = 2 * TICKS_PER_SECOND;
const QUICK_COACH = { ...COACH, aimError: 0.001, speedError: 0.01, strokes: 150 };
const BREAK = { type: 'shoot', ball: 0, aim: { x: 1, y: 0.004 }, power: 0.95, tip: { x: 0, y: 0 } };

export function sampleOptions(mode, random) {
  if (mode === 'practice') return { rack: random.pick(PRACTICE_RACKS) };
  if (isMatch(mode)) return { opponent: random.below(7), breaker: random.below(2), handicap: random.below(7) - 3 };
  return mode === 'challenges' ? { challenge: random.pick(CHALLENGES).id } : {};
}

export function randomInput(state, random) {
  const point = (reach) => ({ x: random.between(-reach, reach), y: random.between(-reach, reach) / 2 });
  const kind = state.question && random.below(4) > 0 ? state.question : random.below(12);
  if (kind === 'penalty' || kind === 'in-off' || kind === 0) return { type: 'take', ball: random.pick(ballsOn(state)) };
  if (typeof kind === 'string' || kind === 1) return { type: 'answer', play: random.below(2) === 0 };
  if (kind === 2) return { type: 'again' };
  if (kind === 3) return { type: 'place', ball: random.below(2), ...point(1) };
  return {
    type: 'shoot',
    ball: random.pick(strikers(state)),
    aim: point(1),
    power: random.next(),
    tip: hasSpin(state.mode) ? point(0.5) : { x: 0, y: 0 },
    ...(random.below(4) === 0 && { raise: random.between(0, 0.98) }),
    ...(isOnTheEight(state) && { pocket: random.below(6) }),
    ...(state.match.mayPushOut && { pushOut: random.below(2) === 0 }),
  };
}

function goodInputs(state) {
  if (state.question) return [answerFor(state, QUICK_COACH)];
  if (state.shots === 0 && state.mode !== 'challenges') return [BREAK];
  return inputsFor(plan(state, QUICK_COACH, new Random(state.moves), () => 0));
}

export function playWell(runner, ticks) {
  while (runner.status.phase !== 'over' && runner.tick < ticks) {
    const waiting = runner.status.phase === 'waiting';
    runner.advanceTo(Math.min(ticks, runner.tick + (waiting ? AIMING_TICKS : TICKS_PER_SECOND / 4)));
    if (waiting && runner.tick < ticks && !goodInputs(runner.state).every((input) => runner.act(input)))
      throw new Error('A good shot was refused');
  }
}

/** The moment that the rack bursts. */
export const showcase = { mode: 'practice', options: { rack: 'eight-ball' }, seed: 7, seconds: 2.22 };

const DOWN_THE_CUE = '.view-buttons button';

export const pictures = {
  original: { seconds: 1.8 },
  pro: { seconds: 2.3 },
  'eight-ball': { seconds: 11.05 },
  'nine-ball': { seconds: 2.05, toggle: DOWN_THE_CUE },
  pyramid: { seconds: 1.8 },
  moscow: { seconds: 9 },
  neva: { seconds: 3.4, toggle: DOWN_THE_CUE },
};
