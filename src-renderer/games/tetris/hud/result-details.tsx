import { at } from '#core/at.ts';
import type { ModeId } from '#core/games/tetris/rules.ts';
import { ORIGINAL_PIECE_POINTS, ORIGINAL_POINTS } from '#core/games/tetris/scoring.ts';
import type { State, Well } from '#core/games/tetris/state.ts';
import { formatNumber, formatTime } from '#i18n/format.ts';
import { type FigureLine, FigureTable } from '#widgets/figure-table.tsx';
import { rivalTicks } from '../model/progress.ts';
import type { TetrisView } from '../model/views.ts';
import { t } from '../text.ts';
import { type FigureId, figure, gapText, successText } from './figures.ts';

const SPLITS = 4;
const FEATS: FigureId[] = ['spins', 'perfects', 'bestChain', 'bestCombo'];
const TECHNIQUE: FigureId[] = ['pace', 'keys', 'faults'];

/** Two columns of what matters in each mode that one person plays by modern rules. */
const COLUMNS: Partial<Record<ModeId, [FigureId[], FigureId[]]>> = {
  marathon: [['level', 'rows', 'pace', 'fours'], FEATS],
  sprint: [['pieces', 'fours'], TECHNIQUE],
  ultra: [['rows', 'pace', 'attackRate', 'fours'], FEATS],
  dig: [['pieces', 'rows', 'bestCombo'], TECHNIQUE],
  survival: [['level', 'rows', 'bestCombo'], TECHNIQUE],
  practice: [['pieces', 'rows', 'attack', 'faults'], FEATS],
  custom: [['score', 'rows', 'pace', 'fours'], FEATS],
};

/** Sprint: the time at each quarter, beside the run that was raced. */
function Splits({ view }: { view: TetrisView }) {
  const rival = rivalTicks(view);
  return (
    <div class="tetris-tiles" style={{ '--tiles': SPLITS }}>
      {view.state.wells[0].goalTicks.map((tick, index) => {
        if ((index + 1) % (view.state.rules.goalRows / SPLITS) !== 0) return null;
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
  const { drillId } = state.rules;
  if (drillId) return <FigureTable lines={[{ label: t('figure.success'), values: [successText(drillId)] }]} />;
  if (state.mode === 'versus') {
    return (
      <div class="tetris-result tetris-wide">
        <FigureTable
          lines={lines('attack', 'attackRate', 'pace', 'fours', 'spins', 'bestCombo')}
          match={{ names: view.names, winner: view.status.winner }}
        />
      </div>
    );
  }
  return (
    <div class="tetris-result">
      {COLUMNS[state.mode]?.map((ids) => (
        <FigureTable key={ids[0]} lines={lines(...ids)} />
      ))}
      {state.mode === 'sprint' && <Splits view={view} />}
    </div>
  );
}
