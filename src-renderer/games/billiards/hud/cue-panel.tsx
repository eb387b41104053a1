import { CENTRE, type Point } from '#core/games/billiards/physics/vector.ts';
import { MAX_RAISE } from '#core/games/billiards/shot.ts';
import { hasSpin } from '#core/games/billiards/state.ts';
import { clamp } from '#graphics/easing.ts';
import { HudButton, Panel } from '#widgets/hud.tsx';
import { ActionKey } from '#widgets/key-cap.tsx';
import type { TableControls } from '../input/controls.ts';
import { withinBall } from '../input/steering.ts';
import { comingShot } from '../model/cue-poses.ts';
import { adviceOf, canAim, isLocalTurn } from '../model/model.ts';
import { GUIDES } from '../model/preferences.ts';
import type { Draft } from '../model/stroke.ts';
import { t } from '../text.ts';
import { ActionButton, type HudProps, type PlayProps } from './action-button.tsx';

/** A click this near the middle, in radii, means no spin at all. */
const CENTRE_SNAP = 0.05;
/** In radians. */
const LEVEL_SNAP = 0.1;

/** Handlers that report a press or drag as shares of the element, from its top left corner. */
function dragging(controls: TableControls | undefined, change: (point: Point) => Partial<Draft>) {
  const drag = (event: PointerEvent & { currentTarget: HTMLElement }) => {
    const element = event.currentTarget;
    if (event.type === 'pointerdown') element.setPointerCapture(event.pointerId);
    if (!element.hasPointerCapture(event.pointerId)) return;
    const box = element.getBoundingClientRect();
    controls?.dial(change({ x: (event.clientX - box.left) / box.width, y: (event.clientY - box.top) / box.height }));
  };
  return { onPointerDown: drag, onPointerMove: drag };
}

function spinName({ x, y }: Point): string {
  const height = y > 0.04 ? 'follow' : y < -0.04 ? 'draw' : undefined;
  const side = x > 0.04 ? 'right' : x < -0.04 ? 'left' : undefined;
  const names = ([height, side] as const).flatMap((name) => (name ? [t(`spin.${name}`)] : []));
  return names.join(', ') || t('spin.none');
}

export function CuePanel({ view, model, controls }: HudProps) {
  const { state } = view;
  const next = controls
    ? model.animation.stage === 'preparing' && model.draft
    : !state.roll && comingShot(view)?.stroke;
  const { power, tip, raise = 0 } = next || state.shot?.stroke || { power: 0, tip: CENTRE, raise: 0 };
  const advised = adviceOf(model)?.stroke.power;
  const percent = Math.round(power * 100);
  const setPower = dragging(controls, ({ x }) => ({ power: clamp(x) }));
  const setTip = dragging(controls, ({ x, y }) => {
    const wanted = { x: 2 * x - 1, y: 1 - 2 * y };
    return { tip: Math.hypot(wanted.x, wanted.y) < CENTRE_SNAP ? CENTRE : withinBall(wanted) };
  });
  const degrees = Math.round((Math.asin(raise) * 180) / Math.PI);
  // The dial is a quarter circle about its bottom right corner.
  const setRaise = dragging(controls, ({ x, y }) => {
    const angle = clamp(Math.atan2(1 - y, 1 - x), 0, Math.asin(MAX_RAISE));
    return { raise: angle < LEVEL_SNAP ? 0 : Math.min(MAX_RAISE, Math.sin(angle)) };
  });
  return (
    <Panel class="cue-panel">
      {hasSpin(state.mode) && (
        <>
          <div class="spread">
            <span class="caption">{t('action.spin')}</span>
            <small class="spin-name">{spinName(tip)}</small>
          </div>
          <div class="dials">
            <div class="spin-picker" role="img" aria-label={t('action.spin')} {...setTip}>
              <i style={{ left: `${50 + 50 * tip.x}%`, top: `${50 - 50 * tip.y}%` }} />
            </div>
            {state.rules.realCue && (
              <div class="slope">
                <div
                  class="slope-dial"
                  role="img"
                  aria-label={t('slope', { degrees })}
                  title={t('action.raise')}
                  {...setRaise}
                >
                  <i style={{ rotate: `${degrees}deg` }} />
                </div>
                <div class="spread">
                  <small>{`${degrees}°`}</small>
                  {controls && <ActionKey view={view} action="raise" />}
                </div>
              </div>
            )}
          </div>
        </>
      )}
      <div class="spread">
        <span class="caption">{t('action.power')}</span>
        <strong class="power-figure">{`${percent}%`}</strong>
      </div>
      {/* biome-ignore lint/a11y/useSemanticElements: the native meter cannot be styled to match */}
      <div
        class="power-bar"
        role="meter"
        aria-label={t('action.power')}
        aria-valuenow={percent}
        style={{ '--share': power }}
        {...setPower}
      >
        {advised !== undefined && <i style={{ left: `${advised * 100}%` }} />}
      </div>
      {controls && (
        <ActionButton
          view={view}
          controls={controls}
          action="shoot"
          disabled={!canAim(view, model) || model.mode.kind === 'offering-paths'}
        >
          {t('action.shoot')}
        </ActionButton>
      )}
    </Panel>
  );
}

export function HelpPanel({ view, model, controls }: PlayProps) {
  const { state, status } = view;
  return (
    <Panel>
      <div class="spread">
        <span class="caption">{t('action.guide')}</span>
        <ActionKey view={view} action="guide" />
      </div>
      <div class="guides">
        {GUIDES.filter((guide) => guide !== 'paths' || !view.withFriend).map((guide) => (
          <HudButton key={guide} pressed={model.guide === guide} onClick={() => controls.aids.setGuide(guide)}>
            {t(`guide.${guide}`)}
          </HudButton>
        ))}
      </div>
      {!view.withFriend && (
        <ActionButton view={view} controls={controls} action="coach" disabled={!canAim(view, model)}>
          {t('action.coach')}
        </ActionButton>
      )}
      <ActionButton
        view={view}
        controls={controls}
        action="watch"
        disabled={!state.shot || status.phase !== 'waiting' || !isLocalTurn(view)}
        pressed={model.mode.kind === 'watching'}
      >
        {t('action.watch')}
      </ActionButton>
    </Panel>
  );
}
