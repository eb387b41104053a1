import { formatDate } from '#i18n/format.ts';
import { t } from '#i18n/text.ts';

interface ResultsChartProps {
  results: readonly { score: number; date: string }[];
  format(score: number): string;
  lowIsBetter: boolean;
}

/** Results in the order that they were made, with the better ones higher up whichever way the table runs. */
export function ResultsChart({ results, format, lowIsBetter }: ResultsChartProps) {
  const [first] = results;
  const last = results.at(-1);
  if (!first || !last) return <p class="nothing-yet">{t('statistics.empty')}</p>;
  const scores = results.map(({ score }) => score);
  const [least, most] = [Math.min(...scores), Math.max(...scores)];
  const [worst, best] = lowIsBetter ? [most, least] : [least, most];
  const points = scores.map((score, index) => ({
    x: scores.length > 1 ? (100 * index) / (scores.length - 1) : 50,
    y: best === worst ? 50 : (100 * (best - score)) / (best - worst),
  }));
  const line = points.map(({ x, y }) => `${x},${y}`).join(' ');
  return (
    <figure class="chart" aria-label={t('statistics.chart')}>
      <div class="chart-scale">
        <small>{format(best)}</small>
        {best !== worst && <small>{format(worst)}</small>}
      </div>
      <div class="chart-plot">
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          {points.length > 1 && <polygon points={`0,100 ${line} 100,100`} />}
          <polyline points={line} />
        </svg>
        {points.map(({ x, y }) => (
          <i key={x} style={{ left: `${x}%`, top: `${y}%` }} />
        ))}
      </div>
      <figcaption>
        <small>{formatDate(first.date)}</small>
        <small>{formatDate(last.date)}</small>
      </figcaption>
    </figure>
  );
}
