import { at } from '#core/at.ts';
import { type FieldState, fieldsOf, type LinesOptions, type LinesState } from '#core/games/lines/state.ts';
import type { Tip } from '#runtime/game-module.ts';
import type { LinesModel, LinesView } from './model.ts';
import type { Pointing } from './pointing.ts';

function tip(
  id: string,
  applies: (field: FieldState, pointing: Pointing) => boolean,
): Tip<LinesModel, LinesState, LinesOptions> {
  const seatOf = ({ localSeats }: LinesView) => at(localSeats, 0);
  return {
    id,
    when: (view, model) => applies(at(fieldsOf(view.state), seatOf(view)), at(model.trays, seatOf(view)).pointing),
  };
}

export const tips = [
  tip('pick', ({ moves }, { selection }) => moves === 0 && !selection),
  tip('send', ({ moves }, { selection }) => moves === 0 && selection !== undefined),
  tip('line', ({ moves, ballsCleared }) => moves > 0 && moves < 6 && ballsCleared === 0),
  tip('seedlings', ({ moves, seedlings }) => moves >= 6 && moves < 9 && seedlings.length > 0),
  tip('sent', ({ seedlings }) => seedlings.some(({ sent }) => sent)),
];
