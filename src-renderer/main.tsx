import '@fontsource-variable/rubik/index.css';
import '#widgets/styles/base.css';
import '#widgets/styles/controls.css';
import '#widgets/styles/layout.css';
import { render } from 'preact';
import { loadFont } from '#graphics/font.ts';
import { bridge, store } from '#host/host.ts';
import { languageReady } from '#i18n/language.ts';
import { pollGamepads } from '#input/gamepad.ts';
import { listenToKeyboard, receiveInput } from '#input/router.ts';
import { loadMachineSettings } from '#runtime/settings.ts';
import { App, CannotStart } from '#screens/app.tsx';
import { joinDesktop } from '#screens/desktop.ts';
import { catchFaults } from '#screens/faults.ts';
import { firstLaunch } from '#screens/launch.ts';
import { exposeProbe } from '#screens/probe.ts';
import { menus } from '#widgets/navigation.ts';

async function start(): Promise<void> {
  const ready = Promise.all([bridge.call('boot', {}), languageReady(), loadFont()]);
  catchFaults();
  receiveInput(menus);
  listenToKeyboard();
  pollGamepads();
  if (import.meta.env.MODE === 'probed') exposeProbe();
  const [boot] = await ready;
  if (!boot.ok) {
    render(<CannotStart problem={boot.problem} />, document.body);
    return;
  }
  loadMachineSettings(boot.value.settings, (change) => void store('setSetting', change));
  joinDesktop(boot.value.launch);
  await firstLaunch(boot.value, () => render(<App />, document.body));
}

// Under a debugger, a request made from the top level has V8 parse the whole script again, for its line numbers.
queueMicrotask(start);
