import '@fontsource-variable/rubik/index.css';
import '#widgets/styles/base.css';
import '#widgets/styles/controls.css';
import '#widgets/styles/layout.css';
import { Component, render } from 'preact';
import { pollGamepads } from '#input/gamepad.ts';
import { listenToKeyboard, receiveInput } from '#input/router.ts';
import { loadMachineSettings } from '#runtime/settings.ts';
import { App, CannotStart } from '#screens/app.tsx';
import { joinDesktop } from '#screens/desktop.ts';
import { catchFaults } from '#screens/faults.ts';
import { firstLaunch } from '#screens/launch.ts';
import { exposeProbe } from '#screens/probe.ts';
import { menus } from '#widgets/navigation.ts';
import { booting } from './boot.ts';

// Signals would skip a component whose props are the same objects as before, but views change in place.
Component.prototype.shouldComponentUpdate = () => true;

async function start(): Promise<void> {
  catchFaults();
  receiveInput(menus);
  listenToKeyboard();
  pollGamepads();
  exposeProbe();
  const boot = await booting;
  if (!boot.ok) {
    render(<CannotStart problem={boot.problem} />, document.body);
    return;
  }
  loadMachineSettings(boot.value.settings);
  joinDesktop(boot.value.launch);
  await firstLaunch(boot.value, () => render(<App />, document.body));
}

void start();
