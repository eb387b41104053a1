import { signal } from '@preact/signals';
import type { PadButton } from './actions.ts';
import { forgetHeld, heldControls, noteHeld } from './held.ts';
import { followKeyboardLayout } from './labels.ts';

type Device = 'keyboard' | 'pad';

/** Prompts follow it. */
export const lastDevice = signal<Device>('keyboard');
/** When two people share the machine, each one's prompts follow their own. */
export const playersDevices = [signal<Device>('keyboard'), signal<Device>('keyboard')] as const;

export interface PadPress {
  button: PadButton;
  /** Among the players' pads, from 0. */
  pad: number;
  down: boolean;
  timeMs: number;
}

export interface Receiver {
  key(event: KeyboardEvent, down: boolean): void;
  button(press: PadPress): void;
  /** Another pad has only just sent this press, so it may be the same pad seen twice. */
  echo?(press: PadPress): void;
  /** A stick or trigger is off centre. */
  stick?(): void;
  padLost?(): void;
}

/** The menus are at the bottom; a game in play, or a wait for a key to bind, goes on top. */
const receivers: Receiver[] = [];

/** Returns the way to stop receiving. */
export function receiveInput(receiver: Receiver): () => void {
  receivers.push(receiver);
  return () => {
    const index = receivers.indexOf(receiver);
    if (index >= 0) receivers.splice(index, 1);
  };
}

export function currentReceiver(): Receiver | undefined {
  return receivers.at(-1);
}

/** Fires `activity` on any key, button or movement of the mouse. */
export const inputEvents = new EventTarget();

export function noteActivity(device: Device): void {
  lastDevice.value = device;
  inputEvents.dispatchEvent(new Event('activity'));
}

function onKeyUp(event: KeyboardEvent): void {
  noteHeld({ code: event.code }, false, event.timeStamp);
  currentReceiver()?.key(event, false);
  if (event.key === 'Meta') letGoOfKeys();
}

/** On macOS no key but a modifier is heard to come up while Cmd is down, so all come up with it. */
function letGoOfKeys(): void {
  for (const { control } of heldControls()) {
    if ('code' in control && !/^(Shift|Control)/.test(control.code)) onKeyUp(new KeyboardEvent('keyup', control));
  }
}

export function listenToKeyboard(): void {
  followKeyboardLayout();
  addEventListener('keydown', (event) => {
    // The menus turn a pad's presses into key events of their own.
    if (event.isTrusted) {
      noteActivity('keyboard');
      if (!event.metaKey && !event.altKey) noteHeld({ code: event.code }, true, event.timeStamp);
    }
    if (!event.defaultPrevented && !event.isComposing) currentReceiver()?.key(event, true);
  });
  addEventListener('keyup', onKeyUp);
  addEventListener('blur', () => forgetHeld());
  addEventListener('pointerdown', () => noteActivity('keyboard'));
  addEventListener('pointermove', (event) => (event.movementX || event.movementY) && noteActivity('keyboard'));
}
