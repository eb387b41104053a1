import type { PadButton } from './actions.ts';

/** A key, by its `KeyboardEvent.code`, or a button of one pad. `pad` counts the players' pads from 0. */
export type Control = { code: string } | { button: PadButton; pad: number };

export function nameOf(control: Control): string {
  return 'code' in control ? control.code : `${control.pad}:${control.button}`;
}

/** What is physically down, oldest first, whichever screen took the press. */
const held = new Map<string, { control: Control; sinceMs: number }>();

export function noteHeld(control: Control, down: boolean, timeMs: number): void {
  const name = nameOf(control);
  if (!down) held.delete(name);
  else if (!held.has(name)) held.set(name, { control, sinceMs: timeMs });
}

export function heldControls(): { control: Control; sinceMs: number }[] {
  return [...held.values()];
}

/** For when releases may never arrive. */
export function forgetHeld(which: (control: Control) => boolean = () => true): void {
  for (const [name, { control }] of held) if (which(control)) held.delete(name);
}
