import type { ComponentChildren } from 'preact';
import { CENTRE, type Point } from '#core/games/billiards/physics/vector.ts';
import { hasSpin } from '#core/games/billiards/state.ts';
import { clamp } from '#graphics/easing.ts';
import { HudButton, Panel } from '#widgets/hud.tsx';
import { ActionKey } from '#widgets/key-cap.tsx';
import type { TableControls } from '../controls.ts';
import { comingShot } from '../cue-poses.ts';
import { GUIDES } from '../hand.ts';
import { withinBall } from '../steering.ts';
import { t } from '../text.ts';
import type { TableView } from '../types.ts';

/** A click this near the middle, in radii, means no spin at all. */
const CENTRE_SNAP = 0.05;

interface Props {
  view: TableView;
  controls: TableControls | undefined;
}

/** Handlers that report a press or drag as shares of the element, from its top left corner. */
function dragging(controls: TableControls | undefined, onPoint: (controls: TableControls, point: Point) => void) {
  const drag = (event: PointerEvent & { currentTarget: HTMLElement }) => {
    const element = event.currentTarget;
    if (event.type === 'pointerdown') element.setPointerCapture(event.pointerId);
    if (!element.hasPointerCapture(event.pointerId) || !controls?.canAim) return;
    const box = element.getBoundingClientRect();
    onPoint(controls, { x: (event.clientX - box.left) / box.width, y: (event.clientY - box.top) / box.height });
    controls.play.redraw();
  };
  return { onPointerDown: drag, onPointerMove: drag };
}

function spinName({ x, y }: Point): string {
  const height = y > 0.04 ? 'follow' : y < -0.04 ? 'draw' : undefined;
  const side = x > 0.04 ? 'right' : x < -0.04 ? 'left' : undefined;
  const names = ([height, side] as const).flatMap((name) => (name ? [t(`spin.${name}`)] : []));
  return names.join(', ') || t('spin.none');
}

export function CuePanel({ view, controls }: Props) {
  const { state } = view;
  const next = controls ? controls.atTable && controls.hand : !state.roll && comingShot(view)?.stroke;
  const { power, tip } = next || state.shot?.stroke || { power: 0, tip: CENTRE };
  const advised = controls?.hand.advice?.stroke.power;
  const percent = Math.round(power * 100);
  const setPower = dragging(controls, ({ hand }, { x }) => {
    hand.power = clamp(x);
  });
  const setTip = dragging(controls, ({ hand }, { x, y }) => {
    const wanted = { x: 2 * x - 1, y: 1 - 2 * y };
    hand.tip = Math.hypot(wanted.x, wanted.y) < CENTRE_SNAP ? CENTRE : withinBall(wanted);
  });
  return (
    <Panel class="cue-panel">
      {hasSpin(state.mode) && (
        <>
          <div class="spread">
            <span class="caption">{t('action.spin')}</span>
            <small class="spin-name">{spinName(tip)}</small>
          </div>
          <div class="spin-picker" role="img" aria-label={t('action.spin')} {...setTip}>
            <i style={{ left: `${50 + 50 * tip.x}%`, top: `${50 - 50 * tip.y}%` }} />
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
        <ActionButton controls={controls} action="shoot" disabled={!controls.canAim || controls.aids.offersPaths}>
          {t('action.shoot')}
        </ActionButton>
      )}
    </Panel>
  );
}

export function HelpPanel({ controls }: { controls: TableControls }) {
  const { play, hand } = controls;
  return (
    <Panel>
      <div class="spread">
        <span class="caption">{t('action.guide')}</span>
        <ActionKey view={play} action="guide" />
      </div>
      <div class="guides">
        {GUIDES.map((guide) => (
          <HudButton key={guide} pressed={hand.guide === guide} onClick={() => controls.aids.setGuide(guide)}>
            {t(`guide.${guide}`)}
          </HudButton>
        ))}
      </div>
      <ActionButton controls={controls} action="coach" disabled={!controls.canAim}>
        {t('action.coach')}
      </ActionButton>
      <ActionButton
        controls={controls}
        action="watch"
        disabled={!play.state.shot || play.status.phase !== 'waiting'}
        pressed={controls.scene.watching !== null}
      >
        {t('action.watch')}
      </ActionButton>
    </Panel>
  );
}

interface ActionButtonProps {
  controls: TableControls;
  action: string;
  disabled?: boolean;
  pressed?: boolean;
  children: ComponentChildren;
}

export function ActionButton({ controls, action, children, ...look }: ActionButtonProps) {
  return (
    <HudButton {...look} onClick={() => controls.tap(action)}>
      <span>{children}</span>
      <ActionKey view={controls.play} action={action} />
    </HudButton>
  );
}
