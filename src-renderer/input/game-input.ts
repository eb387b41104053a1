import type { Action } from './actions.ts';
import { type Control, heldControls, nameOf } from './held.ts';
import { Repeater } from './repeater.ts';
import { type PadPress, playersDevices, type Receiver, receiveInput } from './router.ts';

export interface ActionListener {
  /** `heldMs` comes with a press that is handed over late: how long its key had been down by then. */
  action(action: string, down: boolean, timeMs: number, heldMs?: number): void;
  stick(): void;
  /** A pad was unplugged. */
  interrupted(): void;
}

/** With Ctrl or Cmd, whatever the bindings. */
export const SHORTCUTS: Record<string, string> = { KeyS: 'save', KeyO: 'load', KeyZ: 'undo', KeyY: 'redo' };
const CONFIRMING_KEYS = ['Enter', 'NumpadEnter', 'Space'];

/** Turns keys and buttons into a run's actions. An action is down while any of its keys or buttons is. */
export class GameInput implements Receiver {
  /** The press being handled is one that confirms in a menu. */
  isConfirming = false;
  private readonly actions: () => readonly Action[];
  private readonly listener: ActionListener;
  private readonly repeater = new Repeater();
  /** From each key or button that is down to its action. */
  private readonly held = new Map<string, string>();
  /** Pressed while the game could not take them, as during a countdown. */
  private readonly early = new Set<string>();
  private live: readonly Action[] = [];
  private stopReceiving: (() => void) | undefined;

  constructor(actions: () => readonly Action[], listener: ActionListener) {
    this.actions = actions;
    this.listener = listener;
  }

  /** Takes input from the menus. A continuous action is down at once if its key already is. */
  capture(): void {
    this.live = this.actions();
    this.stopReceiving ??= receiveInput(this);
    for (const { control } of heldControls()) {
      const action = this.actionOf(control);
      if (action?.continuous) this.held.set(nameOf(control), action.id);
    }
  }

  /** Gives input back to the menus. */
  release(): void {
    this.stopReceiving?.();
    this.stopReceiving = undefined;
    this.repeater.stop();
    this.held.clear();
    this.early.clear();
  }

  isDown(action: string): boolean {
    return [...this.held.values()].includes(action);
  }

  /** Keeps the press being handled for `pressAgain`, unless it is the one that starts play. */
  keepForLater(action: string): void {
    if (!this.isConfirming) this.early.add(action);
  }

  /** Hands over what is still held of the continuous actions and the presses that were kept, oldest first. */
  pressAgain(): void {
    const due = new Set([...this.early, ...this.live.filter(({ continuous }) => continuous).map(({ id }) => id)]);
    this.early.clear();
    const nowMs = performance.now();
    for (const { control, sinceMs } of heldControls()) {
      const action = this.held.get(nameOf(control));
      if (action !== undefined && due.delete(action)) this.listener.action(action, true, nowMs, nowMs - sinceMs);
    }
  }

  /** A click on the bar of keys. */
  tap(action: string): void {
    this.listener.action(action, true, performance.now());
    this.listener.action(action, false, performance.now());
  }

  /** The mouse button, held on the bar of keys. */
  hold(action: Action, down: boolean): void {
    if (down) this.press('mouse', action, false, performance.now());
    else this.lift('mouse', performance.now());
  }

  key(event: KeyboardEvent, down: boolean): void {
    if (!down) {
      this.lift(event.code, event.timeStamp);
      return;
    }
    // Alt+Tab and its like belong to the system.
    if (event.altKey) return;
    const controlIsBound = this.held.has('ControlLeft') || this.held.has('ControlRight');
    if (event.metaKey || (event.ctrlKey && !controlIsBound && !event.code.startsWith('Control'))) {
      // As in any program, a shortcut goes by its letter where the layout has Latin ones.
      const code = /^[a-z]$/i.test(event.key) ? `Key${event.key.toUpperCase()}` : event.code;
      const shortcut = code === 'KeyZ' && event.shiftKey ? 'redo' : SHORTCUTS[code];
      if (!shortcut) return;
      event.preventDefault();
      if (!event.repeat && this.live.some(({ id }) => id === shortcut)) this.tap(shortcut);
      return;
    }
    const action = this.actionOf({ code: event.code }) ?? this.menuIf(event.code === 'Escape');
    if (action?.pad !== undefined) playersDevices[action.pad].value = 'keyboard';
    const confirming = CONFIRMING_KEYS.includes(event.code);
    if (action || confirming || event.code === 'Tab') event.preventDefault();
    if (!event.repeat) this.press(event.code, action, confirming, event.timeStamp);
  }

  button({ button, pad, down, timeMs }: PadPress): void {
    const control = { button, pad };
    const action = this.actionOf(control) ?? this.menuIf(button === 'Start');
    if (down) this.press(nameOf(control), action, button === 'A', timeMs);
    else this.lift(nameOf(control), timeMs);
  }

  /** Two players may well press the same button at once. */
  echo(press: PadPress): void {
    if (this.actionOf(press)?.pad !== undefined) this.button(press);
  }

  stick(): void {
    this.listener.stick();
  }

  padLost(): void {
    this.listener.interrupted();
  }

  private actionOf(control: Control): Action | undefined {
    return this.live.find(({ keys, buttons, pad }) =>
      'code' in control
        ? keys.includes(control.code)
        : buttons.includes(control.button) && (pad ?? control.pad) === control.pad,
    );
  }

  /** Esc and Start always reach the menu, so that no binding can shut a player in. */
  private menuIf(wanted: boolean): Action | undefined {
    return wanted ? this.live.find(({ id }) => id === 'menu') : undefined;
  }

  private press(source: string, action: Action | undefined, confirming: boolean, timeMs: number): void {
    if (!action && !confirming) return;
    const id = action?.id ?? UNBOUND;
    const already = this.isDown(id);
    this.held.set(source, id);
    if (already) return;
    if (action?.repeats) this.repeater.start(source, () => this.listener.action(id, true, performance.now()));
    this.isConfirming = confirming;
    this.listener.action(id, true, timeMs);
    this.isConfirming = false;
  }

  private lift(source: string, timeMs: number): void {
    const action = this.held.get(source);
    this.held.delete(source);
    this.repeater.stop(source);
    if (action !== undefined && !this.isDown(action)) this.listener.action(action, false, timeMs);
  }
}

/** Stands for a confirming key that has no action in this game: it still skips a countdown. */
export const UNBOUND = '';
