import type { CSSProperties } from 'preact';
import type { Severity } from '#core/games/checkers/bot/review.ts';
import type { Stepping } from './stepping.tsx';

interface GraphProps {
  label: string;
  /** White's, from -1 to 1, for each position analysed so far. */
  advantages: readonly number[];
  /** For each move. */
  severities: readonly (Severity | undefined)[];
  stepping: Stepping;
}

const SIGNS: Record<Severity, string> = { inaccuracy: '?!', mistake: '?', blunder: '??' };

export function Sign({ severity, style }: { severity: Severity; style?: CSSProperties }) {
  return (
    <b class={`checkers-sign ${severity}`} style={style}>
      {SIGNS[severity]}
    </b>
  );
}

/** The light area is White's share of the game. Pressing or dragging on it goes to that move. */
export function Graph({ label, advantages, severities, stepping: { ply, plies, goTo } }: GraphProps) {
  const x = (index: number) => (100 * index) / Math.max(1, plies);
  const y = (index: number) => 50 - 40 * (advantages[index] ?? 0);
  const curve = advantages.map((_, index) => `${x(index)},${y(index)}`).join(' ');
  const seek = (event: PointerEvent & { currentTarget: HTMLElement }) => {
    const box = event.currentTarget.getBoundingClientRect();
    const wanted = Math.round(((event.clientX - box.left) / box.width) * plies);
    if (event.buttons === 1 && wanted !== ply) goTo(wanted);
  };
  return (
    <div class="checkers-graph" role="img" aria-label={label} onPointerDown={seek} onPointerMove={seek}>
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        <polygon points={`0,100 ${curve} ${x(Math.max(0, advantages.length - 1))},100`} />
        <line x1="0" x2="100" y1="50" y2="50" />
        <line class="now" x1={x(ply)} x2={x(ply)} y1="0" y2="100" />
      </svg>
      {severities.map(
        (severity, index) =>
          severity && (
            <Sign key={index} severity={severity} style={{ left: `${x(index + 1)}%`, top: `${y(index + 1)}%` }} />
          ),
      )}
    </div>
  );
}
