import type { Page } from 'playwright-core';
import { PAD_BUTTONS } from '#input/actions.ts';

/** For `beforeLoad`: `navigator.getGamepads` returns `window.pads`, and counts how often it is asked. `doubled` pads share their buttons. */
export function scriptedPads(page: Page, count = 1, traits = {}) {
  return page.addInitScript(
    ([padCount, { doubled, ...own }]) => {
      window.rumbles = [];
      window.padReads = 0;
      window.pads = Array.from({ length: padCount }, (_, index) => ({
        index,
        id: 'Xbox Wireless Controller',
        get timestamp() {
          return window.padReads;
        },
        connected: true,
        mapping: 'standard',
        axes: [0, 0, 0, 0],
        buttons: Array.from({ length: 17 }, () => ({ pressed: false, value: 0 })),
        vibrationActuator: { playEffect: async (_kind, effect) => window.rumbles.push({ index, ...effect }) },
        ...own,
      }));
      if (doubled) for (const pad of window.pads) pad.buttons = window.pads[0].buttons;
      navigator.getGamepads = () => {
        window.padReads++;
        return window.pads;
      };
    },
    [count, traits],
  );
}

/** Changes a pad, and waits until the arcade has read it. */
export function setPad(
  page: Page,
  change: { button?: string; value?: number; axes?: number[]; pad?: number; unplug?: boolean; reads?: number },
) {
  return page.evaluate(
    async ({ index, value = 1, axes, pad = 0, unplug, reads = 1 }) => {
      if (index >= 0) window.pads[pad].buttons[index] = { pressed: value > 0.5, value };
      if (axes) window.pads[pad].axes = axes;
      if (unplug) window.pads[pad] = null;
      const enough = window.padReads + reads;
      while (window.padReads < enough) await new Promise((resolve) => setTimeout(resolve, 1));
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
