import { formatNumber } from '#i18n/format.ts';
import { Name } from '#widgets/hud.tsx';

interface ScoreColumnProps {
  title: string;
  name: string | undefined;
  score: number | undefined;
  /** Of the full height. */
  share: number;
  metal: 'gold' | 'silver';
  crowned: boolean;
}

const FIGURE =
  'M14 118v-7q0-5 6-6 2-7 6-10 11-16 13-36h-7q-5-4 0-8h7a18 18 0 1 1 22 0h7q5 4 0 8h-7q2 20 13 36 4 3 6 10 6 1 6 6v7z';
const CROWN = 'M33 24L28 2l13 10 9-17 9 17 13-10-5 22q-17 5-34 0z';

function Metal({ id }: { id: string }) {
  return (
    <linearGradient id={`lines-${id}`} class={id}>
      {[0, 0.3, 0.55, 1].map((offset) => (
        <stop key={offset} offset={offset} />
      ))}
    </linearGradient>
  );
}

/** A turned figure on a fluted column, whose height is a score. */
export function ScoreColumn({ title, name, score, share, metal, crowned }: ScoreColumnProps) {
  return (
    <div class={`lines-column ${crowned ? 'crowned' : ''}`}>
      <div class="lines-shaft-room" aria-hidden="true">
        <div class="lines-rising" style={{ '--share': share }}>
          <svg viewBox="0 -10 100 128" role="presentation">
            <Metal id={metal} />
            {metal !== 'gold' && <Metal id="gold" />}
            <path d={FIGURE} fill={`url(#lines-${metal})`} />
            <path class="lines-turning" d="M20 105h60M26 95h48M39 59h22M39 51h22" />
            <ellipse cx="43" cy="30" rx="5" ry="3.4" transform="rotate(-40 43 30)" fill="#fff" opacity="0.75" />
            <g class="lines-crown">
              <path d={CROWN} fill="url(#lines-gold)" />
              <circle cx="50" cy="17" r="3.2" fill="#e21c2c" />
            </g>
          </svg>
          <div class="lines-capital" />
          <div class="lines-shaft" />
        </div>
      </div>
      <div class="lines-base" />
      <div class="panel lines-plinth">
        <span class="caption">{title}</span>
        <Name>{name}</Name>
        {score !== undefined && <strong>{formatNumber(score)}</strong>}
      </div>
    </div>
  );
}
