import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { race } from '#core/games/race/race.ts';
import { modeOf } from '#core/run/game.ts';
import { GAME_IDS, openFurnished, PLAYER, playedFor, SMALL } from '../support/furnished.ts';
import {
  button,
  continueGame,
  dropFile,
  endGame,
  exitGame,
  framesRequested,
  peek,
  screen,
  setFocus,
  tableRows,
  untilPlaying,
} from '../support/screens.ts';
import { listed } from '../support/short-game.ts';

async function showHistory(page, id) {
  await page.focus(`.card[data-game="${id}"] .card-face`);
  await button(page, 'Records').click();
  await page.getByRole('radio', { name: 'History' }).click();
}

test('a run of every game is watched, stepped, sought and taken over', async () => {
  const runs = Object.fromEntries(GAME_IDS.map((id) => [id, playedFor(id, 10)]));
  const arcade = await openFurnished(
    async ({ keep }) => {
      for (const id of GAME_IDS) await keep(PLAYER, runs[id], { ended: true });
    },
    { viewport: SMALL },
  );
  const { page } = arcade;
  const moment = () => page.evaluate(() => window.igroteka.view.tick + window.igroteka.view.inputCount);
  for (const id of GAME_IDS) {
    await showHistory(page, id);
    await page.click('.history-run');
    await screen(page, 'replay');
    for (let faster = 0; faster < 4; faster++) await page.keyboard.press('Equal');
    expect(await page.getByRole('spinbutton', { name: 'Speed' }).innerText()).toBe('8×');
    await page.waitForFunction(() => !window.igroteka.view.playing);
    expect((await peek(page)).status, id).toMatchObject({ phase: 'over', score: runs[id].status.score });

    await page.getByRole('slider').click();
    expect((await peek(page)).tick, id).toBe(600);
    const before = await moment();
    await page.keyboard.press('Period');
    const after = await moment();
    await page.keyboard.press('Comma');
    expect([after > before, (await moment()) < after], id).toEqual([true, true]);

    const { state } = await peek(page);
    await setFocus(page, false);
    await button(page, 'Take over').click();
    await screen(page, 'paused');
    expect(await peek(page), id).toMatchObject({ state, assisted: true });
    await setFocus(page, true);
    await exitGame(page);
  }
  // No move was made in them.
  await expect
    .poll(async () => (await listed(arcade, 'history')).filter(({ state }) => state === 'suspended'))
    .toEqual([]);
  expect(arcade.errors).toEqual([]);
});

test('a replay is exported, and a friend watches it and races its ghost without gaining a result', async () => {
  const finish = playedFor('race', 600);
  const mine = await openFurnished(({ keep }) => keep('Чемпіонка', finish));
  await mine.page.focus('.card[data-game="race"] .card-face');
  await button(mine.page, 'Records').click();
  await tableRows(mine.page);
  const result = await mine.page.innerText('.score-table strong');
  await mine.page.click('.score-table button');
  const path = await mine.saveFile(() => button(mine.page, 'Export').click());

  const friend = await openFurnished(async () => {});
  const { page } = friend;
  await dropFile(page, 'edited.igreplay', JSON.stringify({ ...JSON.parse(readFileSync(path, 'utf8')), score: 1 }));
  await page.getByText('claims a score of 1').waitFor();
  await page.keyboard.press('Enter');
  await friend.chooseFile(path, () => button(page, 'Open a file').click());
  await screen(page, 'replay');
  expect(await page.innerText('h1')).toContain('Чемпіонка');
  const shown = await page.innerText('h1 small');
  expect(shown.split(' · ')[1], 'the result, before it is played').toBe(result);
  await button(page, 'Race this ghost').click();
  await untilPlaying(page);
  await page.keyboard.press('ArrowLeft');
  await exitGame(page);
  await page.waitForSelector('.card[data-game="race"] > .button');
  await page.reload();
  await continueGame(page, 'race');
  expect(await page.evaluate(() => window.igroteka.view.ghost.name)).toBe('Чемпіонка');
  expect(await peek(page)).toMatchObject({ assisted: true, recording: { seed: finish.recording.seed } });
  await endGame(page);
  await button(page, 'Watch').click();
  await screen(page, 'replay');
  await page.keyboard.press('Escape');
  await screen(page, 'result');
  await page.waitForSelector('.playfield canvas');
  expect(await listed(friend, 'scores')).toEqual([]);
  expect([...mine.errors, ...friend.errors]).toEqual([]);
});

test('History shows the score of a race with a friend only to the one whom it is for', async () => {
  const options = { ...modeOf(race, 'cup').defaults, secondCar: 'bison' };
  const run = playedFor('race', 3600, 'cup', { options });
  const { page } = await openFurnished(async ({ keep }) => {
    for (const seat of [0, 1]) await keep(PLAYER, run, { series: {}, friend: { name: 'Zoe', seat } });
  });
  await showHistory(page, 'race');
  await expect.poll(() => page.locator('.history-run strong').allInnerTexts()).toEqual([`${run.status.score}`, '']);
});

test('back from a replay is the row of History that it was opened from', async () => {
  const run = playedFor('lines', 4);
  const { page } = await openFurnished(
    async ({ keep }) => {
      for (let count = 0; count < 53; count++) await keep(PLAYER, run, { ended: true });
    },
    { viewport: SMALL },
  );
  await showHistory(page, 'lines');
  await button(page, 'Older').click();
  await expect.poll(() => page.locator('.history-run').count()).toBe(3);
  await page.locator('.history-run').nth(1).click();
  await screen(page, 'replay');
  await page.keyboard.press('Escape');
  await page.waitForSelector('.history li:nth-child(2):nth-last-child(2) :focus');
});

test('everything is backed up and restored from Settings', async () => {
  const arcade = await openFurnished(({ keep }) => keep(PLAYER, playedFor('lines', 6)));
  const { page } = arcade;
  const dataPage = async () => {
    await button(page, 'Settings').click();
    await page.getByRole('radio', { name: 'Your data' }).click();
  };
  await dataPage();
  const path = await arcade.saveFile(() => button(page, 'Back up').click());
  await page.keyboard.press('Escape');
  await page.click('.card[data-game="lines"] > .button');
  await screen(page, 'playing');
  await endGame(page);
  await page.keyboard.press('Escape');
  await expect.poll(() => page.locator('.card > .button').count()).toBe(0);

  await dataPage();
  await arcade.chooseFile(path, () => button(page, 'Restore a file').click());
  await page.click('.dialog .button.danger');
  await page.getByRole('heading', { name: 'Restored' }).waitFor();
  await page.waitForSelector('.card[data-game="lines"] > .button');
  expect(await listed(arcade, 'history')).toMatchObject([{ state: 'suspended' }]);
});

test('the focused card plays itself, a minute of idleness shows the games, and neither stores anything', async () => {
  const arcade = await openFurnished(async () => {}, {
    lively: true,
    viewport: SMALL,
    beforeLoad: (page) => page.clock.install(),
  });
  const { page } = arcade;
  const showing = (purpose, id) =>
    expect
      .poll(() =>
        page.evaluate(() => {
          const { view } = window.igroteka;
          return view?.playing && `${view.purpose} ${view.entry.game.id}`;
        }),
      )
      .toBe(`${purpose} ${id}`);
  await showing('card', 'checkers');
  await page.keyboard.press('ArrowRight');
  await showing('card', 'tetris');
  await setFocus(page, false);
  await page.waitForSelector('.card-live', { state: 'detached' });
  await page.clock.fastForward('02:00');
  expect([await framesRequested(page, 200), await page.getAttribute('body', 'data-screen')]).toEqual([0, 'launcher']);

  await setFocus(page, true);
  await showing('card', 'tetris');
  await page.clock.fastForward('01:00');
  await showing('demo', 'tetris');
  while ((await page.getAttribute('body', 'data-screen')) === 'attract') await page.clock.fastForward('00:20');
  await page.clock.fastForward('02:00');
  expect([await framesRequested(page, 200), await page.getAttribute('body', 'data-screen')]).toEqual([0, 'launcher']);
  expect(await listed(arcade, 'history')).toEqual([]);

  await page.keyboard.press('ArrowRight');
  await showing('card', 'billiards');
  await page.clock.fastForward('01:00');
  await showing('demo', 'billiards');
  await page.clock.fastForward('00:20');
  await showing('demo', 'lines');
  await page.keyboard.press('KeyK');
  await screen(page, 'playing');
  expect((await peek(page)).recording).toMatchObject({ game: 'lines', inputs: [] });
  expect(arcade.errors).toEqual([]);
});
