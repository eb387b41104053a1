import { setTimeout as delay } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { TICKS_PER_SECOND } from '#core/run/game.ts';
import { playedFor } from '../e2e/support/furnished.ts';
import { testFolder } from '../e2e/support/scratch.ts';
import { SHORT_GAME } from '../e2e/support/short-game.ts';
import { furnish } from '../support/furnish.ts';
import { isFullScreen, openOnDesktop, useDesktop, xdotool } from './desktop.ts';
import type { WatchedPage } from './watched-page.ts';

useDesktop();

async function play(page: WatchedPage): Promise<void> {
  xdotool('key', 'Return');
  await page.screen('playing');
  xdotool('key', 'Left');
  await page.until((view) => view.tick > 100 && view.recording.inputs.length > 0);
}

test('opens full screen, stays so on Esc, and remembers F11', async () => {
  const { app, page, dataDir } = await openOnDesktop(SHORT_GAME);
  await expect.poll(isFullScreen).toBe(true);
  await play(page);
  xdotool('key', 'Escape');
  await page.screen('paused');
  // Esc has been dealt with once play goes on.
  await play(page);
  expect(isFullScreen()).toBe(true);

  xdotool('key', 'F11');
  await expect.poll(isFullScreen).toBe(false);
  await app.stop();

  await play((await openOnDesktop(SHORT_GAME, dataDir)).page);
  expect(isFullScreen()).toBe(false);
  xdotool('key', 'F11');
  await expect.poll(isFullScreen).toBe(true);
});

test('closing the window stores the very last tick, ends the host and keeps full screen', async () => {
  // In Lines only the clock runs, so no autosave is under way as the window closes.
  const lines = ['--player', 'Оля', '--play', 'lines'];
  const dataDir = testFolder();
  await furnish(dataDir, ({ keep }) => keep('Оля', playedFor('lines', 0)));
  const { app, page } = await openOnDesktop(lines, dataDir);
  xdotool('key', 'Return');
  await expect.poll(isFullScreen).toBe(true);
  await page.until((view) => view.tick > 0);
  // The clock is read once a second, so only a save made on closing has the quarter of a second that follows.
  const shown = await page.read((view) => view.tick);
  await delay(250);
  xdotool('key', 'alt+F4');
  expect(await app.ended).toMatchObject({ code: 0, stderr: '' });

  const again = await openOnDesktop(lines, dataDir);
  expect(await again.page.read((view) => view.tick)).toBeGreaterThanOrEqual(shown + TICKS_PER_SECOND / 4);
  await expect.poll(isFullScreen).toBe(true);
});

test('a dead renderer gives way to a new window with the run kept', async () => {
  const { page, nextPage } = await openOnDesktop(SHORT_GAME);
  await play(page);
  page.crash();
  const fresh = await nextPage();
  await fresh.screen('launcher');
  await fresh.until(() => document.body.textContent.includes('Continue'));
  await expect.poll(isFullScreen).toBe(true);
});
