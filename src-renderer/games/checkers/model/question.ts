import { otherSide } from '#core/games/checkers/board.ts';
import { t } from '../text.ts';
import type { CheckersView, Model } from './model.ts';

/** Whether the other side's offer of a draw waits for someone at this machine. */
export function answersOffer({ state: { offer }, localSeats, purpose }: CheckersView): boolean {
  return purpose === 'play' && offer !== null && localSeats.includes(otherSide(offer));
}

/** What waits for a yes or a no at this machine. */
export function questionOf(view: CheckersView, { resigning }: Readonly<Model>): string | undefined {
  const { names, state } = view;
  if (resigning !== undefined) return t('ask.resign', { name: names[resigning] ?? '' });
  if (!answersOffer(view)) return undefined;
  const { turn } = state.position;
  return t('ask.offerDraw', { mover: names[turn] ?? '', other: names[otherSide(turn)] ?? '' });
}
