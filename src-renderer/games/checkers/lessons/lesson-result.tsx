import type { LessonOptions } from '#core/games/checkers/lessons/mode.ts';
import { LESSON_IDS } from '#core/games/checkers/lessons/steps.ts';
import { Stat } from '#widgets/hud.tsx';
import type { CheckersView } from '../model/model.ts';
import { t } from '../text.ts';
import { nextLesson } from './lesson-form.tsx';

export function LessonResult({ view }: { view: CheckersView }) {
  const next = view.status.ending === 'finished' ? nextLesson(view.options as LessonOptions)?.lesson : undefined;
  if (!next) return null;
  const label = t('lesson.next', { number: LESSON_IDS.indexOf(next) + 1, count: LESSON_IDS.length });
  return <Stat label={label}>{t(`variant.${next}`)}</Stat>;
}
