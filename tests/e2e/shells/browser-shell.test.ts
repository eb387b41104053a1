import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { type ArcadeOptions, openArcadeWith } from '../support/arcade.ts';
import { browserDriver } from '../support/browser-driver.ts';
import { ADDRESS, startIgroteka } from '../support/processes.ts';
import { closedAfterTest, stoppedAfterTest, testFolder } from '../support/scratch.ts';
import { button, screen, untilPlaying } from '../support/screens.ts';
import { endShortGame, listed, playABit, SHORT_GAME, tickOf } from '../support/short-game.ts';

const open = (options: ArcadeOptions = { args: SHORT_GAME }) => closedAfterTest(openArcadeWith(browserDriver, options));

test('the very last tick is stored when the host is told to stop', async () => {
  const arcade = await open();
  await playABit(arcade.page);
  expect(await arcade.session.host.stop()).toMatchObject({ stderr: '' });
  // Windows has no signal that a process can answer.
  if (process.platform === 'win32') return;
  await screen(arcade.page, 'paused');
  const tick = await tickOf(arcade.page);
  expect(existsSync(join(arcade.dataDir, 'browser-address.txt'))).toBe(false);
  await arcade.restart(SHORT_GAME);
  expect(await tickOf(arcade.page)).toBe(tick);
});

test('Exit ends the host and leaves no live page behind', async () => {
  const arcade = await open({ args: ['--player', 'Оля'] });
  await arcade.page.getByRole('button', { name: 'Exit' }).click();
  expect(await arcade.session.host.ended).toMatchObject({ code: 0, stderr: '' });
  await expect.poll(() => arcade.page.isClosed() || arcade.page.url() === 'about:blank').toBe(true);
});

test.runIf(process.platform === 'linux')('Open the folder asks the system, or else says where it is', async () => {
  const PATH = testFolder();
  const startHost = (args) => startIgroteka(args, { env: { ...process.env, PATH } });
  const driver = (options) => browserDriver(options, startHost);
  const { page, dataDir } = await closedAfterTest(openArcadeWith(driver, { args: ['--player', 'Оля'] }));
  await button(page, 'Settings').click();
  await page.getByRole('radio', { name: 'Your data' }).click();
  await button(page, /Open the folder/).click();
  await page.getByText(`It is ${dataDir}.`).waitFor();
  await page.keyboard.press('Enter');
  writeFileSync(join(PATH, 'xdg-open'), `#!/bin/sh\necho "$1" > "${PATH}/opened"`, { mode: 0o755 });
  await button(page, /Open the folder/).click();
  await expect.poll(() => readFileSync(join(PATH, 'opened'), 'utf8')).toBe(`${dataDir}\n`);
});

test('a second start hands its command line to the open window', async () => {
  const arcade = await open({ args: ['--player', 'Оля'] });
  const second = await arcade.cli(['--browser', ...SHORT_GAME]);
  expect(second).toMatchObject({ code: 0, stdout: expect.stringContaining(arcade.session.address) });
  await screen(arcade.page, 'paused');
});

test('a game finished while the host was dead is stored once it is back', async () => {
  const arcade = await open();
  await playABit(arcade.page);
  await arcade.session.host.stop('SIGKILL');
  await endShortGame(arcade.page);
  await arcade.page.getByText('Saving has stopped').waitFor();

  const again = stoppedAfterTest(startIgroteka(['--no-open', '--data-dir', arcade.dataDir]));
  await (await arcade.page.context().newPage()).goto(await again.printed(ADDRESS));
  await expect.poll(() => listed(arcade, 'scores')).toMatchObject([{ player: 'Оля', game: 'tetris' }]);
  await arcade.page.getByText('Saving has stopped').waitFor({ state: 'hidden' });
});

test('the display is kept awake in play only', async () => {
  // Headless Chromium has no display to hold, so the locks are counted instead.
  const beforeLoad = (page) =>
    page.addInitScript(() => {
      window.locks = [];
      navigator.wakeLock.request = async () => {
        const lock = { released: false, release: async () => (lock.released = true) };
        window.locks.push(lock);
        return lock;
      };
    });
  const { page } = await open({ args: SHORT_GAME, beforeLoad });
  const held = () => page.evaluate(() => window.locks.filter(({ released }) => !released).length);
  expect(await held()).toBe(0);
  await untilPlaying(page);
  await expect.poll(held).toBe(1);
  await page.keyboard.press('Escape');
  await expect.poll(held).toBe(0);
});

test('in a browser that wants a gesture, the first key brings full screen', async () => {
  const { page } = await open({ args: SHORT_GAME, fullScreen: true });
  const isFullScreen = () => page.evaluate(() => document.fullscreenElement !== null);
  await untilPlaying(page);
  await expect.poll(isFullScreen).toBe(true);
  await page.keyboard.press('F11');
  await expect.poll(isFullScreen).toBe(false);
});

test('in a browser that wants a gesture, a first click on Open a file opens the dialog', async () => {
  const { page } = await open({ args: ['--player', 'Оля'], fullScreen: true });
  await Promise.all([page.waitForEvent('filechooser'), page.getByRole('button', { name: 'Open a file' }).click()]);
});
