import { drillOf } from '#core/games/tetris/drills/catalogue.ts';
import type { FinesseKey } from '#core/games/tetris/finesse.ts';
import { HudButton, Panel } from '#widgets/hud.tsx';
import { ActionKey } from '#widgets/key-cap.tsx';
import type { TetrisControls } from '../input/controls.ts';
import type { Hint } from '../model/model.ts';
import { drillRecords } from '../model/preferences.ts';
import type { TetrisView } from '../model/views.ts';
import { t } from '../text.ts';
import { drillName, successText } from './figures.ts';

function KeySteps({ view, keys }: { view: TetrisView; keys: readonly (FinesseKey | 'hold' | 'drop')[] }) {
  return (
    <ol class="tetris-steps">
      {keys.map((key, index) => (
        <li key={index} class="row">
          <ActionKey view={view} action={key.replace('far-', '')} />
          {t(`step.${key}`)}
        </li>
      ))}
    </ol>
  );
}

function HintPanel({ view, hint: { move, perfectIn } }: { view: TetrisView; hint: Hint }) {
  if (!move) {
    return (
      <Panel title={t('action.hint')} active>
        <span>{t('coach.no-way')}</span>
      </Panel>
    );
  }
  const title = perfectIn ? t('coach.perfect', { pieces: perfectIn }) : t('coach.suggests');
  return (
    <Panel title={title} active>
      {move.hold && <KeySteps view={view} keys={['hold']} />}
      <span>{t(`coach.${move.spin === 'none' ? 'place' : 'spin'}${move.hold ? '-after-hold' : ''}`)}</span>
    </Panel>
  );
}

function DrillPanel({ view, id, guide }: { view: TetrisView; id: string; guide: number }) {
  const { group } = drillOf(id);
  return (
    <Panel>
      <h3 class="accent">{drillName(id)}</h3>
      <span>{t(group === 'opener' && guide === 0 ? 'drills.opener.learnt' : `drills.${group}.goal`)}</span>
      {view.purpose === 'play' && drillRecords.value[id] && <small>{successText(id)}</small>}
    </Panel>
  );
}

/** The drill's task, the finesse drill's shortest keys, and a word on the hint. */
export function Coach({ view, hint, guide }: { view: TetrisView; hint: Hint | undefined; guide: number }) {
  const { rules, wells } = view.state;
  const { lesson } = wells[0];
  return (
    <>
      {rules.drillId && <DrillPanel view={view} id={rules.drillId} guide={guide} />}
      {hint && <HintPanel view={view} hint={hint} />}
      {!hint && lesson && (
        <Panel title={t('coach.shortest')} active>
          <KeySteps view={view} keys={[...lesson.keys, 'drop']} />
          <small>{t('coach.used', { used: lesson.used, needed: lesson.keys.length })}</small>
        </Panel>
      )}
      {!hint && !lesson && rules.finesseDrill && (
        <Panel title={t('option.drill')}>
          <small>{t('coach.drill')}</small>
        </Panel>
      )}
    </>
  );
}

export function TrainingButtons({ view, controls }: { view: TetrisView; controls: TetrisControls | undefined }) {
  const actions = view.mode === 'practice' ? (['hint', 'retry', 'edit'] as const) : (['hint'] as const);
  if (!controls) return null;
  return (
    <div class="tetris-buttons">
      {actions.map((action) => (
        <HudButton key={action} onClick={() => controls.onAction(action, true)}>
          <ActionKey view={view} action={action} />
          {t(`action.${action}`)}
        </HudButton>
      ))}
    </div>
  );
}
