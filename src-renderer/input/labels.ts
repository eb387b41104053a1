import { signal } from '@preact/signals';
import type { PadButton } from './actions.ts';

declare global {
  interface Navigator {
    /** Chromium only. */
    keyboard?: { lock(codes: string[]): Promise<void>; getLayoutMap(): Promise<ReadonlyMap<string, string>> };
  }
}

export type PadFamily = 'xbox' | 'playstation' | 'nintendo';

/** That of the pad used last. */
export const padFamily = signal<PadFamily>('xbox');

/** By the maker's USB number, which every browser puts in `Gamepad.id`, or else by name. */
export function familyOf(id: string): PadFamily {
  if (/(vendor: |^)0?54c\b|dual(shock|sense)|playstation/i.test(id)) return 'playstation';
  return /(vendor: |^)0?57e\b|nintendo|joy-con/i.test(id) ? 'nintendo' : 'xbox';
}

/** Buttons go by their place, so a Nintendo pad confirms with its lower one, which is marked B. */
const MARKINGS: Record<PadFamily, Partial<Record<PadButton, string>>> = {
  xbox: {},
  playstation: {
    ...{ A: '✕', B: '○', X: '□', Y: '△' },
    ...{ LB: 'L1', RB: 'R1', LT: 'L2', RT: 'R2', LS: 'L3', RS: 'R3', Back: 'Share', Start: 'Options' },
  },
  nintendo: { A: 'B', B: 'A', X: 'Y', Y: 'X', LB: 'L', RB: 'R', LT: 'ZL', RT: 'ZR', Back: '−', Start: '+' },
};

export function markingOf(button: PadButton): string {
  return MARKINGS[padFamily.value][button] ?? button;
}

const layout = signal<ReadonlyMap<string, string>>(new Map());

/** What is printed on a key, if the layout is a Latin one. Digits keep their names, though French needs Shift for them. */
export function printedOn(code: string): string | undefined {
  const isLatin = /\p{Script=Latin}/u.test(layout.value.get('KeyS') ?? '');
  return isLatin && !/^(Digit|Numpad|Space)/.test(code) ? layout.value.get(code) : undefined;
}

/** A change of layout sends no event, so it is read again whenever the window gains the focus. */
export function followKeyboardLayout(): void {
  const read = () =>
    navigator.keyboard?.getLayoutMap().then(
      (map) => {
        layout.value = map;
      },
      () => {},
    );
  addEventListener('focus', read);
  void read();
}
