import { at } from '#core/at.ts';
import { isCup } from '#core/games/race/options.ts';
import { TICKS_PER_SECOND } from '#core/run/game.ts';
import type { Verdict } from '#runtime/game-module.ts';
import type { RaceView } from './model.ts';

const WINS = ['cup-won', 'on-podium', 'race-won'];
const RUN_IN_TICKS = 4 * TICKS_PER_SECOND;

/** The highlight is the run in to the last finish line. */
export function verdict({ state, status, tick, mode, options }: RaceView): Verdict {
  const runIn = (toTick: number) => ({ fromTick: Math.max(0, toTick - RUN_IN_TICKS), toTick });
  const lesson =
    options.class === 'easy'
      ? undefined
      : { mode: 'single', options: { car: options.car, class: 'easy', track: options.track ?? 'open-road' } };
  if (status.ending === 'given-up' || mode === 'endless') return {};
  if (!isCup(state))
    return status.ending === 'finished' ? { outcome: 'won', highlight: runIn(tick) } : { outcome: 'lost', lesson };
  const racer = at(state.racers, status.winner ?? 0);
  const crossed = tick - state.ticks + Math.ceil(racer.finishTicks);
  const highlight = racer.ending === 'finished' ? runIn(Math.min(tick, crossed + TICKS_PER_SECOND)) : undefined;
  if (state.people > 1) return { highlight };
  return WINS.includes(status.ending ?? '') ? { outcome: 'won', highlight } : { outcome: 'lost', lesson };
}
