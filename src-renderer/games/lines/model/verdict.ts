import { lines } from '#core/games/lines/game.ts';
import { type FieldState, isDuel, type LinesInput, type LinesOptions } from '#core/games/lines/state.ts';
import { TICKS_PER_SECOND } from '#core/run/game.ts';
import { Playback } from '#core/run/playback.ts';
import type { Recording } from '#core/run/recording.ts';
import type { Verdict } from '#runtime/game-module.ts';
import type { LinesView } from './model.ts';

/** The score that the champion's column stands for until the table has one. */
const FIRST_MARK = { 'each-ball': 30, 'by-length': 100 };
const FIRST_PUZZLE = { mode: 'puzzles', options: { puzzle: 1 } };

export function scoreToBeat({ champion }: LinesView, { rules }: FieldState): number {
  return champion?.score || FIRST_MARK[rules.scoring];
}

/** The last of the moves that cleared most balls, on this seat's field. */
function bestClear({ recording }: LinesView, seat: number): Verdict['highlight'] {
  const playback = new Playback(lines, recording as Recording<LinesInput, LinesOptions>);
  let best: { balls: number; tick: number } | undefined;
  playback.onEvent = (event) => {
    if (event.kind !== 'cleared' || (event.seat ?? 0) !== seat || event.cells.length < (best?.balls ?? 0)) return;
    best = { balls: event.cells.length, tick: playback.tick };
  };
  playback.playTo(recording.ticks);
  return (
    best && {
      fromTick: Math.max(0, best.tick - TICKS_PER_SECOND / 2),
      toTick: Math.min(recording.ticks, best.tick + TICKS_PER_SECOND),
    }
  );
}

export function verdict(view: LinesView): Verdict {
  const { state, status } = view;
  if (isDuel(state)) {
    const winner = status.winner ?? 0;
    if (view.localSeats.includes(winner)) return { highlight: bestClear(view, winner) };
    return state.people === 1 ? { lesson: FIRST_PUZZLE } : {};
  }
  if (state.rules.par !== undefined) {
    if (state.ending !== 'solved') return { outcome: 'lost' };
    return {
      outcome: 'won',
      highlight: { fromTick: Math.max(0, (view.recording.inputs.at(-1)?.[0] ?? 0) - TICKS_PER_SECOND / 2) },
    };
  }
  if (state.ending === 'full' && state.score === 0) return { outcome: 'lost', lesson: FIRST_PUZZLE };
  return { outcome: state.score > scoreToBeat(view, state) ? 'won' : undefined, highlight: bestClear(view, 0) };
}
