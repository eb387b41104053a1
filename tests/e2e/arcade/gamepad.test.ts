import { expect, test } from 'vitest';
import { openArcade } from '../support/arcade.ts';
import { everyGameWaiting, openFurnished } from '../support/furnished.ts';
import { scriptedPads, setPad, tap } from '../support/gamepad.ts';
import { closedAfterTest } from '../support/scratch.ts';
import { button, continueGame, exitGame, peek, screen, setFocus } from '../support/screens.ts';

test('by pad alone: a name, a game, its menu and its result, with prompts for the pad', async () => {
  const arcade = await closedAfterTest(openArcade({ locale: 'uk-UA', beforeLoad: scriptedPads }));
  const { page } = arcade;
  await page.waitForSelector('.text-input:focus');
  await tap(page, 'Y');
  await page.waitForSelector('.pad-keyboard');
  await tap(page, 'Down', 'A', 'Right', 'A', 'A', 'X', 'Left', 'A');
  expect(await page.inputValue('.text-input')).toBe('Аба');
  await tap(page, 'Up', 'A');
  await page.waitForSelector('.card-face:focus');

  await setPad(page, { axes: [0.15, 0, 0, 0] });
  expect(await page.locator('[data-game="checkers"] :focus').count()).toBe(1);
  await tap(page, 'Right', 'A');
  await screen(page, 'game');
  await tap(page, 'A');
  await page.waitForSelector('.introduction kbd.pad');
  await tap(page, 'A');
  await page.waitForSelector('.ready kbd.pad-A');
  await tap(page, 'A');
  await screen(page, 'playing');
  expect((await peek(page)).recording.inputs).toEqual([]);
  await tap(page, 'Up');
  expect((await peek(page)).status.score).toBe(10);
  expect(await page.evaluate(() => window.rumbles.length)).toBeGreaterThan(0);
  expect(await page.locator('.key-bar kbd:not(.pad)').count()).toBe(0);
  await page.keyboard.press('KeyQ');
  await page.waitForSelector('.key-bar kbd:not(.pad)');

  await setFocus(page, false);
  await screen(page, 'paused');
  await tap(page, 'A', 'Start');
  expect(await page.getAttribute('body', 'data-screen')).toBe('paused');
  await setFocus(page, true);
  await tap(page, 'Down', 'Down', 'Down', 'A');
  await page.waitForSelector('.dialog.narrow');
  await tap(page, 'A');
  await screen(page, 'result');
  await tap(page, 'B');
  await screen(page, 'launcher');
  expect(arcade.errors).toEqual([]);
});

test('stick and D-pad steer a car, a button is rebound, and unplugging pauses', async () => {
  const arcade = await openFurnished(everyGameWaiting, { beforeLoad: scriptedPads });
  const { page } = arcade;
  await continueGame(page, 'race');
  const { inputs } = (await peek(page)).recording;
  await setPad(page, { axes: [-0.9, 0, 0, 0] });
  await setPad(page, { axes: [0, 0, 0, 0] });
  await tap(page, 'Right');
  expect((await peek(page)).recording.inputs.length).toBeGreaterThanOrEqual(inputs.length + 2);
  await exitGame(page);

  await continueGame(page, 'tetris');
  await tap(page, 'Start');
  await button(page, 'Settings').click();
  await tap(page, 'Down');
  await page.getByTitle('Drop: Gamepad 1', { exact: true }).focus();
  await tap(page, 'A');
  await page.getByText('Press the new button').waitFor();
  await tap(page, 'LT');
  await page.waitForSelector('.binding:focus .pad-LT');
  await tap(page, 'B', 'Start', 'A');
  await screen(page, 'playing');
  const { score } = (await peek(page)).status;
  await tap(page, 'LT');
  expect((await peek(page)).status.score).toBeGreaterThan(score);
  await setPad(page, { unplug: true });
  await screen(page, 'paused');
  expect(arcade.errors).toEqual([]);
});
