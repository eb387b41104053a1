import type { LessonOptions } from '#core/games/checkers/lessons/mode.ts';
import { LESSON_IDS, LESSON_RULES } from '#core/games/checkers/lessons/steps.ts';
import type { OptionsProps } from '#runtime/game-module.ts';
import { Stars } from '#widgets/awards.tsx';
import { Choice, Tiles } from '#widgets/controls.tsx';
import { t, usualRules } from '../text.ts';

export function withRules({ lesson, rules }: LessonOptions): Required<LessonOptions> {
  return { lesson, rules: rules ?? usualRules() };
}

export function nextLesson(options: LessonOptions): LessonOptions | undefined {
  const lesson = LESSON_IDS[LESSON_IDS.indexOf(options.lesson) + 1];
  return lesson && { ...options, lesson };
}

export function LessonForm({ options, onChange, bests }: OptionsProps<LessonOptions>) {
  const tiles = LESSON_IDS.map((id, index) => ({
    value: id,
    label: t(`variant.${id}`),
    content: (
      <>
        <strong>{index + 1}</strong>
        <span>{t(`variant.${id}`)}</span>
        <Stars grade={bests.get(id)?.grade ?? 0} assistedGrade={bests.get(id)?.assistedGrade} />
      </>
    ),
  }));
  return (
    <>
      <Choice
        label={t('rules')}
        value={withRules(options).rules}
        options={LESSON_RULES.map((id) => ({ value: id, label: t(`mode.${id}`) }))}
        onChange={(rules) => onChange({ ...options, rules })}
      />
      <Tiles
        class="checkers-lessons"
        label={t('mode.lessons')}
        columns={3}
        value={options.lesson}
        options={tiles}
        onChange={(lesson) => onChange({ ...options, lesson })}
      />
    </>
  );
}
