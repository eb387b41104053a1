import { t } from '#i18n/text.ts';
import { Icon } from './icon.tsx';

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
