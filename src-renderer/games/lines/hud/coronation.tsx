import { isDuel } from '#core/games/lines/state.ts';
import type { LinesView } from '../model/model.ts';
import { t } from '../text.ts';
import { ScoreColumn } from './score-column.tsx';

/** The winner's figure on its column, under the crown. A puzzle has its stars instead. */
export function Coronation({ view: { state, status, names } }: { view: LinesView }) {
  if (!isDuel(state) && state.rules.par !== undefined) return null;
  return (
    <div class="lines-coronation">
      <ScoreColumn
        title={t('champion')}
        name={names[status.winner ?? 0]}
        score={isDuel(state) ? undefined : state.score}
        share={1}
        metal="gold"
        crowned
      />
    </div>
  );
}
