import { expect, test } from 'vitest';
import { openArcade } from '../support/arcade.ts';
import { openFurnished, PLAYER, playedFor, SMALL } from '../support/furnished.ts';
import { closedAfterTest } from '../support/scratch.ts';
import { button, endGame, exitGame, openGame, peek, screen, start, untilPlaying } from '../support/screens.ts';

const SETUP = { viewport: SMALL, still: true };

test('a newcomer’s first Start is the expected game, against the first rival, and teaches in play', async () => {
  const arcade = await closedAfterTest(openArcade({ ...SETUP, args: ['--player', PLAYER] }));
  const { page } = arcade;
  const firstGames = {
    checkers: 'english',
    tetris: 'marathon',
    billiards: 'eight-ball',
    lines: 'classic',
    race: 'cup',
  };
  for (const [game, mode] of Object.entries(firstGames)) {
    await openGame(page, game);
    expect(await page.locator('.modes [data-mode]').first().getAttribute('data-mode')).toBe('original');
    await start(page);
    await page.waitForSelector('.tip');
    expect((await peek(page)).recording.mode).toBe(mode);
    if (game === 'checkers' || game === 'billiards') {
      expect(await page.evaluate(() => window.igroteka.view.names)).toContain('Floppy');
    }
    await exitGame(page);
  }
  expect(arcade.errors).toEqual([]);
});

test('beating a rival offers the next, and a goal that was reached unlocks a look, which is kept', async () => {
  const arcade = await openFurnished(
    ({ keep }) => keep(PLAYER, playedFor('tetris', 300, 'marathon'), { ended: true }),
    SETUP,
  );
  let { page } = arcade;
  await openGame(page, 'tetris');
  await page.click('.next-rival');
  await page.keyboard.press('ArrowRight');
  await page.getByText('First comes Floppy').waitFor();
  await page.keyboard.press('ArrowLeft');
  await page.keyboard.press('Enter');
  await untilPlaying(page);
  await page.evaluate(() => window.igroteka.match.giveUp(1));
  await page.waitForSelector('.result.won .rival-word');
  await button(page, 'Next: Bruno').click();
  await untilPlaying(page);
  expect(await page.evaluate(() => window.igroteka.view.names)).toEqual([PLAYER, 'Bruno']);
  await exitGame(page);
  await openGame(page, 'tetris');
  await page.locator('.next-rival', { hasText: 'Bruno' }).waitFor();
  await page.keyboard.press('Escape');

  await button(page, 'Trophies').click();
  await page.waitForSelector('.shelves .trophy.won');
  const looks = () => page.locator('.looks button');
  await looks().last().click({ force: true });
  expect(await looks().first().getAttribute('aria-pressed')).toBe('true');
  await looks().nth(2).click();
  page = await arcade.restart();
  await page.focus('.card[data-game="tetris"] .card-face');
  await button(page, 'Trophies').click();
  expect(await looks().nth(2).getAttribute('aria-pressed')).toBe('true');
  expect(arcade.errors).toEqual([]);
});

test('a family cup goes through every game, survives a quit, and has a winner', async () => {
  const arcade = await openFurnished(({ keep }) => keep('Тато', playedFor('lines', 4), { ended: true }), SETUP);
  let { page } = arcade;
  await button(page, 'Family cup').click();
  await button(page, 'Start').click();
  const turns = [];
  for (let turn = 0; turn < 10; turn++) {
    await button(page, /plays$/).click();
    await page.waitForSelector('.key-bar');
    await untilPlaying(page);
    const [game, name] = await page.evaluate(() => [window.igroteka.view.entry.game.id, window.igroteka.view.names[0]]);
    turns.push(`${game} ${name}`);
    if (game === 'tetris' && name === PLAYER) await page.keyboard.press('Space');
    await endGame(page);
    await button(page, 'Standings').click();
    if (turn !== 2) continue;
    page = await arcade.restart();
    await button(page, 'Family cup').click();
  }
  await screen(page, 'family');
  expect(new Set(turns).size).toBe(10);
  await page.getByText(/the cup!$/).waitFor();
  const tetrisPoints = page.locator('.family-standings tbody tr', { hasText: PLAYER }).locator('td strong').nth(1);
  expect(await tetrisPoints.innerText()).toBe('2');
  expect(arcade.errors).toEqual([]);
});
