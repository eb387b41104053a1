/** The W3C standard layout, in its order. */
export const PAD_BUTTONS = [
  'A',
  'B',
  'X',
  'Y',
  'LB',
  'RB',
  'LT',
  'RT',
  'Back',
  'Start',
  'LS',
  'RS',
  'Up',
  'Down',
  'Left',
  'Right',
] as const;
/** A stick pushed past half way counts as a button too. Each axis has two, the negative way first. */
export const STICK_BUTTONS = [
  'StickLeft',
  'StickRight',
  'StickUp',
  'StickDown',
  'RightStickLeft',
  'RightStickRight',
  'RightStickUp',
  'RightStickDown',
] as const;

export type PadButton = (typeof PAD_BUTTONS)[number] | (typeof STICK_BUTTONS)[number];
export type PadAxis = 'leftX' | 'leftY' | 'rightX' | 'rightY' | 'LT' | 'RT';

export interface Binding {
  /** Physical keys, as `KeyboardEvent.code`, so that layout and Caps Lock do not matter. */
  keys: readonly string[];
  buttons: readonly PadButton[];
}

/**
 * Something that a player can do with a key or button, and rebind. Its label is the locale string `action.<id>`.
 * The runtime's own actions take Esc, N, R, L, O, U, Y, Backspace and the pad's Start, Back and LS, where they apply.
 */
export interface Action extends Binding {
  id: string;
  /** Actions of different groups, such as solo and two-player keys, are never live together and may share keys. */
  group?: string;
  /** In which runs it is live; in all when absent. With a friend, one of the options' two people is elsewhere. */
  when?(mode: string, options: unknown, withFriend: boolean): boolean;
  /** Only the first or second connected pad works it. */
  pad?: 0 | 1;
  /** It works for as long as it is held, so one that is still held when play starts or goes on is pressed again. */
  continuous?: boolean;
  /** Held down, it repeats as a cursor key does. */
  repeats?: boolean;
  /**
   * How the bar of keys shows it: as a `button` that the mouse can press too, as one to `hold`, or not at all (`none`).
   * Any other word joins the actions that share it under the one label `action.<word>`. By default it has its own.
   */
  hint?: string;
}

/** The bar of keys shows an action under the string `action.<label>`. */
export function labelOf({ id, hint }: Action): string {
  return hint && !['button', 'hold', 'none'].includes(hint) ? hint : id;
}
