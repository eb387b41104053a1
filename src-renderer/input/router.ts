import { signal } from '@preact/signals';
import type { PadButton } from './actions.ts';

/** Prompts follow it. */
export const lastDevice = signal<'keyboard' | 'pad'>('keyboard');

export interface PadPress {
  button: PadButton;
  /** Among the connected pads, from 0. */
  pad: number;
  down: boolean;
  timeMs: number;
}

export interface Receiver {
  key(event: KeyboardEvent, down: boolean): void;
  button(press: PadPress): void;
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

export function noteActivity(device: typeof lastDevice.value): void {
  lastDevice.value = device;
  inputEvents.dispatchEvent(new Event('activity'));
}

export function listenToKeyboard(): void {
  addEventListener('keydown', (event) => {
    // The menus turn a pad's presses into key events of their own.
    if (event.isTrusted) noteActivity('keyboard');
    if (!event.defaultPrevented && !event.isComposing) currentReceiver()?.key(event, true);
  });
  addEventListener('keyup', (event) => currentReceiver()?.key(event, false));
  addEventListener('pointerdown', () => noteActivity('keyboard'));
  addEventListener('pointermove', (event) => (event.movementX || event.movementY) && noteActivity('keyboard'));
}
