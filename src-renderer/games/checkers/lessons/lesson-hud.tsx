import type { LessonOptions } from '#core/games/checkers/lessons/mode.ts';
import { LESSON_IDS } from '#core/games/checkers/lessons/steps.ts';
import type { Drill } from '#core/games/checkers/state.ts';
import type { HudProps } from '../hud/commands.tsx';
import { DrillHud } from '../hud/drill-hud.tsx';
import { looksSolved, shownNodes } from '../model/drill.ts';
import { t } from '../text.ts';

export function LessonHud(props: HudProps & { drill: Drill }) {
  const { view, model, drill } = props;
  view.follow();
  const { lesson } = view.options as LessonOptions;
  const said = looksSolved(drill, model.board)
    ? `${drill.exercise.tree.root.comment}.done`
    : shownNodes(drill, model.board, model.miss).findLast(({ comment }) => comment !== '')?.comment;
  return (
    <DrillHud
      {...props}
      caption={t('lesson.number', { number: LESSON_IDS.indexOf(lesson) + 1, count: LESSON_IDS.length })}
      title={t(`variant.${lesson}`)}
      sentence={t.find(`step.${said}`) ?? ''}
      missed={t.find(`step.${model.miss?.comment}`)}
    />
  );
}
