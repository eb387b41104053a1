import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { dailySeed } from '#core/daily.ts';
import { openFurnished, PLAYER, playedFor } from '../support/furnished.ts';
import { scoreInLines } from '../support/score-in-lines.ts';
import {
  button,
  continueGame,
  endGame,
  exitGame,
  openGame,
  peek,
  screen,
  start,
  tableRows,
  untilPlaying,
} from '../support/screens.ts';
import { listed } from '../support/short-game.ts';

const QUIET = { still: true };

test('a game that is taken over waits beside the real one, and each player loads their own save', async () => {
  const own = playedFor('lines', 6);
  const arcade = await openFurnished(async ({ client, keep }) => {
    await client.ask('saveGame', { runId: await keep(PLAYER, own), overwrite: false });
    const others = await keep('Ігор', playedFor('lines', 10, 'original', { seed: 9 }));
    await client.ask('saveGame', { runId: others, overwrite: false });
  }, QUIET);
  const { page } = arcade;
  await page.click('.player-chip');
  await button(page, 'New player').click();
  await page.keyboard.insertText('ігор');
  await page.keyboard.press('Enter');
  await page.getByText('There is already a player called Ігор.').waitFor();
  for (let count = 0; count < 2; count++) await page.keyboard.press('Escape');

  await openGame(page, 'lines');
  await page.keyboard.press('KeyO');
  await screen(page, 'playing');
  expect(await peek(page)).toMatchObject({ assisted: false, recording: { inputs: own.recording.inputs } });
  await exitGame(page);

  async function takeOver() {
    await button(page, 'Records').click();
    await page.getByRole('radio', { name: 'History' }).click();
    await page.click('.history-run');
    await button(page, 'Take over').click();
    await screen(page, 'playing');
  }
  await takeOver();
  await page.getByText('Your waiting game with the same start now counts as assisted too.').waitFor();
  await exitGame(page);
  await expect.poll(() => listed(arcade, 'history')).toHaveLength(2);
  await takeOver();
  await scoreInLines(page);
  await exitGame(page);
  await continueGame(page, 'lines');
  expect(await peek(page)).toMatchObject({ assisted: true, recording: { inputs: own.recording.inputs } });

  await exitGame(page);
  await openGame(page, 'lines');
  await expect.poll(() => page.locator('.waiting-game img').count()).toBe(2);
  await button(page, 'Discard').last().click();
  await page.click('.dialog .button.danger');
  await expect.poll(() => page.locator('.waiting-game').count()).toBe(1);
  await start(page);
  await endGame(page);
  await button(page, 'Load').click();
  await screen(page, 'playing');
  expect(arcade.errors).toEqual([]);
});

test('a game outlives its database, Records opens on its table, and a restore can be undone', async () => {
  const arcade = await openFurnished(({ keep }) => keep(PLAYER, playedFor('lines', 4, 'classic')), QUIET);
  const { page } = arcade;
  await continueGame(page, 'lines');
  await scoreInLines(page);
  // Windows lets nobody delete an open file.
  if (process.platform !== 'win32') {
    rmSync(join(arcade.dataDir, 'igroteka.db'));
    await page.keyboard.press('Escape');
    await page.getByText('Your data file was missing, and has been rebuilt').waitFor();
    await page.keyboard.press('Enter');
    await untilPlaying(page);
  }
  const { score } = (await peek(page)).status;
  await endGame(page);
  await page.keyboard.press('Escape');
  await button(page, 'Records').click();
  expect(await tableRows(page)).toEqual([expect.stringContaining(String(score))]);
  await page.keyboard.press('Escape');

  await button(page, 'Settings').click();
  await page.getByRole('radio', { name: 'Your data' }).click();
  await button(page, 'Restore').last().click();
  await page.click('.dialog .button.danger');
  await page.getByRole('heading', { name: 'Restored' }).waitFor();
  expect(await listed(arcade, 'scores')).toEqual([]);
  await Promise.all([page.waitForEvent('load'), button(page, 'Undo').click()]);
  expect(await listed(arcade, 'scores')).toMatchObject([{ score }]);
  expect(arcade.errors).toEqual([]);
});

test('the Daily page follows midnight, and a hint stays with the next try at a challenge or a puzzle', async () => {
  const beforeLoad = (page) => page.clock.setFixedTime(new Date(2026, 2, 1, 23, 59));
  const { page, errors } = await openFurnished(async () => {}, { ...QUIET, beforeLoad });
  await button(page, 'Daily challenge').click();
  await page.getByText('March 1, 2026').waitFor();
  await page.clock.setFixedTime(new Date(2026, 2, 2, 0, 1));
  await page.getByText('March 2, 2026').waitFor();
  await page.click('.challenge[data-game="lines"] .button');
  await untilPlaying(page);
  expect((await peek(page)).recording.seed).toBe(dailySeed('lines', '2026-03-02'));

  async function expectHintToStay(againKey) {
    expect((await peek(page)).assisted).toBe(false);
    await page.keyboard.press('KeyH');
    await page.waitForFunction(() => window.igroteka.view.assisted);
    await page.keyboard.press(againKey);
    await page.getByText('You had help with this one before').waitFor();
    expect((await peek(page)).assisted).toBe(true);
  }
  await expectHintToStay('KeyN');
  await exitGame(page);
  await openGame(page, 'lines', 'Puzzles');
  await start(page);
  await expectHintToStay('KeyR');
  expect(errors).toEqual([]);
});
