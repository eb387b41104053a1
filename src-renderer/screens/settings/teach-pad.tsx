import { useLayoutEffect, useState } from 'preact/hooks';
import { playCue } from '#audio/cues.ts';
import { t } from '#i18n/text.ts';
import { lastUsedPad, taughtLayouts } from '#input/gamepad.ts';
import { type PadLayout, type PadPart, STICK_WAYS } from '#input/pad-layout.ts';
import { isSameSource, PressWatcher } from '#input/pad-learning.ts';
import { receiveInput } from '#input/router.ts';
import { Button } from '#widgets/controls.tsx';
import { openDialog } from '#widgets/dialogs.tsx';
import { Meter } from '#widgets/hud.tsx';
import { ButtonCap, buttonName } from '#widgets/key-cap.tsx';
import { Dialog } from '#widgets/layer.tsx';
import { menus } from '#widgets/navigation.ts';
import { PadDrawing } from './pad-picture.tsx';

const READ_MS = 8;
/** What the menus need comes first. */
const ORDER: readonly PadPart[] = [
  ...(['A', 'B', 'X', 'Y', 'Up', 'Down', 'Left', 'Right', 'Start', 'Back', 'LB', 'RB', 'LT', 'RT'] as const),
  ...STICK_WAYS,
  'LS',
  'RS',
];

function TeachPad({ index, close }: { index: number; close(layout?: PadLayout): void }) {
  const [{ step, layout }, setProgress] = useState<{ step: number; layout: PadLayout }>({ step: 0, layout: {} });
  const part = ORDER[step] ?? 'A';
  const goOn = (taught: PadLayout) =>
    step + 1 < ORDER.length ? setProgress({ step: step + 1, layout: taught }) : close(taught);

  // Until it is taught, what the pad sends means nothing to the menus.
  useLayoutEffect(() => receiveInput({ key: menus.key, button: () => {} }), []);
  useLayoutEffect(() => {
    let watcher: PressWatcher | undefined;
    const timer = setInterval(() => {
      const pad = navigator.getGamepads()[index];
      if (!pad) return close();
      // The press that opened this dialog is not the first answer.
      if (!watcher && step === 0 && pad.buttons.some(({ pressed }) => pressed)) return;
      watcher ??= new PressWatcher(pad);
      const source = watcher.see(pad);
      if (!source) return;
      clearInterval(timer);
      const skips = Object.values(layout).some((known) => isSameSource(known, source));
      playCue(skips ? 'back' : 'confirm');
      goOn(skips ? layout : { ...layout, [part]: source });
    }, READ_MS);
    return () => clearInterval(timer);
  }, [step]);

  return (
    <Dialog title={t('teach-pad')} onBack={() => close()} class="narrow teach-pad">
      <PadDrawing lit={[part]} axes={STICK_WAYS.map((way) => Number(way === part))} />
      <p class="row" role="status" data-part={part}>
        {t('teach-pad.press')}{' '}
        {t.find(`pad.${part}`) ? <strong>{buttonName(part)}</strong> : <ButtonCap button={part} />}
      </p>
      <Meter label={t('teach-pad')} share={step / ORDER.length} />
      <small>{t('teach-pad.note')}</small>
      <footer class="buttons">
        <Button onClick={() => close()}>{t('cancel')}</Button>
        <Button isDefault onClick={() => goOn(layout)}>
          {t('teach-pad.skip')}
        </Button>
      </footer>
    </Dialog>
  );
}

export async function teachPad(): Promise<void> {
  const device = lastUsedPad()?.device;
  if (!device) return;
  const layout = await openDialog<PadLayout>((close) => <TeachPad index={device.index} close={close} />);
  // Skipping everything would leave a dead pad.
  if (layout && Object.keys(layout).length > 0) taughtLayouts.set({ ...taughtLayouts.value, [device.id]: layout });
}

export function forgetPad(id: string): void {
  const { [id]: _, ...others } = taughtLayouts.value;
  taughtLayouts.set(others);
}
