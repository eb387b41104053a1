import axe from 'axe-core';
import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import { project, type ScreenPoint } from '#graphics/camera.ts';
import { layoutFaults } from './support/layout-faults.ts';

/** Where a square, such as "c3", is on the screen now. */
export async function pointOf(page: Page, square: string): Promise<ScreenPoint> {
  const { left, top, camera } = await page.evaluate(() => {
    const { left, top } = document.querySelector('.playfield').getBoundingClientRect();
    return { left, top, camera: window.igroteka.model.board.orbit.camera };
  });
  const { x, y } = project(camera, 'abcdefgh'.indexOf(square[0]) - 3.5, square[1] - 4.5, 0);
  return { x: left + x, y: top + y };
}

/** Clicks each square of moves written as "c3-d4 f6-e5". */
export async function clickSquares(page: Page, moves: string): Promise<void> {
  for (const square of moves.split(/[ :-]/)) {
    const { x, y } = await pointOf(page, square);
    await page.mouse.click(x, y);
  }
}

export async function drag(page: Page, from: ScreenPoint, to: ScreenPoint, button = 'left'): Promise<void> {
  await page.mouse.move(from.x, from.y);
  await page.mouse.down({ button });
  await page.mouse.move(to.x, to.y, { steps: 4 });
  await page.mouse.up({ button });
}

export function listedMoves(page: Page) {
  return expect.poll(() => page.locator('.checkers-moves button > span').allTextContents());
}

export function currentMove(page: Page) {
  return expect.poll(() => page.locator('.checkers-moves [aria-current="true"] > span').textContent());
}

/** The tones of the arrows and rings on the board. */
export function arrows(page: Page) {
  return expect.poll(() =>
    page.evaluate(() => {
      const { drawings, arrows } = window.igroteka.model.board;
      return [...drawings, ...arrows].map(({ tone }) => tone);
    }),
  );
}

export async function press(page: Page, keys: string): Promise<void> {
  for (const key of keys.split(' ')) await page.keyboard.press(key);
}

export function statusText(page: Page) {
  return expect.poll(async () => (await page.locator('.checkers-status p').textContent()).replaceAll('\u2060', ''));
}

/** Resolves once the board has stopped turning and the pieces have landed. */
export async function atRest(page: Page): Promise<void> {
  await page.waitForFunction(() => window.igroteka.frames?.size && window.igroteka.frames.idle);
}

/** The tools' inner screens, which the tour of the arcade does not reach, get its two checks here. */
export async function expectReadable(page: Page): Promise<void> {
  await page.evaluate(() => Promise.allSettled(document.getAnimations().map((animation) => animation.finished)));
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ['violations'], preload: false }));
  const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
  expect(serious.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id} at ${target}`))).toEqual([]);
  expect(await layoutFaults(page)).toEqual([]);
}
