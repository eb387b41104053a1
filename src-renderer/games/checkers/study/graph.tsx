import { advantage } from '#core/games/checkers/bot/review.ts';
import { lastFork } from '#core/games/checkers/tree/edits.ts';
import { continuation, type Path, pathOf } from '#core/games/checkers/tree/tree.ts';
import { clamp } from '#graphics/easing.ts';
import { Sign } from '../hud/move-tree.tsx';
import { t } from '../text.ts';
import { severityOf } from './review.ts';
import type { Step } from './study.ts';

/** The light area is White's share of the main line. Pressing or dragging on it goes to that move. */
export function Graph({ study: { tree, path }, goTo }: { study: Step; goTo(path: Path): void }) {
  const line = continuation(tree.root);
  const ply = lastFork(tree, path) < 0 ? path.length : undefined;
  const x = (index: number) => (100 * index) / Math.max(1, line.length);
  const points = [tree.root, ...line].flatMap(({ score, mark }, index) =>
    score === undefined ? [] : [{ x: x(index), y: 50 - 36 * advantage(score), mark }],
  );
  const seek = (event: PointerEvent & { currentTarget: HTMLElement }) => {
    const box = event.currentTarget.getBoundingClientRect();
    const wanted = Math.round(clamp((event.clientX - box.left) / box.width) * line.length);
    if (event.buttons === 1 && wanted !== ply) goTo(pathOf(line.slice(0, wanted)));
  };
  return (
    <div class="checkers-graph" role="img" aria-label={t('review.graph')} onPointerDown={seek} onPointerMove={seek}>
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        <rect width={points.at(-1)?.x ?? 0} height="100" />
        <polygon
          points={`0,100 ${points.map((point) => `${point.x},${point.y}`).join(' ')} ${points.at(-1)?.x ?? 0},100`}
        />
        <line x1="0" x2="100" y1="50" y2="50" />
        {ply !== undefined && <line class="now" x1={x(ply)} x2={x(ply)} y1="0" y2="100" />}
      </svg>
      {points.map(
        (point) =>
          severityOf(point.mark) && (
            <Sign key={point.x} mark={point.mark} style={{ left: `${point.x}%`, top: `${point.y}%` }} />
          ),
      )}
    </div>
  );
}
