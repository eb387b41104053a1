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

function applyScale(scale: number): void {
  const { documentElement: root, body } = document;
  root.style.setProperty('--scale', String(scale));
  // A container that no rule has asked yet keeps the old size of a rem in Chromium, so it is made afresh.
  body.style.container = 'none';
  body.getBoundingClientRect();
  body.style.container = '';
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
  effect(() => applyScale(settings.interfaceScale.value));
  effect(() => {
    const { documentElement: root } = document;
    root.lang = language.value;
    root.classList.toggle('reduced-motion', reducedMotion.value);
  });
}
