import { isMatch } from '#core/games/billiards/rules/index.ts';
import type { Seat, State } from '#core/games/billiards/state.ts';
import { formatNumber, twoDigits } from '#i18n/format.ts';
import { FigureTable } from '#widgets/figure-table.tsx';
import type { TableView } from '../model/model.ts';
import { t } from '../text.ts';

type Row = [label: string, figure: (seat: Seat) => string | number];

function shareOf(part: number, all: number): string {
  return all > 0 ? `${Math.round((100 * part) / all)}%` : '–';
}

function rowsOf({ mode, table, tallies, match, levels, attempt, pots, bestShot }: State): Row[] {
  const shots: Row = [t('shots'), (seat) => formatNumber(tallies[seat].shots)];
  if (mode === 'challenges') return [[t('tries'), () => attempt.number], shots];
  const form: Row[] = [
    shots,
    [t('good-shots'), (seat) => shareOf(tallies[seat].good, tallies[seat].shots)],
    [t('longest-run'), (seat) => tallies[seat].longestRun],
  ];
  if (isMatch(mode)) {
    const score: Row[] = table === 'pyramid' ? [[t('score'), (seat) => match.points[seat]]] : [];
    return [...score, ...form, [t('fouls'), (seat) => tallies[seat].fouls]];
  }
  const level: Row[] = mode === 'practice' ? [] : [[t('level'), () => twoDigits(levels.level)]];
  return [...level, [t('potted'), () => formatNumber(pots)], [t('best-shot'), () => bestShot], ...form];
}

export function ResultDetails({ view: { state, names, status } }: { view: TableView }) {
  const match = isMatch(state.mode) ? { names, winner: status.winner } : undefined;
  const seats: Seat[] = match ? [0, 1] : [0];
  const lines = rowsOf(state).map(([label, figure]) => ({ label, values: seats.map(figure) }));
  return <FigureTable lines={lines} match={match} />;
}
