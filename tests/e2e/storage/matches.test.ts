import { expect, test } from 'vitest';
import { openFurnished, SMALL } from '../support/furnished.ts';
import { continueGame, endGame, openGame, start } from '../support/screens.ts';

test('a match that is left between two games goes on with its score and the colours swapped', async () => {
  const arcade = await openFurnished(async () => {}, { still: true, viewport: SMALL });
  const beginner = () => arcade.page.evaluate(() => window.igroteka.view.names[window.igroteka.view.status.toAct]);
  await openGame(arcade.page, 'checkers', 'Russian');
  await arcade.page.getByRole('spinbutton', { name: 'Match' }).press('ArrowRight');
  await start(arcade.page);
  expect(await beginner()).toBe('Оля');
  await endGame(arcade.page);
  await arcade.page.getByText('won 0, lost 1').waitFor();

  await arcade.kill();
  const page = await arcade.restart();
  await continueGame(page, 'checkers');
  await page.getByText('0 : 1').waitFor();
  await page.waitForFunction(() => window.igroteka.view.localSeats.join() === '1');
  await endGame(page);
  await page.getByText('wins the match').waitFor();
  expect(arcade.errors).toEqual([]);
});
