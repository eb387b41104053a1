import { CHALLENGES } from '#core/games/billiards/challenges.ts';
import { advise } from '#core/games/billiards/coach.ts';
import { strikers } from '#core/games/billiards/play.ts';
import { isOnTheEight } from '#core/games/billiards/rules/eight-ball.ts';
import { ballsOn, hasSpin, PRACTICE_RACKS } from '#core/games/billiards/state.ts';
import { TICKS_PER_SECOND } from '#core/run/game.ts';

const AIMING_TICKS = 2 * TICKS_PER_SECOND;
const STROKES_TRIED = 150;
const BREAK = { type: 'shoot', ball: 0, aim: { x: 1, y: 0.004 }, power: 0.95, tip: { x: 0, y: 0 } };

export function sampleOptions(mode, random) {
  if (mode === 'practice') return { rack: random.pick(PRACTICE_RACKS) };
  return mode === 'challenges' ? { challenge: random.pick(CHALLENGES).id } : {};
}

export function randomInput(state, random) {
  const point = (reach) => ({ x: random.between(-reach, reach), y: random.between(-reach, reach) / 2 });
  const kind = state.question && random.below(4) > 0 ? state.question : random.below(12);
  if (kind === 'penalty' || kind === 0) return { type: 'take', ball: random.pick(ballsOn(state)) };
  if (typeof kind === 'string' || kind === 1) return { type: 'answer', play: random.below(2) === 0 };
  if (kind === 2) return { type: 'again' };
  if (kind === 3) return { type: 'place', ball: random.below(2), ...point(1) };
  return {
    type: 'shoot',
    ball: random.pick(strikers(state)),
    aim: point(1),
    power: random.next(),
    tip: hasSpin(state.mode) ? point(0.5) : { x: 0, y: 0 },
    ...(isOnTheEight(state) && { pocket: random.below(6) }),
    ...(state.match.mayPushOut && { pushOut: random.below(2) === 0 }),
  };
}

/** The inputs that follow the coach's advice. */
export function inputsFor({ place, stroke }) {
  return [...(place ? [{ type: 'place', ball: 0, ...place }] : []), { type: 'shoot', ...stroke }];
}

function goodInputs(state) {
  if (state.question === 'penalty') return [{ type: 'take', ball: ballsOn(state)[0] }];
  if (state.question) return [{ type: 'answer', play: true }];
  if (state.shots === 0 && state.mode !== 'challenges') return [BREAK];
  let tried = 0;
  return inputsFor(advise(state, () => ++tried >= STROKES_TRIED));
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

export const pictures = {
  original: { seconds: 1.8 },
  pro: { seconds: 2.3 },
  'eight-ball': { seconds: 11.5 },
  'nine-ball': { seconds: 1.8 },
  pyramid: { seconds: 1.8 },
};
