import { useEffect, useState } from 'preact/hooks';
import { t } from '#i18n/text.ts';
import { lastUsedPad, taughtLayouts } from '#input/gamepad.ts';
import { markingOf } from '#input/labels.ts';
import { settings } from '#runtime/settings.ts';
import { Button, Slider, Toggle } from '#widgets/controls.tsx';
import { bound, percent } from './general.tsx';
import { PadDrawing } from './pad-picture.tsx';
import { forgetPad, teachPad } from './teach-pad.tsx';

const READ_MS = 30;

/** Renders again whenever the pad sends something new. */
function usePad() {
  const [, setSent] = useState<number>();
  useEffect(() => {
    const timer = setInterval(() => setSent(lastUsedPad()?.device.timestamp), READ_MS);
    return () => clearInterval(timer);
  }, []);
  return lastUsedPad();
}

/** The pad as the arcade reads it, so that a player can see a stick drift and set the dead zone around it. */
function PadPicture() {
  const pad = usePad();
  const isTaught = pad !== undefined && pad.device.id in taughtLayouts.value;
  const state = !pad ? 'absent' : isTaught || pad.device.mapping === 'standard' ? 'present' : 'unknown';
  return (
    <>
      {pad && (
        <div class="row">
          <Button icon="gamepad" kind={state === 'unknown' ? 'primary' : undefined} onClick={teachPad}>
            {t('teach-pad')}
          </Button>
          {isTaught && (
            <Button kind="quiet" icon="again" onClick={() => forgetPad(pad.device.id)}>
              {t('teach-pad.forget')}
            </Button>
          )}
        </div>
      )}
      <figure class={`pad-picture ${state}`}>
        <PadDrawing lit={[...(pad?.down.keys() ?? [])]} axes={pad?.axes ?? []} />
        <figcaption>
          <small>{t(`settings.gamepad.${state}`)}</small>
        </figcaption>
      </figure>
    </>
  );
}

export function GamepadPage() {
  return (
    <>
      <Toggle label={t('settings.rumble')} {...bound(settings.rumble)} />
      <Slider
        label={t('settings.dead-zone')}
        note={t('settings.dead-zone.note')}
        min={0.05}
        max={0.5}
        step={0.05}
        format={percent}
        {...bound(settings.deadZone)}
      />
      <PadPicture />
      <small>{t('settings.gamepad.note', { confirm: markingOf('A'), back: markingOf('B') })}</small>
    </>
  );
}
