import { playCue } from '#audio/cues.ts';
import type { PadButton } from '#input/actions.ts';
import { Repeater } from '#input/repeater.ts';
import { currentReceiver, type Receiver } from '#input/router.ts';

export interface LayerHandle {
  element: HTMLElement;
  /** Dialogs lie over screens, whichever came first. */
  depth: number;
  onBack(): (() => void) | undefined;
  onKey(event: KeyboardEvent): boolean;
  lastFocus: Element | null;
}

const DIRECTIONS: Record<string, [x: number, y: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** A pad works the menus by pressing keys, so that every control is written once. */
const PAD_KEYS: Partial<Record<PadButton, string>> = {
  A: 'Enter',
  B: 'Escape',
  X: 'Backspace',
  Y: 'Home',
  Start: 'Pause',
  LB: 'PageUp',
  RB: 'PageDown',
  Up: 'ArrowUp',
  Down: 'ArrowDown',
  Left: 'ArrowLeft',
  Right: 'ArrowRight',
  StickUp: 'ArrowUp',
  StickDown: 'ArrowDown',
  StickLeft: 'ArrowLeft',
  StickRight: 'ArrowRight',
};

const FOCUSABLE = 'button:not(:disabled, [tabindex="-1"]), input, textarea, [tabindex="0"]';

let layers: LayerHandle[] = [];

/** Only the top layer takes input. Returns the way to take it off again. */
export function pushLayer(layer: LayerHandle): () => void {
  const under = layers.at(-1);
  if (under?.element.contains(document.activeElement)) under.lastFocus = document.activeElement;
  restack([...layers, layer].sort((a, b) => a.depth - b.depth));
  return () => restack(layers.filter((other) => other !== layer));
}

function restack(stack: LayerHandle[]): void {
  layers = stack;
  for (const layer of layers) layer.element.inert = layer !== layers.at(-1);
  keepFocus();
}

function focusables(layer: LayerHandle): HTMLElement[] {
  return [...layer.element.querySelectorAll<HTMLElement>(FOCUSABLE)].filter((each) => each.checkVisibility());
}

/** Puts the focus back in the top layer if it has dropped out, as when its button was removed. */
export function keepFocus(): void {
  const layer = layers.at(-1);
  if (!layer || layer.element.contains(document.activeElement)) return;
  const candidates = focusables(layer);
  const target =
    candidates.find((each) => each === layer.lastFocus) ??
    candidates.find((each) => each.matches('[data-autofocus]')) ??
    candidates.find((each) => each.matches('[data-default]')) ??
    candidates[0];
  target?.focus();
}

/** How far `to` lies from `from` in a direction; what is off to the side counts for more. */
function distance(from: DOMRect, to: DOMRect, [x, y]: [number, number]): number {
  const across = (box: DOMRect) => (x === 0 ? [box.left, box.right] : [box.top, box.bottom]) as [number, number];
  const ahead =
    { '-1': from.left - to.right, '1': to.left - from.right }[x] ??
    (y < 0 ? from.top - to.bottom : to.top - from.bottom);
  if (ahead < -Math.min(from.height, to.height) / 2) return Number.POSITIVE_INFINITY;
  const [fromLow, fromHigh] = across(from);
  const [toLow, toHigh] = across(to);
  const aside = Math.max(0, toLow - fromHigh + 1, fromLow - toHigh + 1);
  return Math.max(0, ahead) + (aside > 0 ? 200 + aside * 2 : 0) + Math.abs(toLow - fromLow) / 20;
}

/** The part of an element that its scrolling list shows, so that rows out of sight do not lie beside other controls. */
function isInView(element: HTMLElement): boolean {
  const list = element.closest('.scrolls')?.getBoundingClientRect();
  const box = element.getBoundingClientRect();
  return !list || (box.bottom > list.top && box.top < list.bottom);
}

/** From outside, all the controls of a form are as near as the form itself, so it is entered at its first. */
function boxSeenFrom(from: HTMLElement, element: HTMLElement): DOMRect {
  const form = element.closest('[data-entered-at-top]');
  return (form && !form.contains(from) ? form : element).getBoundingClientRect();
}

function moveFocus(layer: LayerHandle, from: HTMLElement, direction: [number, number]): void {
  if (from.matches('.scrolls') && direction[1] !== 0) {
    const before = from.scrollTop;
    from.scrollTop += (direction[1] * from.clientHeight) / 4;
    if (from.scrollTop !== before) return;
  }
  const box = from.getBoundingClientRect();
  const nearest = (candidates: HTMLElement[]) =>
    candidates
      .map((element) => ({ element, far: distance(box, boxSeenFrom(from, element), direction) }))
      .filter(({ element, far }) => element !== from && Number.isFinite(far))
      .sort((a, b) => a.far - b.far)[0]?.element;
  const all = focusables(layer);
  const inView = all.filter(isInView);
  // Up and down keep to their list, and then to their panel, for as long as there is anything in it.
  const within = (selector: string, candidates: HTMLElement[]) => {
    const group = direction[1] === 0 ? null : from.closest(selector);
    return nearest(candidates.filter((each) => group?.contains(each)));
  };
  let target = within('.scrolls', all) ?? within('.panel', inView) ?? nearest(inView);
  if (!target) return;
  // A list whose choice follows the focus is entered at its present choice.
  const follower = target.closest('[data-follows-focus]');
  if (follower && !follower.contains(from))
    target = follower.querySelector<HTMLElement>('[aria-checked="true"]') ?? target;
  else if (follower) target.click();
  target.focus();
  target.scrollIntoView({ block: 'nearest' });
  playCue('move');
}

function confirm(layer: LayerHandle, focused: Element | null): void {
  const passesOn =
    !(focused instanceof HTMLButtonElement) || focused.matches('[aria-checked="true"][data-passes-enter]');
  const button = passesOn ? layer.element.querySelector<HTMLElement>('[data-default]:not(:disabled)') : focused;
  button?.click();
}

function cycleFocus(layer: LayerHandle, step: number): void {
  const all = focusables(layer);
  all.at((all.indexOf(document.activeElement as HTMLElement) + step) % all.length)?.focus();
}

function onKey(event: KeyboardEvent): void {
  const layer = layers.at(-1);
  if (!layer || event.altKey) return;
  if (event.ctrlKey || event.metaKey) {
    // Save and load are the arcade's on every screen, never the browser's.
    if (event.code !== 'KeyS' && event.code !== 'KeyO') return;
    event.preventDefault();
    layer.onKey(event);
    return;
  }
  keepFocus();
  const focused = document.activeElement;
  const { code } = event;
  const typing = event.isTrusted && (focused instanceof HTMLInputElement || focused instanceof HTMLTextAreaElement);
  if (typing && !/^(Escape|Enter|NumpadEnter|Tab|ArrowUp|ArrowDown)$/.test(code)) return;
  const direction = DIRECTIONS[code];
  const confirming = code === 'Enter' || code === 'NumpadEnter' || code === 'Space';
  if (event.repeat && (confirming || code === 'Escape')) {
    // A key still held from the game, or from the last dialog, confirms nothing.
  } else if (layer.onKey(event)) {
    // The screen took it.
  } else if (direction && focused instanceof HTMLElement) moveFocus(layer, focused, direction);
  else if (confirming) confirm(layer, focused);
  else if (code === 'Tab') cycleFocus(layer, event.shiftKey ? -1 : 1);
  else if (code === 'Escape') goBack(layer);
  else return;
  event.preventDefault();
}

function goBack(layer: LayerHandle): void {
  const back = layer.onBack();
  if (back) playCue('back');
  back?.();
}

const repeater = new Repeater();

function pressKey(pressed: string): void {
  if (currentReceiver() !== menus) return;
  keepFocus();
  // In an empty field there is nothing to confirm yet, so A leads down to the letters.
  const code = pressed === 'Enter' && document.activeElement?.matches(':placeholder-shown') ? 'ArrowDown' : pressed;
  const event = new KeyboardEvent('keydown', { code, key: code, bubbles: true, cancelable: true });
  (document.activeElement ?? document.body).dispatchEvent(event);
}

export const menus: Receiver = {
  key(event, down) {
    if (down) onKey(event);
    // The browser would click a button when Space comes up, though the press was another screen's.
    else if (event.code === 'Space' && document.activeElement instanceof HTMLButtonElement) event.preventDefault();
  },
  button({ button, down }) {
    const code = PAD_KEYS[button];
    if (!code) return;
    repeater.stop(down ? undefined : button);
    if (!down) return;
    if (code in DIRECTIONS) {
      repeater.start(button, () =>
        currentReceiver() === menus && document.hasFocus() ? pressKey(code) : repeater.stop(),
      );
    }
    pressKey(code);
  },
  padLost: () => repeater.stop(),
};
