import { type DuelState, isDuel } from '#core/games/lines/state.ts';
import { formatNumber } from '#i18n/format.ts';
import { FigureTable } from '#widgets/figure-table.tsx';
import type { LinesView } from '../model/model.ts';
import { t } from '../text.ts';

function DuelDetails({ view, duel: { fields } }: { view: LinesView; duel: DuelState }) {
  const lines = [
    { label: t('cleared'), values: fields.map(({ ballsCleared }) => ballsCleared) },
    { label: t('sent'), values: fields.map(({ sent }) => sent) },
  ];
  return <FigureTable lines={lines} match={{ names: view.names, winner: view.status.winner }} />;
}

export function ResultDetails({ view }: { view: LinesView }) {
  const { state } = view;
  if (isDuel(state)) return <DuelDetails view={view} duel={state} />;
  const { score, moves, ballsCleared, bestClear, rules, ending } = state;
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
