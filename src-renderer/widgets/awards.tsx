import { t } from '#i18n/text.ts';
import { Icon } from './icon.tsx';
import './awards.css';

/** Stars that were won only with help are hollow. */
export function Stars({ grade, assistedGrade = 0 }: { grade: number; assistedGrade?: number }) {
  const helped = assistedGrade > grade ? ` · ${t('assisted')}: ${t('stars', { count: assistedGrade })}` : '';
  return (
    <span class="stars" role="img" aria-label={t('stars', { count: grade }) + helped}>
      {[1, 2, 3].map((star) => (
        <span key={star} class={star <= grade ? 'won' : star <= assistedGrade ? 'helped' : undefined}>
          <Icon name="star" filled={star <= grade || star > assistedGrade} />
        </span>
      ))}
    </span>
  );
}

/** `grade` is 1 for bronze to 3 for gold. One that is not yet won shows as an empty place. */
export function Medal({ grade, won = true, label }: { grade: number; won?: boolean; label: string }) {
  return (
    <span class={won ? `medal metal-${grade}` : 'medal'} role="img" aria-label={label} title={label}>
      <Icon name="star" filled />
    </span>
  );
}

/** A cup in the metal of `grade`. One that is not yet won is only its shadow. */
export function Trophy({ grade, won = true, label }: { grade: number; won?: boolean; label?: string }) {
  const role = label ? ({ role: 'img', 'aria-label': label } as const) : ({ 'aria-hidden': true } as const);
  return (
    // biome-ignore lint/a11y/noSvgWithoutTitle: `role` labels or hides it
    <svg class={won ? `trophy won metal-${grade}` : 'trophy'} viewBox="0 0 48 48" {...role}>
      <path d="M13 9H6c0 9 3 13 10 14M35 9h7c0 9-3 13-10 14" fill="none" stroke="var(--shade)" stroke-width="3.6" />
      <path d="M13 9H6c0 9 3 13 10 14M35 9h7c0 9-3 13-10 14" fill="none" stroke="var(--metal)" stroke-width="2" />
      <path d="M12 4h24v11c0 8-4 13-10 14.5V35l5 4H17l5-4v-5.5C16 28 12 23 12 15z" fill="var(--metal)" />
      <path d="M30 4h6v11c0 8-4 13-10 14.5V35l5 4h-4l-2.5-4v-6C29 26 30 21 30 15z" fill="var(--shade)" opacity=".55" />
      <path d="M15 7h3v9c0 4 1 7 3 10-4-1.5-6-6-6-11z" fill="var(--shine)" opacity=".85" />
      <rect x="10.5" y="3" width="27" height="3" rx="1.5" fill="var(--shine)" />
      {won && <path d="M24 10l1.7 3.6 3.9.5-2.9 2.7.8 3.9-3.5-1.9-3.5 1.9.8-3.9-2.9-2.7 3.9-.5z" fill="var(--shade)" />}
      <path d="M14 39h20v7h2v2H12v-2h2z" fill={won ? '#3a2217' : 'var(--shade)'} />
      <rect x="19" y="41" width="10" height="3.4" rx=".6" fill="var(--metal)" />
    </svg>
  );
}

/** Multiples of irrational numbers scatter evenly, with no clumps. */
const SCRAPS = Array.from({ length: 36 }, (_, index) => ({
  '--across': (index * 0.618) % 1,
  '--late': (index * Math.SQRT2) % 1,
  '--hue': (index * 137) % 360,
}));

/** Falls once over the nearest positioned element. */
export function Confetti() {
  return (
    <span class="confetti" aria-hidden="true">
      {SCRAPS.map((style) => (
        <i key={style['--hue']} style={style} />
      ))}
    </span>
  );
}
