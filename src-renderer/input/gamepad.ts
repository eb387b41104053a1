import { settings } from '#runtime/settings.ts';
import { PAD_BUTTONS, type PadAxis, type PadButton, STICK_BUTTONS } from './actions.ts';
import { hasFocus } from './focus.ts';
import { currentReceiver, lastDevice, noteActivity } from './router.ts';

/** Pads send no events. A timer reads them, so that an idle game needs no frames. */
const POLL_MS = 4;
const SEARCH_MS = 250;
/** A stick is let go nearer the centre than it is pressed, so that it does not chatter at the edge. */
const STICK_PRESS = 0.55;
const STICK_RELEASE = 0.4;
const TRIGGER_DEAD_ZONE = 0.05;
const AXES: readonly PadAxis[] = ['leftX', 'leftY', 'rightX', 'rightY', 'LT', 'RT'];

let pads: Gamepad[] = [];
const held = new Map<number, Set<PadButton>>();
let lastUsed = 0;

function axisOf(pad: Gamepad, axis: PadAxis): number {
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
  return pads.map((pad) => axisOf(pad, axis)).reduce((a, b) => (Math.abs(b) > Math.abs(a) ? b : a), 0);
}

/** With its sticks where they really are, before any dead zone. */
export function lastUsedPad(): { pressed: PadButton[]; axes: number[] } | undefined {
  const pad = pads[lastUsed] ?? pads[0];
  return pad && { pressed: [...(held.get(pad.index) ?? [])], axes: [...pad.axes] };
}

export function rumble(strength: number, ms: number, pad?: number): void {
  if (!settings.rumble.value || !hasFocus.peek() || (pad === undefined && lastDevice.peek() !== 'pad')) return;
  const level = Math.min(1, Math.max(0, strength));
  const effect = { duration: ms, strongMagnitude: level, weakMagnitude: Math.min(1, level + 0.2) };
  // A pad without motors refuses, which is no fault.
  pads[pad ?? lastUsed]?.vibrationActuator?.playEffect('dual-rumble', effect).catch(() => {});
}

function pressedButtons(pad: Gamepad, before: ReadonlySet<PadButton>): Set<PadButton> {
  const pressed = new Set<PadButton>(PAD_BUTTONS.filter((_, index) => pad.buttons[index]?.pressed));
  for (const [index, button] of STICK_BUTTONS.entries()) {
    const push = (pad.axes[Math.floor(index / 2)] ?? 0) * (index % 2 === 0 ? -1 : 1);
    const threshold = Math.max(before.has(button) ? STICK_RELEASE : STICK_PRESS, settings.deadZone.value);
    if (push > threshold) pressed.add(button);
  }
  return pressed;
}

function readPad(pad: Gamepad, order: number): void {
  const before = held.get(pad.index) ?? new Set();
  const now = pressedButtons(pad, before);
  held.set(pad.index, now);
  if (!hasFocus.peek()) return;
  const pushed = AXES.some((axis) => axisOf(pad, axis) !== 0);
  const pressed = [...now].filter((button) => !before.has(button));
  if (pushed || pressed.length > 0) {
    lastUsed = order;
    noteActivity('pad');
  }
  const send = (button: PadButton, down: boolean) =>
    currentReceiver()?.button({ button, pad: order, down, timeMs: performance.now() });
  for (const button of before) if (!now.has(button)) send(button, false);
  for (const button of pressed) send(button, true);
  if (pushed) currentReceiver()?.stick?.();
}

export function pollGamepads(): void {
  pads = navigator.getGamepads().filter((pad): pad is Gamepad => pad?.connected === true);
  setTimeout(pollGamepads, pads.length > 0 && hasFocus.peek() ? POLL_MS : SEARCH_MS);
  for (const index of held.keys()) {
    if (pads.some((pad) => pad.index === index)) continue;
    held.delete(index);
    currentReceiver()?.padLost?.();
  }
  pads.forEach(readPad);
}
