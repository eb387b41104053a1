import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { modeOf } from '#core/run/game.ts';
import { formatClock, formatNumber, formatScore } from '#i18n/format.ts';
import { t } from '#i18n/text.ts';
import type { GameEntry } from '#runtime/game-module.ts';
import { Segments } from '#widgets/controls.tsx';
import { Name, Stat } from '#widgets/hud.tsx';
import { bestsOf, currentPlayer } from '../players/current.ts';
import { useAnswer } from '../use-answer.ts';
import { ResultsChart } from './results-chart.tsx';

interface StatisticsProps {
  entry: GameEntry;
  table: { game: string; mode: string; variant: string };
  /** The controls that choose the table. */
  pickers: ComponentChildren;
}

export function Statistics({ entry, table, pickers }: StatisticsProps) {
  const player = currentPlayer();
  const statistics = useAnswer('statistics', { playerId: player.id, game: table.game });
  const results = useAnswer('results', { playerId: player.id, ...table });
  const measures = useAnswer('measures', { playerId: player.id, game: table.game, mode: table.mode }) ?? [];
  const [charted, setCharted] = useState('');
  const measureNames = [...new Set(measures.map(({ name }) => name))];
  const weeks = measures.flatMap(({ name, week, mean }) =>
    name === charted ? { score: mean, date: `${week}T12:00` } : [],
  );
  const { order = 'high', unit = 'points' } = modeOf(entry.game, table.mode).table ?? {};
  const best = bestsOf(table.game, table.mode).get(table.variant)?.score;
  const standing = statistics?.standings.find(({ mode }) => mode === table.mode);
  const figure = (value: number | null | undefined) => (typeof value === 'number' ? formatNumber(value) : '—');
  return (
    <>
      <div class="statistics-head">
        <Stat label={t('player')}>
          <Name>{player.name}</Name>
        </Stat>
        <Stat label={t('statistics.games')}>{figure(statistics?.runs)}</Stat>
        <Stat label={t('statistics.time')}>{formatClock(statistics?.ticks ?? 0)}</Stat>
      </div>
      <div class="statistics-head">
        {pickers}
        {order === 'wins' ? (
          (['wins', 'draws', 'losses', 'rating'] as const).map((kind) => (
            <Stat key={kind} label={t(`statistics.${kind}`)}>
              {figure(standing?.[kind] ?? (kind === 'rating' ? null : 0))}
            </Stat>
          ))
        ) : (
          <Stat label={t('best')} tone="accent">
            {typeof best === 'number' ? formatScore(best, unit) : '—'}
          </Stat>
        )}
      </div>
      {measureNames.length > 0 && (
        <Segments
          label={t('statistics.chart')}
          value={weeks.length > 0 ? charted : ''}
          options={['', ...measureNames].map((value) => ({
            value,
            label: entry.t.find(`measure.${value}`) ?? t('statistics.chart'),
          }))}
          onChange={setCharted}
        />
      )}
      {weeks.length > 0 ? (
        <ResultsChart results={weeks} format={(mean) => formatNumber(mean, mean < 10 ? 2 : 1)} lowIsBetter={false} />
      ) : (
        results && (
          <ResultsChart results={results} format={(score) => formatScore(score, unit)} lowIsBetter={order === 'low'} />
        )
      )}
    </>
  );
}
