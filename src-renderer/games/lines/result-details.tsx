import { formatNumber } from '../../engine/format.ts';
import { Stat } from '../../ui/kit/hud.tsx';
import type { LinesView } from './scene.ts';
import { t } from './text.ts';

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
  return (
    <div class="lines-result">
      {Object.entries(rows).map(([name, value]) => (
        <Stat key={name} label={t(name as keyof typeof rows)} size="line">
          {formatNumber(value)}
        </Stat>
      ))}
    </div>
  );
}
