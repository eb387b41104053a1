import type { LessonOptions } from '#core/games/checkers/lessons/mode.ts';
import type { DrillParts } from '../hud/drill-parts.ts';
import { LessonForm, nextLesson, withRules } from './lesson-form.tsx';
import { LessonHud } from './lesson-hud.tsx';
import { LessonResult } from './lesson-result.tsx';

export const lessonParts: DrillParts<LessonOptions> = {
  Hud: LessonHud,
  OptionsForm: LessonForm,
  ResultDetails: LessonResult,
  prepareOptions: withRules,
  nextOptions: (options, { ending }) => (ending === 'finished' ? nextLesson(options) : undefined),
};
