import { t } from '#i18n/text.ts';
import type { Action, Binding, PadButton } from '#input/actions.ts';
import { liveActions } from '#input/bindings.ts';
import { markingOf, padFamily, printedOn } from '#input/labels.ts';
import { lastDevice, playersDevices } from '#input/router.ts';
import type { View } from '#runtime/game-module.ts';
import { Icon, type IconName } from './icon.tsx';

const ARROWS: Record<string, IconName> = { Up: 'up', Down: 'down', Left: 'left', Right: 'right' };
/** As a letter, a comma or a full stop is so small that its key looks blank. */
const KEY_ICONS: Record<string, IconName> = { Backspace: 'backspace', ',': 'comma', '.': 'period' };
/** Where the browser does not tell the layout, or it is not Latin, keys are named as on an American one. */
const AMERICAN: Record<string, string> = {
  Minus: '-',
  Equal: '=',
  BracketLeft: '[',
  BracketRight: ']',
  Semicolon: ';',
  Quote: "'",
  Backquote: '`',
  Backslash: '\\',
  Comma: ',',
  Period: '.',
  Slash: '/',
};
const KEY_NAMES: Record<string, string> = {
  Escape: 'Esc',
  '-': '−',
  '=': '+',
  ß: 'ß',
  PageUp: 'PgUp',
  PageDown: 'PgDn',
  ShiftLeft: 'Shift',
  ShiftRight: 'R Shift',
  ControlLeft: 'Ctrl',
  ControlRight: 'R Ctrl',
  NumpadAdd: 'Num +',
  NumpadSubtract: 'Num −',
};
/** The typeface has none of PlayStation's four shapes. */
const SHAPES: Record<string, IconName> = { '✕': 'close', '○': 'circle', '□': 'square', '△': 'triangle' };

export function keyName(code: string): string {
  const printed = printedOn(code) ?? AMERICAN[code];
  if (printed) return KEY_NAMES[printed] ?? printed.toUpperCase();
  return t.find(`key.${code}`) ?? KEY_NAMES[code] ?? code.replace(/^(Key|Digit)/, '').replace(/^Numpad/, 'Num ');
}

export function buttonName(button: PadButton): string {
  return t.find(`pad.${button}`) ?? markingOf(button);
}

export function shapeOf(button: PadButton): IconName | undefined {
  return SHAPES[markingOf(button)];
}

export function KeyCap({ code }: { code: string }) {
  const name = keyName(code);
  const icon = code.startsWith('Arrow') ? ARROWS[code.slice(5)] : KEY_ICONS[name];
  return (
    <kbd>
      {icon && <Icon name={icon} />}
      <span class={icon && 'unseen'}>{name}</span>
    </kbd>
  );
}

export function ButtonCap({ button }: { button: PadButton }) {
  const icon = ARROWS[button.replace(/^.*Stick/, '')] ?? shapeOf(button);
  return (
    <kbd class={`pad pad-${button} ${padFamily.value}`}>
      {button.includes('Stick') && <span aria-hidden="true">{button.startsWith('Right') ? 'R' : 'L'}</span>}
      {icon && <Icon name={icon} />}
      <span class={icon && 'unseen'}>{buttonName(button)}</span>
    </kbd>
  );
}

/** A binding's first key or button, for the device that was used last: by its own player, when two play. */
export function Prompt({ binding }: { binding: Binding & Pick<Action, 'pad'> }) {
  const [code] = binding.keys;
  const [button] = binding.buttons;
  const device = binding.pad === undefined ? lastDevice : playersDevices[binding.pad];
  if (device.value === 'pad') return button ? <ButtonCap button={button} /> : null;
  return code ? <KeyCap code={code} /> : null;
}

/** The key or button that works an action now. */
export function ActionKey({ view, action }: { view: Pick<View, 'entry' | 'mode' | 'options'>; action: string }) {
  const binding = liveActions(view.entry, view.mode, view.options).find(({ id }) => id === action);
  return binding ? <Prompt binding={binding} /> : null;
}
