import { computed, effect } from '@preact/signals';
import type { HostEvent, Launch } from '#core/host-api.ts';
import { readPageFile } from '#host/bridge-files.ts';
import { bridge } from '#host/host.ts';
import { language } from '#i18n/language.ts';
import { reducedMotion, settings } from '#runtime/settings.ts';
import { followLaunch } from './launch.ts';
import { openFile } from './opening.ts';
import { orReport } from './problems.ts';
import { route, session } from './routes.ts';
import { beforeClosing, fullScreen, onBeforeUnload, setFullScreen } from './window.ts';

function onHostEvent(event: HostEvent): void {
  if (event.kind === 'launch') void followLaunch(event.launch);
  else if (event.kind === 'pause') session.peek()?.pauseUnattended();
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
