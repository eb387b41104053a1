import { expect, test } from 'vitest';
import { openArcade } from '../support/arcade.ts';
import { openFurnished, PLAYER, playedFor } from '../support/furnished.ts';
import { scoreInLines } from '../support/score-in-lines.ts';
import { closedAfterTest } from '../support/scratch.ts';
import { button, endGame, exitGame, openGame, peek, screen, tableRows, untilPlaying } from '../support/screens.ts';
import { listed } from '../support/short-game.ts';

async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

test('by keyboard alone: a name in the system’s language, a first game, its record, and two presses to play again', async () => {
  const arcade = await closedAfterTest(openArcade({ locale: 'uk-UA' }));
  let { page } = arcade;
  await page.getByRole('dialog', { name: 'Вітаємо! Як вас звати?' }).waitFor();
  await press(page, 'Escape', 'Enter');
  await page.waitForSelector('small.bad');
  await page.keyboard.type('Ґ'.repeat(21));
  await press(page, 'Enter');
  expect(await page.locator('small.bad').innerText()).toContain('20');
  await press(page, 'ControlOrMeta+a');
  await page.keyboard.type('Ярослава');
  await press(page, 'Enter');
  await page.locator('.player-chip', { hasText: 'Ярослава' }).waitFor();
  await page.waitForSelector('.card-face:focus');

  await press(page, 'ArrowRight', 'Enter');
  await page.getByRole('spinbutton').waitFor();
  await press(page, 'ArrowUp');
  await page.getByRole('spinbutton').focus();
  await press(page, 'ArrowRight', 'ArrowRight', 'Enter');
  await screen(page, 'paused');
  await press(page, 'Space');
  await screen(page, 'playing');
  expect((await peek(page)).status.score).toBe(0);
  await press(page, 'Space', 'Escape', 'ArrowDown', 'ArrowDown', 'ArrowDown', 'Enter');
  await page.waitForSelector('.dialog.narrow');
  await press(page, 'Enter');
  await screen(page, 'result');
  expect(await page.locator('.score-table [aria-current]').innerText()).toMatch(/Ярослава\s+10\s+.*2\d{3}/);

  page = await arcade.restart();
  await screen(page, 'launcher');
  expect(await page.getByRole('dialog').count()).toBe(0);
  expect(await page.innerText('.card[data-game="tetris"] .card-best strong')).toBe('10');
  await press(page, 'ArrowRight', 'Enter', 'Enter');
  await screen(page, 'paused');
  expect((await peek(page)).recording).toMatchObject({ game: 'tetris', mode: 'original', options: { level: 3 } });
  expect(arcade.errors).toEqual([]);
});

test('arrows enter a mode’s options at the first, and Up from its buttons stays with them', async () => {
  const { page } = await closedAfterTest(openArcade({ args: ['--player', PLAYER] }));
  await openGame(page, 'tetris');
  await page.waitForSelector('.setup[data-loaded]');
  await press(page, 'ArrowRight');
  await page.waitForSelector('.setup-options :focus');
  await button(page, 'How to play').focus();
  await press(page, 'ArrowUp');
  await page.waitForSelector('.setup-options :focus');
});

test('by mouse alone: a name, picked letter by letter', async () => {
  const { page } = await closedAfterTest(openArcade());
  for (const name of ['Letters', 'A', 'n', 'n']) await button(page, name).click();
  await page.click('.dialog [data-default]');
  await page.locator('.player-chip', { hasText: 'Ann' }).waitFor();
});

test('players are added, renamed, switched and deleted, each with their own settings and waiting games', async () => {
  const arcade = await openFurnished(({ keep }) => keep(PLAYER, playedFor('lines', 6)));
  let { page } = arcade;
  const continues = () => page.locator('.card > .button').count();
  const choose = async (name) => {
    await page.click('.player-chip');
    await page.locator('.player-list .button.grow', { hasText: name }).click();
    await page.waitForSelector('.veil', { state: 'detached' });
  };
  expect(await continues()).toBe(1);
  await page.click('.player-chip');
  await button(page, 'New player').click();
  await page.keyboard.type('<b>x</b>\n');
  await page.locator('.player-chip', { hasText: '<b>x</b>' }).waitFor();
  expect([await continues(), await page.locator('b').count()]).toEqual([0, 0]);

  await button(page, 'Settings').click();
  await page.getByRole('radio', { name: '120%' }).click();
  await page.getByRole('slider', { name: 'Music volume' }).press('ArrowLeft');
  await page.getByRole('radio', { name: 'Русский' }).click();
  await page.keyboard.press('Escape');
  await choose(PLAYER);
  expect([await continues(), await page.getAttribute('html', 'lang')]).toEqual([1, 'en']);
  await choose('<b>x</b>');

  page = await arcade.restart();
  await button(page, 'Настройки').click();
  expect(await page.getByRole('slider').evaluateAll((all) => all.map((each) => each.ariaValueText))).toEqual([
    '80%',
    '45%',
  ]);
  expect(await page.evaluate(() => Number.parseFloat(getComputedStyle(document.documentElement).fontSize))).toBeCloseTo(
    19.2,
  );
  await page.keyboard.press('Escape');
  await page.click('.player-chip');
  await page.click('.dialog .primary');
  await page.keyboard.type('Гость 2\n');
  await page.locator('.player-chip', { hasText: 'Гость 2' }).waitFor();
  expect(await page.getAttribute('html', 'lang'), 'a new player starts in the language in use').toBe('ru');
  await choose(PLAYER);
  await page.click('.player-chip');
  await button(page, 'Delete player: Гость 2').click();
  await button(page, 'Delete').click();
  await expect.poll(() => page.locator('.player-list li').count()).toBe(2);
  await page.keyboard.press('Escape');

  await page.click('.player-chip');
  await button(page, `Rename: ${PLAYER}`).click();
  await page.fill('.text-input', '<B>X</B>');
  await page.keyboard.press('Enter');
  await page.getByText('There is already a player').waitFor();
  await page.fill('.text-input', 'ليلى');
  await page.keyboard.press('Enter');
  await button(page, 'Delete player: <b>x</b>').click();
  await page.keyboard.press('Enter');
  await button(page, 'Delete player: <b>x</b>').click();
  await button(page, 'Delete').click();
  await expect.poll(() => page.locator('.player-list li').allInnerTexts()).toEqual([expect.stringContaining('ليلى')]);
  expect(await listed(arcade, 'history')).toMatchObject([{ player: 'ليلى', state: 'suspended' }]);
  expect(arcade.errors).toEqual([]);
});

test('names stay text in the tables, and a key is rebound, swapped and reset', async () => {
  const names = ['<img src=x>', '=1+1', "'); --", '"]', '👩‍👩‍👧‍👦', 'Ш'.repeat(20)];
  const arcade = await openFurnished(async ({ keep }) => {
    for (const name of names) await keep(name, playedFor('tetris', 5), { ended: true });
    await keep(PLAYER, playedFor('tetris', 2));
  });
  const { page } = arcade;
  await page.focus('.card[data-game="tetris"] .card-face');
  await button(page, 'Records').click();
  expect((await tableRows(page)).map((row) => row.split('\n')[1])).toEqual(names);
  await page.keyboard.press('Escape');

  await page.click('.card[data-game="tetris"] > .button');
  await screen(page, 'playing');
  await page.keyboard.press('Escape');
  await button(page, 'Settings').click();
  await page.getByRole('radio', { name: 'Controls' }).click();
  const slot = (label) => page.getByTitle(`${label}: Keyboard 1`, { exact: true });
  await slot('Drop').click();
  await page.keyboard.press('KeyZ');
  await page.getByText('Z is bound to').waitFor();
  await page.keyboard.press('Enter');
  await expect
    .poll(() => Promise.all([slot('Drop').innerText(), slot('Turn left').innerText()]))
    .toEqual(['Z', 'Space']);
  await page.keyboard.press('Escape');
  await untilPlaying(page);
  const { score } = (await peek(page)).status;
  await page.keyboard.press('KeyZ');
  expect((await peek(page)).status.score).toBe(score + 10);
  expect(await page.innerText('.key-bar')).toMatch(/Z\s+Drop/);

  await page.keyboard.press('Escape');
  await button(page, 'Settings').click();
  await page.getByRole('radio', { name: 'Controls' }).click();
  await button(page, 'Reset this game’s controls').click();
  expect(await slot('Drop').innerText()).toBe('Space');
  await page.keyboard.press('Escape');
  await exitGame(page);
  expect(arcade.errors).toEqual([]);
});

test('the daily challenge is the same for everyone, ranks, and builds a streak', async () => {
  const arcade = await openFurnished(({ keep }) => keep(PLAYER, playedFor('lines', 4, 'classic')));
  const seeds = [];
  for (const name of [PLAYER, 'Друг']) {
    const page = name === PLAYER ? arcade.page : await arcade.restart(['--player', name]);
    await button(page, 'Daily challenge').click();
    expect(await page.locator('.challenge').evaluateAll((all) => all.map((each) => each.dataset.game))).toEqual([
      'checkers',
      'tetris',
      'billiards',
      'lines',
      'race',
    ]);
    await page.getByText('No streak yet').waitFor();
    await page.click('.challenge[data-game="lines"] .button');
    await untilPlaying(page);
    const { recording, assisted } = await peek(page);
    seeds.push([recording.seed, assisted]);
    await scoreInLines(page);
    // It waits beside an ordinary game of its mode, and hides neither that nor itself.
    await exitGame(page);
    await openGame(page, 'lines', 'Classic');
    expect(await page.innerText('.setup [data-default]')).toBe(name === PLAYER ? 'Continue' : 'Start');
    await page.keyboard.press('Escape');
    await button(page, 'Daily challenge').click();
    await button(page, 'Continue').click();
    await untilPlaying(page);
    await endGame(page);
    await page.waitForSelector('.score-table [aria-current]');
    await page.keyboard.press('Escape');
    await button(page, 'Daily challenge').click();
    await page.getByText('1 day in a row').waitFor();
    expect(await page.locator('.days [aria-current] i').count()).toBe(1);
  }
  expect(seeds[1]).toEqual([seeds[0][0], false]);
  expect(arcade.errors).toEqual([]);
});
