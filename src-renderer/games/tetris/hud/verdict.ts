import { type Options, STANDARD_HANDLING } from '#core/games/tetris/options.ts';
import { momentsOf } from '#core/games/tetris/review/moments.ts';
import type { Input, State } from '#core/games/tetris/state.ts';
import { TICKS_PER_SECOND } from '#core/run/game.ts';
import type { Recording } from '#core/run/recording.ts';
import type { Verdict } from '#runtime/game-module.ts';
import type { TetrisView } from '../model/views.ts';

const LEAD_IN_TICKS = 3 * TICKS_PER_SECOND;
const LEAD_OUT_TICKS = 1.5 * TICKS_PER_SECOND;

/** A mode that is played for a score until the well is full is not lost by that. Versus goes by its winner. */
function outcomeOf({ ending, rules, mode }: State): Verdict['outcome'] {
  if (ending === 'complete' || ending === 'solved') return 'won';
  const hadGoal = mode !== 'marathon' && (rules.goalRows > 0 || rules.limitTicks > 0);
  return ending === 'missed' || (ending === 'topped-out' && hadGoal) ? 'lost' : undefined;
}

/** The last of the strongest clears. */
function highlightOf({ recording, state }: TetrisView): Verdict['highlight'] {
  const { moments } = momentsOf(recording as Recording<Input, Options>, state.winner ?? 0);
  const most = moments.reduce((best, { attack }) => Math.max(best, attack), 0);
  const moment = moments.findLast(({ attack }) => attack === most);
  if (!moment || (most === 0 && outcomeOf(state) !== 'won')) return undefined;
  return {
    fromTick: Math.max(0, moment.tick - LEAD_IN_TICKS),
    toTick: Math.min(recording.ticks, moment.tick + LEAD_OUT_TICKS),
  };
}

export function verdictOf(view: TetrisView): Verdict {
  const { state } = view;
  const outcome = outcomeOf(state);
  const wasBuried = view.localSeats.every((seat) => state.wells[seat]?.out) && state.mode !== 'original';
  const lesson = { mode: 'drills', options: { drillId: 'dig-1', handling: STANDARD_HANDLING } };
  return { outcome, highlight: highlightOf(view), lesson: wasBuried ? lesson : undefined };
}
