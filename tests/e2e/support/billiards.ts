import type { Page } from 'playwright-core';
import { project } from '#graphics/camera.ts';
import { peek } from './screens.ts';

/** Where a place on the table, in metres, is in the playfield. */
export async function onScreen(page: Page, { x, y }: { x: number; y: number }) {
  return project(await page.evaluate(() => window.igroteka.model.camera), x, y, 0);
}

export async function pointAt(page: Page, place): Promise<void> {
  const { x, y } = await onScreen(page, place);
  const box = await page.locator('.playfield').boundingBox();
  await page.mouse.move(box.x + x, box.y + y);
}

export function model(page: Page) {
  return page.evaluate(() => window.igroteka.model);
}

export async function draft(page: Page) {
  return (await model(page)).draft;
}

/** Aims at a place, presses, and pulls back by `metres` without letting go. */
export async function pullBack(page: Page, target, metres: number): Promise<void> {
  await pointAt(page, target);
  const { aim } = await draft(page);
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

/** Returns the camera. */
export async function untilSight(page: Page, sight: 'above' | 'cue') {
  await page.waitForFunction((wanted) => window.igroteka.model.rig?.sight === wanted, sight);
  return (await model(page)).camera;
}
