import { t } from '#i18n/text.ts';
import { Icon } from './icon.tsx';

export function Stars({ grade }: { grade: number }) {
  return (
    <span class="stars" role="img" aria-label={t('stars', { count: grade })}>
      {[1, 2, 3].map((star) => (
        <span key={star} class={star <= grade ? 'won' : undefined}>
          <Icon name="star" filled />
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
