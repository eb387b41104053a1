import { useMemo } from 'preact/hooks';
import { language } from '#i18n/language.ts';
import { lastDevice } from '#input/router.ts';
import { HudButton, Panel } from '#widgets/hud.tsx';
import { ActionKey } from '#widgets/key-cap.tsx';
import type { CheckersControls } from '../input/controls.ts';
import { isViewCommand } from '../input/view-commands.ts';
import type { CheckersView, Model } from '../model/model.ts';
import { isOverhead } from '../model/orbit.ts';
import { t } from '../text.ts';

export interface HudProps<Controls = CheckersControls> {
  view: CheckersView;
  model: Readonly<Model>;
  /** Absent in a replay. */
  controls: Controls | undefined;
}

/** The buttons beside the board. They are kept between frames, since a turning board renders the HUD on each. */
export function Commands({ view, model, controls }: HudProps & { controls: CheckersControls }) {
  view.follow();
  const byPad = lastDevice.value === 'pad';
  const overhead = isOverhead(model.board.orbit);
  const offered = controls.panel.map((action) => controls.offers(action));
  return useMemo(
    () => (
      <Panel class="checkers-commands">
        {byPad && (
          <div class="row caption">
            <ActionKey view={view} action="panel" />
            {t('action.panel')}
          </div>
        )}
        {controls.panel.map((action, index) => (
          <HudButton
            key={action}
            disabled={!offered[index]}
            pressed={model.panelFocus === index}
            onClick={() => controls.press(action)}
          >
            {t.find(action === 'overhead' && overhead ? 'action.angled' : `action.${action}`)}
            {!isViewCommand(action) && <ActionKey view={view} action={action} />}
          </HudButton>
        ))}
      </Panel>
    ),
    [controls, language.value, byPad, overhead, model.panelFocus, ...offered],
  );
}
