import '@fontsource-variable/rubik/index.css';
import './ui/styles/base.css';
import './ui/styles/controls.css';
import './ui/styles/layout.css';
import { Component, render } from 'preact';
import { booting } from './boot.ts';
import { pollGamepads } from './engine/input/gamepad.ts';
import { listenToKeyboard, receiveInput } from './engine/input/router.ts';
import { loadMachineSettings } from './engine/settings.ts';
import { App, CannotStart } from './ui/app.tsx';
import { joinDesktop } from './ui/desktop.ts';
import { catchFaults } from './ui/faults.ts';
import { menus } from './ui/kit/navigation.ts';
import { firstLaunch } from './ui/launch.ts';
import { exposeProbe } from './ui/probe.ts';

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
