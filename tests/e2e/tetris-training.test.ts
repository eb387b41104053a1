import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { positionOf } from '#core/games/tetris/deal.ts';
import { formatFumen, parseFumen } from '#core/games/tetris/fumen.ts';
import { INSTANT_SOFT_DROP, STANDARD_HANDLING } from '#core/games/tetris/options.ts';
import { cellsOf } from '#core/games/tetris/pieces.ts';
import { playWithBots } from '#tests/support/games/tetris.ts';
import { openFurnished, PLAYER, playedFor, SMALL } from './support/furnished.ts';
import { scriptedPads, tap as tapPad } from './support/gamepad.ts';
import { button, continueGame, endGame, openGame, peek, screen, start, untilPlaying } from './support/screens.ts';
import { makeMove, placePiece, solveDrill, stateOf, tap, wellOf } from './tetris-player.ts';

const QUICK = { ...STANDARD_HANDLING, dasMs: 300, arrMs: 0, softDrop: INSTANT_SOFT_DROP };
const PLAIN = { viewport: SMALL, still: true };

async function withQuickHandling({ client }, name = PLAYER) {
  const value = { handling: QUICK, secondHandling: STANDARD_HANDLING };
  await client.ask('setSetting', { playerId: await client.player(name), key: 'preferences.tetris', value });
}

function modelOf(page: Page) {
  return page.evaluate(() => JSON.parse(JSON.stringify(window.igroteka.model)));
}

test('a well is painted by mouse, keys and pad, kept under a name, retried, and traded as a fumen code', async () => {
  const arcade = await openFurnished(() => {}, { ...PLAIN, beforeLoad: (fresh) => scriptedPads(fresh) });
  let { page } = arcade;
  const position = async () => positionOf(await wellOf(page));
  const paste = async (text: string) => {
    await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
    await button(page, 'Paste').click();
  };
  await openGame(page, 'tetris', 'Practice');
  await start(page);
  await tap(page, 'KeyE');
  const well = page.locator('.tetris-painted:focus canvas');
  await well.waitFor();
  await tap(page, 'Home', 'PageDown', 'ArrowUp', 'ArrowLeft', 'Space');
  await tapPad(page, 'RB', 'Left', 'A');
  const { layout } = await modelOf(page);
  await well.click({
    position: { x: layout.origins[0].x + 9.5 * layout.cell, y: layout.origins[0].y + 18.5 * layout.cell },
  });
  await button(page, 'Empty the queue').click();
  await tap(page, 'KeyS', 'KeyT');
  await button(page, 'Add Z').click();
  const painted = { field: ['..OI.....O', 'XXXX.XXXXX'], queue: 'STZ', hold: '' };

  for (const [text, cause] of [
    ['hello', 'holds no fumen code'],
    [formatFumen(painted).slice(0, -3), 'damaged or cut short'],
  ]) {
    await paste(text);
    await page.getByText(cause).waitFor();
    await button(page, 'OK').click();
  }
  await button(page, 'Copy').click();
  await expect
    .poll(async () => parseFumen(await page.evaluate(() => navigator.clipboard.readText())))
    .toEqual({ ok: true, value: [painted] });
  await button(page, 'Save under a name').click();
  await page.getByRole('textbox', { name: 'Name' }).fill('Мій <b>стек</b>');
  await button(page, 'Save').click();
  await button(page, 'Play').click();
  await screen(page, 'playing');
  const first = await position();
  expect(first).toMatchObject({ field: painted.field, queue: expect.stringMatching(/^STZ/) });
  await tap(page, 'Space', 'Space', 'KeyR');
  expect(await position()).toEqual(first);

  await button(page, /Edit the well/).click();
  await paste(`https://example.org/?${formatFumen({ field: ['XXXXXX....'], queue: 'O', hold: 'I' })}`);
  await page.getByRole('img', { name: 'Queue: O', exact: true }).waitFor();
  await tap(page, 'Escape');
  await screen(page, 'playing');
  await tap(page, 'KeyH');
  await page.getByText('Perfect clear in 1').waitFor();
  await endGame(page);

  page = await arcade.restart();
  await openGame(page, 'tetris', 'Practice');
  await page.getByRole('spinbutton', { name: 'Set-up' }).press('ArrowRight');
  await page.getByText('Мій <b>стек</b>').waitFor();
  await start(page);
  expect((await position()).field).toEqual(painted.field);
  expect(arcade.errors).toEqual([]);
});

test('a drill keeps its success rate, a missed one returns, and an opener’s guide fades', async () => {
  const arcade = await openFurnished(withQuickHandling, PLAIN);
  let { page } = arcade;
  const goOn = async (name: string | RegExp) => {
    await screen(page, 'result');
    await button(page, name).click();
    await untilPlaying(page);
    return (await stateOf(page)).rules.drillId;
  };
  await openGame(page, 'tetris', 'Drills');
  await start(page);
  await tap(page, 'Space');
  await page.getByRole('heading', { name: 'Not this time' }).waitFor();
  const order = [await goOn('Play again')];
  for (let count = 0; count < 3; count++) {
    await solveDrill(page);
    order.push(await goOn('Next'));
  }
  expect(order).toEqual(['double-1', 'double-2', 'double-3', 'double-1']);
  await tap(page, 'KeyH');
  await page.getByText('Lower the T, then turn it').waitFor();
  await solveDrill(page);
  await page.getByRole('heading', { name: 'Solved!' }).waitFor();

  page = await arcade.restart();
  await openGame(page, 'tetris', 'Drills');
  await page.getByText('33% of 3 tries').waitFor();
  await page.getByRole('radio', { name: 'Openers' }).click();
  await start(page);
  expect((await modelOf(page)).guide).toBe(1);
  await solveDrill(page);
  await goOn('Play again');
  expect((await modelOf(page)).guide).toBeCloseTo(2 / 3);
  expect(arcade.errors).toEqual([]);
});

test('the review finds a thrown piece, and takes the bot’s move as its solution', async () => {
  const arcade = await openFurnished(async (folder) => {
    const runner = playedFor('tetris', 8, 'sprint');
    for (let piece = 0; piece < 4; piece++) runner.act([0, 'drop']);
    await withQuickHandling(folder);
    await folder.keep(PLAYER, runner);
  }, PLAIN);
  const { page } = arcade;
  await continueGame(page, 'tetris');
  await endGame(page);
  await button(page, 'Review').click();
  await page.getByRole('radio', { name: 'Mistake 1', checked: true }).waitFor();
  const { hint, played } = await modelOf(page);
  expect(cellsOf(hint.move.piece)).not.toEqual(cellsOf(played));
  const piece = await page.getByRole('slider').getAttribute('aria-valuenow');

  await button(page, 'Try again').click();
  await page.getByText('find the best place').waitFor();
  expect((await modelOf(page)).hint).toBeUndefined();
  await tap(page, 'Space');
  await page.getByText('The bot has a better move').waitFor();

  await button(page, 'Play on in Practice').click();
  await untilPlaying(page);
  const keys = await makeMove(page, hint.move);
  await tap(page, 'Escape');
  await button(page, 'Back to the review').click();
  await page.getByText(`Piece ${piece} of`).waitFor();
  await page.getByRole('radio', { name: 'Mistake 1' }).waitFor();
  await button(page, 'Try again').click();
  await page.getByText('find the best place').waitFor();
  await tap(page, ...keys);
  await page.getByText('Solved: as good as the bot').waitFor();
  expect(arcade.errors).toEqual([]);
});

test('the scenery moves on with the level, and a direction held through the countdown starts charged', async () => {
  const arcade = await openFurnished(
    async (folder) => {
      await withQuickHandling(folder);
      const runner = playedFor('tetris', 0, 'marathon', { options: { level: 2, handling: QUICK } });
      playWithBots(runner, [{ strength: 2 }], () => runner.state.wells[0].tally.rows >= 8);
      await folder.keep(PLAYER, runner);
    },
    { viewport: SMALL },
  );
  const { page } = arcade;
  await continueGame(page, 'tetris');
  await page.waitForSelector('.tetris-scenery canvas[data-scene="0"]');
  expect(await page.locator('.stat').allInnerTexts()).not.toContainEqual(expect.stringMatching(/attack/i));
  while ((await wellOf(page)).level < 3) await placePiece(page);
  await page.waitForSelector('.tetris-scenery canvas[data-scene="1"]:only-child');

  await tap(page, 'Escape');
  await screen(page, 'paused');
  await tap(page, 'Enter');
  await page.keyboard.down('ArrowLeft');
  await screen(page, 'playing');
  const [[pressedAt, press], charge] = (await peek(page)).recording.inputs.slice(-2);
  expect([press, charge]).toEqual([
    [0, 'left'],
    [pressedAt, [0, 'charge']],
  ]);
  expect(arcade.errors).toEqual([]);
});

test('a named second player brings their own handling to Versus', async () => {
  const { page } = await openFurnished((folder) => withQuickHandling(folder, 'Ігор'), PLAIN);
  await openGame(page, 'tetris', 'Versus');
  for (let step = 0; step < 2; step++) await page.getByRole('spinbutton', { name: 'Opponent' }).press('ArrowLeft');
  await button(page, 'More options').click();
  await page.getByRole('spinbutton', { name: 'Handicap' }).press('ArrowLeft');
  await page.getByRole('spinbutton', { name: 'Second player' }).press('ArrowRight');
  await start(page);
  expect((await stateOf(page)).wells).toMatchObject([
    { handling: STANDARD_HANDLING, handicap: 1 },
    { handling: QUICK, handicap: 0 },
  ]);
});
