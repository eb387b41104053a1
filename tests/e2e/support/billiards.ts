import type { Page } from 'playwright-core';
import { peek } from './screens.ts';

/** Moves the mouse to a place on the table, in metres. */
export async function pointAt(page: Page, { x, y }: { x: number; y: number }): Promise<void> {
  const [left, top] = await page.evaluate(
    ([x, y]) => {
      const { centre, scale } = window.igroteka.model.projection;
      const box = document.querySelector('.playfield').getBoundingClientRect();
      return [box.left + centre.x + x * scale, box.top + centre.y - y * scale];
    },
    [x, y],
  );
  await page.mouse.move(left, top);
}

export function hand(page: Page) {
  return page.evaluate(() => ({ ...window.igroteka.model.hand }));
}

/** Aims at a place, presses, and pulls back by `metres` without letting go. */
export async function pullBack(page: Page, target, metres: number): Promise<void> {
  await pointAt(page, target);
  const { aim } = await hand(page);
  await page.mouse.down();
  await pointAt(page, { x: target.x - aim.x * metres, y: target.y - aim.y * metres });
}

/** Holds the fast-forward key until the balls stop. */
export async function untilRest(page: Page) {
  await page.keyboard.down('KeyF');
  await page.waitForFunction(() => window.igroteka.view.status.phase !== 'running');
  await page.keyboard.up('KeyF');
  return (await peek(page)).state;
}

export async function shootAt(page: Page, target, metres: number) {
  await pullBack(page, target, metres);
  await page.mouse.up();
  return untilRest(page);
}

export async function drag(page: Page, from, to, button: 'left' | 'right' = 'left') {
  await pointAt(page, from);
  await page.mouse.down({ button });
  await pointAt(page, to);
  await page.mouse.up({ button });
  return (await peek(page)).state;
}
