import { HudButton } from '#widgets/hud.tsx';
import { ActionKey } from '#widgets/key-cap.tsx';
import { cycleZoom, switchSight } from '../input/outlook.ts';
import { hasCueView, outlookOf } from '../model/camera.ts';
import { ZOOMS } from '../model/preferences.ts';
import { t } from '../text.ts';
import type { HudProps } from './action-button.tsx';

/** In the corner under the table, beside the tray. A replay has the first, for the mouse. */
export function ViewButtons({ view, model: { layout }, controls }: HudProps) {
  view.follow();
  if (!layout || view.purpose === 'demo') return null;
  const { sight, zoom } = outlookOf(view);
  const { x, y, width, height } = layout.box;
  return (
    <div class="row view-buttons" style={{ left: `${x + width}px`, top: `${y + height}px` }}>
      {controls && (
        <HudButton onClick={() => cycleZoom(view)}>
          <span>{t('action.zoom')}</span>
          <span class="pips" role="img" aria-label={t(`zoom.${sight}`, { zoom: zoom[sight] })}>
            {ZOOMS.map((each) => (
              <i key={each} class={each <= zoom[sight] ? 'lit' : undefined} />
            ))}
          </span>
          <ActionKey view={view} action="zoom" />
        </HudButton>
      )}
      {hasCueView(view.mode) && (
        <HudButton onClick={() => switchSight(view)}>
          <span>{t(sight === 'cue' ? 'sight.above' : 'sight.cue')}</span>
          {controls && <ActionKey view={view} action="sight" />}
        </HudButton>
      )}
    </div>
  );
}
