import { type Rival, rivalAt } from '#core/run/awards.ts';
import { modeOf } from '#core/run/game.ts';
import type { Verdict } from '#runtime/game-module.ts';
import type { LiveView } from '#runtime/live-view.ts';

export interface Outcome extends Verdict {
  /** The highest rung of the ladder whose rival this run has beaten, or -1. */
  beatenRung: number;
  /** Who has a word to say about it. */
  rival: Rival | undefined;
}

export function outcomeOfRun(view: LiveView): Outcome {
  const { entry, mode, options, state, status, localSeats } = view;
  const { game } = entry;
  const verdict = view.loaded.module.verdict?.(view) ?? {};
  const bySeat = status.winner === undefined ? undefined : localSeats.includes(status.winner) ? 'won' : 'lost';
  const beatenRung = view.withFriend
    ? -1
    : game.ladder.findLastIndex((rung) => rung.beaten({ mode, options, state, status }));
  const computer = modeOf(game, mode)
    .seats?.(options)
    ?.find((seat) => seat.kind === 'computer');
  const rival = computer && localSeats.length > 0 ? rivalAt(game, computer.level) : game.ladder[beatenRung]?.rival;
  return { ...verdict, outcome: verdict.outcome ?? bySeat, beatenRung, rival };
}
