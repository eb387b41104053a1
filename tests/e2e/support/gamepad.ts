import type { Page } from 'playwright-core';
import { PAD_BUTTONS } from '#input/actions.ts';

/** For `beforeLoad`: `navigator.getGamepads` returns `window.pads`, and counts how often it is asked. */
export function scriptedPads(page: Page, count = 1) {
  return page.addInitScript((padCount) => {
    window.rumbles = [];
    window.padReads = 0;
    window.pads = Array.from({ length: padCount }, (_, index) => ({
      index,
      connected: true,
      mapping: 'standard',
      axes: [0, 0, 0, 0],
      buttons: Array.from({ length: 17 }, () => ({ pressed: false, value: 0 })),
      vibrationActuator: { playEffect: async (_kind, effect) => window.rumbles.push({ index, ...effect }) },
    }));
    navigator.getGamepads = () => {
      window.padReads++;
      return window.pads;
    };
  }, count);
}

/** Changes a pad, and waits until the arcade has read it. */
export function setPad(
  page: Page,
  change: { button?: string; value?: number; axes?: number[]; pad?: number; unplug?: boolean },
) {
  return page.evaluate(
    async ({ index, value = 1, axes, pad = 0, unplug }) => {
      if (index >= 0) window.pads[pad].buttons[index] = { pressed: value > 0.5, value };
      if (axes) window.pads[pad].axes = axes;
      if (unplug) window.pads[pad] = null;
      const reads = window.padReads;
      while (window.padReads === reads) await new Promise((resolve) => setTimeout(resolve, 1));
    },
    { ...change, index: PAD_BUTTONS.indexOf(change.button) },
  );
}

/** Presses and lets go inside the page, so that a busy machine cannot turn a tap into a hold. */
export function tap(page: Page, ...buttons: string[]) {
  return page.evaluate(
    async (indices) => {
      for (const index of indices) {
        for (const value of [1, 0]) {
          window.pads[0].buttons[index] = { pressed: value > 0, value };
          const reads = window.padReads;
          while (window.padReads === reads) await new Promise((resolve) => setTimeout(resolve, 1));
        }
      }
    },
    buttons.map((name) => PAD_BUTTONS.indexOf(name)),
  );
}
