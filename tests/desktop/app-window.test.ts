import { expect, test } from 'vitest';
import { screen } from '../e2e/support/screens.ts';
import { SHORT_GAME, tickOf } from '../e2e/support/short-game.ts';
import { isFullScreen, openOnDesktop, useDesktop, xdotool } from './desktop.ts';

useDesktop();

async function begin(page) {
  xdotool('key', 'Return');
  await screen(page, 'playing');
  await page.waitForFunction(() => window.igroteka.view.tick > 100);
}

test('opens full screen, stays so on Esc, and remembers F11', async () => {
  const { app, page, dataDir } = await openOnDesktop(SHORT_GAME);
  await expect.poll(isFullScreen).toBe(true);
  await begin(page);
  xdotool('key', 'Escape');
  await screen(page, 'paused');
  // Esc has been dealt with once play goes on.
  await begin(page);
  expect(isFullScreen()).toBe(true);

  xdotool('key', 'F11');
  await expect.poll(isFullScreen).toBe(false);
  await app.stop();

  await begin((await openOnDesktop(SHORT_GAME, dataDir)).page);
  expect(isFullScreen()).toBe(false);
  xdotool('key', 'F11');
  await expect.poll(isFullScreen).toBe(true);
});

test('closing the window stores the very last tick, ends the host and keeps full screen', async () => {
  const { app, page, dataDir } = await openOnDesktop(SHORT_GAME);
  await begin(page);
  await page.evaluate(() => addEventListener('beforeunload', () => console.log(window.igroteka.view.tick)));
  const lastWords = page.waitForEvent('console');
  xdotool('key', 'alt+F4');
  expect(await app.ended).toMatchObject({ code: 0, stderr: '' });

  const again = await openOnDesktop(SHORT_GAME, dataDir);
  expect(await tickOf(again.page)).toBe(Number((await lastWords).text()));
  await expect.poll(isFullScreen).toBe(true);
});

test('a dead renderer gives way to a new window with the run kept', async () => {
  const { page, nextPage } = await openOnDesktop(SHORT_GAME);
  await begin(page);
  (await page.context().newCDPSession(page)).send('Page.crash').catch(() => {});
  const fresh = await nextPage();
  await screen(fresh, 'launcher');
  await fresh.getByText('Continue').first().waitFor();
  await expect.poll(isFullScreen).toBe(true);
});
