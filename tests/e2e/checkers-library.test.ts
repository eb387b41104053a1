import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { moveText } from '#core/games/checkers/moves.ts';
import { RULE_SETS } from '#core/games/checkers/rule-sets.ts';
import { continuation } from '#core/games/checkers/tree/tree.ts';
import { atRest, clickSquares, expectReadable, press } from './checkers-player.ts';
import { openArcade } from './support/arcade.ts';
import { scriptedPads, tap } from './support/gamepad.ts';
import { closedAfterTest } from './support/scratch.ts';
import { button, dropFile, openGame, peek, screen, start } from './support/screens.ts';

const COLLECTION = `[White "Ann"] [Black "Bo"] 1. cd4 ba5 2. dc5 1/2-1/2
[White "Bo"] [Black "Cy"] 1. c3-d4 f6-g5 1-0
[Event "A shot"] [FEN "W:Wa1,b2,c3:Ba5,e5,h8"] 1. c3-b4 a5:c3 2. b2:d4:f6 *
[Event "No solution given"] [FEN "W:WKa1,e3:Bd4"] *`;

const open = (options) => closedAfterTest(openArcade({ args: ['--player', 'Оля'], still: true, ...options }));
const rows = (page) => expect.poll(() => page.locator('.library-players').allTextContents());

async function move(page, squares) {
  await page.waitForFunction(() => window.igroteka.model?.board.entry);
  await atRest(page);
  await clickSquares(page, squares);
}

test('a long file is read behind a dialog, which gives way to the import', async () => {
  const { page } = await open();
  await screen(page, 'launcher');
  await Promise.all([
    page.waitForFunction(() => document.querySelector('.dialog progress[aria-label="base.pdn"]')),
    dropFile(page, 'base.pdn', `${COLLECTION}\n`.repeat(50_000)),
  ]);
  await button(page, 'Import').waitFor();
  expect(await page.getByRole('progressbar').count()).toBe(0);
});

test('files are imported, searched, annotated, solved as a set, and all there after a kill', async () => {
  const arcade = await open({ beforeLoad: (page) => scriptedPads(page) });
  let { page } = arcade;
  await screen(page, 'launcher');
  await dropFile(page, 'czech.pdn', readFileSync('tests/samples/pdn/central-european-names.pdn'));
  await page.getByRole('spinbutton', { name: 'Encoding' }).focus();
  await tap(page, 'Left', 'Left');
  await page.getByText('Jiří Zkušební').waitFor();
  await expectReadable(page);
  await tap(page, 'A');
  await page.getByPlaceholder('Write a comment').fill('Kept.');
  await page.getByRole('button', { name: 'Back', exact: true }).click();
  await rows(page).toEqual(['Łucja PrzykładowaJiří Zkušební']);

  await dropFile(page, 'club.pdn', COLLECTION);
  await button(page, 'Import').click();
  await rows(page).toHaveLength(4);
  await expectReadable(page);
  await page.getByRole('textbox').fill('½-½');
  await rows(page).toEqual(['AnnBo']);
  await page.getByRole('textbox').fill('');
  await button(page, /^c3-d4 2 75%$/).click();
  await button(page, /^f6-g5/).click();
  await rows(page).toEqual(['BoCy']);

  await button(page, 'Solve: 0 of 2').click();
  await move(page, 'c3-d4');
  await page.getByText('That is not the author’s move').first().waitFor();
  await move(page, 'c3-b4');
  await page.getByText('Right. Keep going.').waitFor();
  await move(page, 'b2:f6');
  await button(page, 'Next').click();
  await page.getByText('Win against the computer.').waitFor();
  await button(page, 'Board').and(page.locator(':focus')).waitFor();
  await move(page, 'e3:c5');
  await button(page, 'Finish').click();
  await button(page, 'Solve: 2 of 2').waitFor();

  await arcade.kill();
  page = await arcade.restart();
  await openGame(page, 'checkers');
  await button(page, 'Game library').click();
  await rows(page).toHaveLength(5);
  await page.getByRole('textbox').fill('jiri');
  await rows(page).toHaveLength(1);
  await button(page, 'More').click();
  const exported = await arcade.saveFile(() => button(page, 'Export 1 game').click());
  expect(readFileSync(exported, 'utf8')).toMatch(/Łucja.*\{Kept\.\}/s);
  expect(arcade.errors).toEqual([]);
});

test('a book of problems is listed by title, and a move that gives up the win is taken back at once', async () => {
  const { page, errors } = await open();
  const problem = (title) =>
    `[Event "${title}"] [White "White"] [Black "Red"] [GameType "21"] [FEN "W:W31,27,19:B17,12,5"] 0-1\n`;
  await screen(page, 'launcher');
  await dropFile(page, 'book.pdn', problem('First') + problem('Second'));
  await button(page, 'Import').click();
  await rows(page).toEqual(['First', 'Second']);
  await button(page, /^Solve/).click();
  await move(page, 'f2-g3');
  await page.getByText('That lets the win slip').first().waitFor();
  expect(errors).toEqual([]);
});

test('a round of puzzles moves the rating, and keeps the one that needed a hint for later', async () => {
  const arcade = await open();
  const { page } = arcade;
  await openGame(page, 'checkers', 'Puzzles');
  await page.locator('.setup').getByRole('radio', { name: 'Russian' }).click();
  await start(page);
  await press(page, 'KeyH');
  for (const { root } of (await peek(page)).state.drill.tasks) {
    const own = continuation(root).filter((_, ply) => ply % 2 === 0);
    for (const each of own) await move(page, moveText(RULE_SETS.russian, each.move));
    await page.locator('.checkers-task.solved .hud-button').click();
  }
  await screen(page, 'result');
  const [rating, solved, missed] = await page.locator('.dialog .puzzle-standing strong').allTextContents();
  expect([(await peek(page)).status.score, Number(rating) > 800, solved[0], missed]).toEqual([450, true, '4', '1']);
  await button(page, 'New puzzles').waitFor();
  expect(arcade.errors).toEqual([]);
});
