import { signal } from '@preact/signals';
import { bridge, outbox, savingStopped } from '#host/host.ts';
import { t } from '#i18n/text.ts';
import { settings } from '#runtime/settings.ts';
import { confirm } from '#widgets/dialogs.tsx';
import { session } from './routes.ts';

/** As the window is, or is about to be. `--windowed` changes it for one start, and leaves the setting alone. */
export const fullScreen = signal(false);

export function setFullScreen(on: boolean): void {
  fullScreen.value = on;
  settings.fullScreen.set(on);
  void bridge.call('setFullScreen', { on });
}

async function flush(): Promise<void> {
  session.peek()?.pause();
  await outbox.settled();
}

/** The player is being told, or has been, that leaving now loses play. Closing the window again then does close it. */
let warned = false;

export async function exit(): Promise<void> {
  await flush();
  if (!outbox.isEmpty) {
    warned = true;
    warned = await confirm({ title: t('exit'), text: t('exit.unsaved'), yes: t('exit'), danger: true });
    if (!warned) return;
  }
  await bridge.call('quit', {});
}

export async function beforeClosing(): Promise<void> {
  await flush();
  const ready = outbox.isEmpty || warned || bridge.shell === 'browser';
  void bridge.call('flushed', { ready });
  if (!ready) await exit();
}

/** A page cannot keep a browser open, but it can have the browser ask. */
export function onBeforeUnload(event: BeforeUnloadEvent): void {
  if (bridge.shell === 'browser' && savingStopped.peek() && !warned) event.preventDefault();
}
