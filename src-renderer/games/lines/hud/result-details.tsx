import { formatNumber } from '#i18n/format.ts';
import { FigureTable } from '#widgets/figure-table.tsx';
import type { LinesView } from '../model/model.ts';
import { t } from '../text.ts';

export function ResultDetails({ view }: { view: LinesView }) {
  const { score, moves, ballsCleared, bestClear, rules, ending } = view.state;
  // The result screen heads only a ranked run with its score or its moves.
  const rows = {
    ...(rules.limitTicks !== undefined && ending === 'ended' && { score }),
    ...(ending !== 'solved' && { moves }),
    ...(rules.par !== undefined && { par: rules.par }),
    cleared: ballsCleared,
    'best-clear': bestClear,
  };
  const lines = Object.entries(rows).map(([name, value]) => ({
    label: t(name as keyof typeof rows),
    values: [formatNumber(value)],
  }));
  return <FigureTable lines={lines} />;
}
