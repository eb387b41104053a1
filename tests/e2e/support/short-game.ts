import type { Page } from 'playwright-core';
import type { Arcade } from './arcade.ts';
import { screen, untilPlaying } from './screens.ts';

/** The shells' tests need some game, and the Original Tetris is the quickest to end. */
export const SHORT_GAME = ['--player', 'Оля', '--play', 'tetris:original', '--seed', '1'];

/** Drops pieces until the well is full. */
export async function endShortGame(page: Page): Promise<void> {
  while ((await page.getAttribute('body', 'data-screen')) === 'playing')
    await page.keyboard.press('Space', { delay: 30 });
  await screen(page, 'result');
}

export const tickOf = (page: Page) => page.evaluate(() => window.igroteka.view?.tick ?? 0);

/** Plays until there is something to lose. */
export async function playABit(page: Page): Promise<void> {
  await untilPlaying(page);
  await page.keyboard.press('Space');
  await page.waitForFunction(
    () => (window.igroteka.view?.status.score ?? 0) > 0 || (window.igroteka.view?.tick ?? 0) > 100,
  );
}

export async function listed(
  arcade: Pick<Arcade, 'cli'>,
  command: 'scores' | 'history',
): Promise<Record<string, unknown>[]> {
  return JSON.parse((await arcade.cli([command, '--json'])).stdout);
}
