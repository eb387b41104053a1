import { isMatch } from '#core/games/billiards/rules/index.ts';
import type { Input } from '#core/games/billiards/state.ts';
import { TICKS_PER_SECOND } from '#core/run/game.ts';
import type { Verdict } from '#runtime/game-module.ts';
import type { TableView } from '../model/model.ts';

/** Enough to see the cue drawn back. */
const LEAD_IN_TICKS = TICKS_PER_SECOND;

/** The shot that decided it is replayed, and a loss offers the lessons of its table. */
export function verdict({ state, status, recording, localSeats }: TableView): Verdict {
  const solved = status.ending === 'solved';
  if (!solved && !isMatch(state.mode)) return {};
  const [tick = 0, last] = (recording.inputs.at(-1) ?? []) as [number?, Input?];
  const highlight = last?.type === 'shoot' ? { fromTick: Math.max(0, tick - LEAD_IN_TICKS) } : undefined;
  if (solved) return { outcome: 'won', highlight };
  if (localSeats.includes(status.winner ?? 0)) return { highlight };
  return {
    highlight,
    lesson: { mode: 'challenges', options: { challenge: state.table === 'pyramid' ? 'in-off-side' : 'stop' } },
  };
}
