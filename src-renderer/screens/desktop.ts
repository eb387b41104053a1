import { computed, effect, signal } from '@preact/signals';
import type { HostEvent, Launch } from '#core/host-api.ts';
import { readPageFile } from '#host/bridge-files.ts';
import { bridge, outbox, savingStopped } from '#host/host.ts';
import { language } from '#i18n/language.ts';
import { t } from '#i18n/text.ts';
import { reducedMotion, settings } from '#runtime/settings.ts';
import { confirm } from '#widgets/dialogs.tsx';
import { followLaunch } from './launch.ts';
import { openFile } from './opening.ts';
import { orReport } from './problems.ts';
import { route, session } from './routes.ts';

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

async function beforeClosing(): Promise<void> {
  await flush();
  const ready = outbox.isEmpty || warned || bridge.shell === 'browser';
  void bridge.call('flushed', { ready });
  if (!ready) await exit();
}

/** A page cannot keep a browser open, but it can have the browser ask. */
function onBeforeUnload(event: BeforeUnloadEvent): void {
  if (bridge.shell === 'browser' && savingStopped.peek() && !warned) event.preventDefault();
}

function onHostEvent(event: HostEvent): void {
  if (event.kind === 'launch') void followLaunch(event.launch);
  else if (event.kind === 'pause') session.peek()?.pause();
  else if (event.kind === 'flush') void beforeClosing();
  else if (event.on !== fullScreen.peek()) {
    fullScreen.value = event.on;
    settings.fullScreen.set(event.on);
  }
}

async function onDrop(event: DragEvent): Promise<void> {
  event.preventDefault();
  const [dropped] = event.dataTransfer?.files ?? [];
  const file = dropped && orReport(await readPageFile(dropped));
  if (file) await openFile(file);
}

function onF11(event: KeyboardEvent): void {
  if (event.code !== 'F11') return;
  event.preventDefault();
  if (!event.repeat) setFullScreen(!fullScreen.peek());
}

/** Everything between the page and the window around it. */
export function joinDesktop(launch: Launch): void {
  bridge.onEvent(onHostEvent);
  fullScreen.value = settings.fullScreen.value && !launch.windowed;
  void bridge.call('setFullScreen', { on: fullScreen.value });

  addEventListener('keydown', onF11, { capture: true });
  addEventListener('beforeunload', onBeforeUnload);
  addEventListener('contextmenu', (event) => event.preventDefault());
  addEventListener('dragover', (event) => event.preventDefault());
  addEventListener('drop', (event) => void onDrop(event));

  const inPlay = computed(() => {
    const phase = session.value?.phase.value;
    return route.value.name === 'replay' || phase === 'playing' || phase === 'rewinding' || phase === 'countdown';
  });
  effect(() => void bridge.call('keepAwake', { on: inPlay.value }));
  effect(() => {
    const { documentElement: root } = document;
    root.lang = language.value;
    root.style.setProperty('--scale', String(settings.interfaceScale.value));
    root.classList.toggle('reduced-motion', reducedMotion.value);
  });
}
