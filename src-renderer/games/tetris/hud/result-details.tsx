import { at } from '#core/at.ts';
import { ROWS_PER_LEVEL } from '#core/games/tetris/pace.ts';
import { ORIGINAL_PIECE_POINTS, ORIGINAL_POINTS } from '#core/games/tetris/scoring.ts';
import type { State, Well } from '#core/games/tetris/state.ts';
import { formatNumber, formatTime } from '#i18n/format.ts';
import { type FigureLine, FigureTable } from '#widgets/figure-table.tsx';
import { rivalTicks } from '../model/progress.ts';
import type { TetrisView } from '../model/views.ts';
import { t } from '../text.ts';
import { type FigureId, figure, gapText } from './figures.ts';

/** Sprint: the time at every tenth row, beside the run that was raced. */
function Splits({ view }: { view: TetrisView }) {
  const rival = rivalTicks(view);
  return (
    <div class="tetris-tiles" style={{ '--tiles': 4 }}>
      {view.state.wells[0].goalTicks.map((tick, index) => {
        if ((index + 1) % ROWS_PER_LEVEL !== 0) return null;
        const theirs = rival?.[index];
        return (
          <div key={index}>
            <span class="caption">{t('figure.split', { rows: index + 1 })}</span>
            <strong>{formatTime(tick, 2)}</strong>
            {theirs !== undefined && <small class={tick > theirs ? 'bad' : 'good'}>{gapText(tick - theirs)}</small>}
          </div>
        );
      })}
    </div>
  );
}

/** The Original's score as a sum, over the figures that are no part of it. */
function OriginalDetails({ state }: { state: State }) {
  const [well] = state.wells;
  const line = (label: string, count: number, each: number): FigureLine => ({
    label,
    values: [`${formatNumber(count)} × ${formatNumber(each)}`, formatNumber(count * each)],
  });
  const clears = well.tally.clears.map((count, index) =>
    line(t('call.rows', { rows: index + 1 }), count, at(ORIGINAL_POINTS, index + 1)),
  );
  const figures = (['level', 'rows', 'pace'] as const).map((id) => figure(id, state, well));
  return (
    <div class="tetris-result tetris-wide">
      <FigureTable lines={[...clears, line(t('figure.pieces'), well.tally.pieces, ORIGINAL_PIECE_POINTS)]} />
      <div class="tetris-tiles" style={{ '--tiles': figures.length }}>
        {figures.map(({ label, value }) => (
          <div key={label}>
            <small>{label}</small>
            <strong>{value}</strong>
          </div>
        ))}
      </div>
    </div>
  );
}

export function ResultDetails({ view }: { view: TetrisView }) {
  const { state } = view;
  if (state.mode === 'original') return <OriginalDetails state={state} />;
  const wells: readonly Well[] = state.wells;
  const lines = (...ids: FigureId[]): FigureLine[] =>
    ids.map((id) => ({ label: t(`figure.${id}`), values: wells.map((well) => figure(id, state, well).value) }));
  const clears = [1, 2, 3, 4].map((rows) => ({
    label: t('call.rows', { rows }),
    values: wells.map(({ tally }) => formatNumber(at(tally.clears, rows - 1))),
  }));
  const feats = lines('spins', 'perfects', 'bestChain', 'bestCombo');
  if (state.mode === 'versus') {
    const fight = lines('attack', 'attackRate', 'pace', 'rows');
    return (
      <div class="tetris-result tetris-wide">
        <FigureTable
          lines={[...fight, at(clears, 3), ...feats, ...lines('faults')]}
          match={{ names: view.names, winner: view.status.winner }}
        />
      </div>
    );
  }
  const first = state.mode === 'marathon' ? 'level' : 'score';
  return (
    <div class="tetris-result">
      <FigureTable lines={lines(first, 'rows', 'pieces', 'pace', 'keys', 'faults', 'attack', 'attackRate')} />
      <FigureTable lines={[...clears, ...feats]} />
      {state.mode === 'sprint' && <Splits view={view} />}
    </div>
  );
}
