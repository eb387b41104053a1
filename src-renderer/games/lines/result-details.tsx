import { formatNumber } from '../../engine/format.ts';
import { Stat } from '../../ui/kit/hud.tsx';
import type { LinesView } from './scene.ts';
import { t } from './text.ts';

export function ResultDetails({ view }: { view: LinesView }) {
  const { moves, ballsCleared, bestClear, rules } = view.state;
  const rows = [
    rules.par === undefined ? (['moves', moves] as const) : (['par', rules.par] as const),
    ['cleared', ballsCleared],
    ['best-clear', bestClear],
  ] as const;
  return (
    <div class="lines-result">
      {rows.map(([name, value]) => (
        <Stat key={name} label={t(name)} size="line">
          {formatNumber(value)}
        </Stat>
      ))}
    </div>
  );
}
