import * as v from 'valibot';
import { setting, settings } from '#runtime/settings.ts';
import { PAD_BUTTONS, type PadAxis, type PadButton, STICK_BUTTONS } from './actions.ts';
import { DoubledPads } from './doubled-pads.ts';
import { hasFocus } from './focus.ts';
import { forgetHeld, noteHeld } from './held.ts';
import { familyOf, padFamily } from './labels.ts';
import {
  guessedLayout,
  layoutSchema,
  type PadLayout,
  type PadReading,
  readThrough,
  STANDARD_LAYOUT,
} from './pad-layout.ts';
import { currentReceiver, lastDevice, noteActivity, playersDevices } from './router.ts';

/** Pads send no events. A timer reads them, so that an idle game needs no frames. */
const POLL_MS = 4;
const SEARCH_MS = 250;
/** A stick is let go nearer the centre than it is pressed, so that it does not chatter at the edge. */
const STICK_PRESS = 0.55;
const STICK_RELEASE = 0.4;
const TRIGGER_DEAD_ZONE = 0.05;
const AXES: readonly PadAxis[] = ['leftX', 'leftY', 'rightX', 'rightY', 'LT', 'RT'];

/** What players have taught, by `Gamepad.id`. */
export const taughtLayouts = setting<Record<string, PadLayout>>(
  'pad-layouts',
  v.record(v.string(), layoutSchema),
  {},
  'machine',
);

export interface Pad extends PadReading {
  device: Gamepad;
  /** Used until the pad is taught. */
  usualLayout: PadLayout;
  /** Each button that is down, with the player's number that its press went out under, if it did. */
  down: Map<PadButton, number | undefined>;
}

const pads = new Map<number, Pad>();
const doubled = new DoubledPads();
let lastUsed: Pad | undefined;

/** The first player's, then the second's. */
function playersPads(): Pad[] {
  const own = [...pads.values()].filter(({ device }) => !doubled.isDouble(device.index));
  return own.sort((a, b) => a.device.index - b.device.index);
}

function axisOf(pad: Pad, axis: PadAxis): number {
  if (axis === 'LT' || axis === 'RT') {
    const pull = pad.buttons[PAD_BUTTONS.indexOf(axis)]?.value ?? 0;
    return pull > TRIGGER_DEAD_ZONE ? pull : 0;
  }
  const first = axis.startsWith('left') ? 0 : 2;
  const x = pad.axes[first] ?? 0;
  const y = pad.axes[first + 1] ?? 0;
  const length = Math.hypot(x, y);
  const deadZone = settings.deadZone.value;
  if (length <= deadZone) return 0;
  return ((axis.endsWith('X') ? x : y) / length) * Math.min(1, (length - deadZone) / (1 - deadZone));
}

/** From whichever pad pushes it furthest. */
export function readAxis(axis: PadAxis): number {
  return [...pads.values()].map((pad) => axisOf(pad, axis)).reduce((a, b) => (Math.abs(b) > Math.abs(a) ? b : a), 0);
}

/** It changes in place. Its sticks are where they really are, before any dead zone. */
export function lastUsedPad(): Readonly<Pad> | undefined {
  return lastUsed ?? playersPads()[0];
}

export function rumble(strength: number, ms: number, player?: number): void {
  if (!settings.rumble.value || !hasFocus.peek() || (player === undefined && lastDevice.peek() !== 'pad')) return;
  const level = Math.min(1, Math.max(0, strength));
  const effect = { duration: ms, strongMagnitude: level, weakMagnitude: Math.min(1, level + 0.2) };
  const pad = player === undefined ? lastUsedPad() : playersPads()[player];
  // A pad without motors refuses, which is no fault.
  pad?.device.vibrationActuator?.playEffect('dual-rumble', effect).catch(() => {});
}

function pressedButtons(pad: Pad): PadButton[] {
  const isPushed = (button: PadButton, index: number) => {
    const push = (pad.axes[Math.floor(index / 2)] ?? 0) * (index % 2 === 0 ? -1 : 1);
    return push > Math.max(pad.down.has(button) ? STICK_RELEASE : STICK_PRESS, settings.deadZone.value);
  };
  return [...PAD_BUTTONS.filter((_, index) => pad.buttons[index]?.pressed), ...STICK_BUTTONS.filter(isPushed)];
}

function use(pad: Pad): void {
  lastUsed = pad;
  padFamily.value = familyOf(pad.device.id);
  noteActivity('pad');
  const own = playersDevices[playersPads().indexOf(pad)];
  if (own) own.value = 'pad';
}

function press(pad: Pad, button: PadButton, timeMs: number): void {
  pad.down.set(button, undefined);
  if (!hasFocus.peek()) return;
  const echo = doubled.isEcho({ pad: pad.device.index, button, timeMs });
  const player = playersPads().indexOf(pad);
  if (player < 0) return;
  if (!echo) use(pad);
  pad.down.set(button, player);
  noteHeld({ button, pad: player }, true, timeMs);
  const receiver = currentReceiver();
  if (echo) receiver?.echo?.({ button, pad: player, down: true, timeMs });
  else receiver?.button({ button, pad: player, down: true, timeMs });
}

function lift(pad: Pad, button: PadButton, timeMs: number): void {
  const player = pad.down.get(button);
  pad.down.delete(button);
  if (player === undefined) return;
  noteHeld({ button, pad: player }, false, timeMs);
  if (hasFocus.peek()) currentReceiver()?.button({ button, pad: player, down: false, timeMs });
}

function readPad(device: Gamepad, timeMs: number): void {
  const pad = pads.get(device.index) ?? {
    device,
    usualLayout: device.mapping === 'standard' ? STANDARD_LAYOUT : guessedLayout(device),
    down: new Map(),
    buttons: [],
    axes: [],
  };
  pads.set(device.index, pad);
  Object.assign(pad, { device }, readThrough(taughtLayouts.value[device.id] ?? pad.usualLayout, device));
  const pressed = pressedButtons(pad);
  for (const button of pad.down.keys()) if (!pressed.includes(button)) lift(pad, button, timeMs);
  for (const button of pressed) if (!pad.down.has(button)) press(pad, button, timeMs);
  if (!hasFocus.peek() || doubled.isDouble(device.index) || AXES.every((axis) => axisOf(pad, axis) === 0)) return;
  use(pad);
  currentReceiver()?.stick?.();
}

export function pollGamepads(): void {
  const devices = navigator.getGamepads().filter((pad): pad is Gamepad => pad?.connected === true);
  setTimeout(pollGamepads, devices.length > 0 && hasFocus.peek() ? POLL_MS : SEARCH_MS);
  for (const [index, pad] of pads) {
    if (devices.some((device) => device.index === index && device.id === pad.device.id)) continue;
    pads.delete(index);
    doubled.forget(index);
    if (lastUsed === pad) lastUsed = undefined;
    forgetHeld((control) => 'button' in control);
    currentReceiver()?.padLost?.();
  }
  const timeMs = performance.now();
  for (const device of devices) readPad(device, timeMs);
}
