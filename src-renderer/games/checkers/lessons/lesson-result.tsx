import type { LessonOptions } from '#core/games/checkers/lessons/mode.ts';
import { LESSON_IDS } from '#core/games/checkers/lessons/steps.ts';
import type { CheckersView } from '../model/model.ts';
import { t } from '../text.ts';

/** The course, with where this lesson stands in it. */
export function LessonResult({ view }: { view: CheckersView }) {
  const { lesson } = view.options as LessonOptions;
  return (
    <ol class="checkers-course" aria-label={t('mode.lessons')}>
      {LESSON_IDS.map((id, index) => (
        <li key={id} aria-current={id === lesson}>
          <strong>{index + 1}</strong>
          {t(`variant.${id}`)}
        </li>
      ))}
    </ol>
  );
}
