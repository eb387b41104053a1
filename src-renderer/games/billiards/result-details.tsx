import { isMatch } from '../../../src-core/games/billiards/rules/index.ts';
import type { Seat, State } from '../../../src-core/games/billiards/state.ts';
import { formatNumber, twoDigits } from '../../engine/format.ts';
import { Name } from '../../ui/kit/hud.tsx';
import { t } from './text.ts';
import type { TableView } from './types.ts';

type Row = [label: string, figure: (seat: Seat) => string | number];

function rowsOf({ mode, tallies, match, levels, attempt, pots, bestShot }: State): Row[] {
  const shots: Row = [t('shots'), (seat) => formatNumber(tallies[seat].shots)];
  if (mode === 'challenges') return [[t('tries'), () => attempt.number], shots];
  const form: Row[] = [
    shots,
    [t('good-shots'), (seat) => `${Math.round((100 * tallies[seat].good) / (tallies[seat].shots || 1))}%`],
    [t('longest-run'), (seat) => tallies[seat].longestRun],
  ];
  if (isMatch(mode)) {
    const score: Row[] = mode === 'pyramid' ? [[t('score'), (seat) => match.points[seat]]] : [];
    return [...score, ...form, [t('fouls'), (seat) => tallies[seat].fouls]];
  }
  const level: Row[] = mode === 'practice' ? [] : [[t('level'), () => twoDigits(levels.level)]];
  return [...level, [t('potted'), () => formatNumber(pots)], [t('best-shot'), () => bestShot], ...form];
}

export function ResultDetails({ view: { state, names } }: { view: TableView }) {
  const seats: Seat[] = isMatch(state.mode) ? [0, 1] : [0];
  return (
    <table class="billiards-result">
      {seats.length > 1 && (
        <thead>
          <tr>
            <td />
            {seats.map((seat) => (
              <th key={seat} scope="col" class={state.end?.winner === seat ? 'accent' : undefined}>
                <Name>{names[seat]}</Name>
              </th>
            ))}
          </tr>
        </thead>
      )}
      <tbody>
        {rowsOf(state).map(([label, figure]) => (
          <tr key={label}>
            <th scope="row">{label}</th>
            {seats.map((seat) => (
              <td key={seat}>{figure(seat)}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
