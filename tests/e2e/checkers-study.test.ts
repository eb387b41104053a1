import { expect, test } from 'vitest';
import { moveText } from '#core/games/checkers/moves.ts';
import { RULE_SETS } from '#core/games/checkers/rule-sets.ts';
import { continuation } from '#core/games/checkers/tree/tree.ts';
import {
  arrows,
  atRest,
  clickSquares,
  currentMove,
  drag,
  expectReadable,
  listedMoves,
  pointOf,
  press,
  statusText,
} from './checkers-player.ts';
import { openArcade } from './support/arcade.ts';
import { closedAfterTest } from './support/scratch.ts';
import { button, openGame, peek, screen, start, untilPlaying } from './support/screens.ts';

const open = () => closedAfterTest(openArcade({ args: ['--player', 'Оля'], still: true }));

async function openStudy(page, mode) {
  await openGame(page, 'checkers', mode);
  await button(page, 'Study board').click();
  await atRest(page);
}

async function copiedGame(page) {
  await page.evaluate(() => navigator.clipboard.writeText(''));
  await press(page, 'Control+KeyC');
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).not.toBe('');
  return page.evaluate(() => navigator.clipboard.readText());
}

test('a study is branched, annotated, played from, and found whole after a kill', async () => {
  const arcade = await open();
  let { page } = arcade;
  await openStudy(page, 'Russian');
  await expect.poll(() => page.locator('.checkers-score').count()).toBe(3);
  await page.getByText(/^Depth \d+$/).waitFor();
  await press(page, 'KeyH');
  await clickSquares(page, 'c3-d4 f6-g5 b2-c3');
  await press(page, 'ArrowLeft ArrowLeft');
  await clickSquares(page, 'b6-a5');
  await press(page, 'Digit5 KeyC');
  await page.keyboard.type('To the edge.\nWhy not?');
  await press(page, 'Escape');
  await drag(page, await pointOf(page, 'a5'), await pointOf(page, 'c3'), 'right');
  await arrows(page).toEqual(['good']);
  await press(page, 'KeyJ ArrowDown');
  await currentMove(page).toBe('f6-g5');
  await press(page, 'Delete');
  await listedMoves(page).toEqual(['c3-d4', 'b6-a5']);
  await press(page, 'Control+KeyZ');
  await listedMoves(page).toEqual(['c3-d4', 'b6-a5', 'f6-g5', 'b2-c3']);
  await expectReadable(page);
  const written = await copiedGame(page);
  expect(written.replace(/\s+/g, ' ')).toMatch(
    /1\. c3-d4 b6-a5!\? \{.*To the edge\. Why not\?.*\} \(1\.\.\. f6-g5 2\. b2-c3\) \*/,
  );

  await press(page, 'KeyP Enter');
  await untilPlaying(page);
  await listedMoves(page).toEqual(['c3-d4', 'f6-g5']);
  await press(page, 'KeyK Space');
  await screen(page, 'result');
  await button(page, 'Back to the board').click();
  await currentMove(page).toBe('f6-g5');
  await press(page, 'Tab KeyO');
  await page.getByRole('heading', { name: 'Game library' }).waitFor();
  await press(page, 'Escape');
  await currentMove(page).toBe('f6-g5');

  await page.evaluate(() => navigator.clipboard.writeText('A shopping list'));
  await press(page, 'Control+KeyV');
  await page.getByText('There is no game or position to paste').first().waitFor();

  const blunder = button(page, '??');
  const before = await blunder.boundingBox();
  await blunder.click();
  await page.getByText('Blunder').waitFor();
  expect(await blunder.boundingBox()).toEqual(before);
  await blunder.click();

  // A pasted position is a study of its own, and does not take the place of this one.
  await page.evaluate(() => navigator.clipboard.writeText('W:WKa1,Kc1,Ke1:BKh4'));
  await press(page, 'Control+KeyV');
  await listedMoves(page).toEqual([]);
  await press(page, 'KeyH');
  await page.getByText('Exact', { exact: true }).waitFor();
  await page.getByRole('heading', { name: 'White wins' }).waitFor();

  await arcade.kill();
  page = await arcade.restart();
  await openGame(page, 'checkers');
  await button(page, 'Game library').click();
  await page.getByRole('radio', { name: /^Studies/ }).click();
  await expect.poll(() => page.locator('.library-players').count()).toBe(2);
  await page.locator('.library-players').last().click();
  await listedMoves(page).toHaveLength(4);
  expect(await copiedGame(page)).toBe(written);
  expect(arcade.errors).toEqual([]);
});

test('a position is set up, with no way past a bad FEN, and played by the players of the menu', async () => {
  const { page, errors } = await open();
  await openGame(page, 'checkers', 'English');
  await page.getByRole('spinbutton', { name: 'White' }).focus();
  await press(page, 'ArrowRight ArrowRight ArrowRight');
  await button(page, 'Study board').click();
  await button(page, 'Set up a position').click();
  const fen = page.getByRole('textbox', { name: 'FEN' });
  expect(await fen.inputValue()).toMatch(/^B:W21,22,/);
  await page.getByRole('spinbutton', { name: 'Rules' }).focus();
  await press(page, 'ArrowLeft ArrowLeft ArrowLeft');
  await expect.poll(() => fen.inputValue()).toMatch(/^W:Wa1,a3,/);
  await page.evaluate(() => navigator.clipboard.writeText('untouched'));
  await fen.fill('W:Wa2:B');
  await button(page, 'Copy').click();
  await button(page, 'Done').click();
  await statusText(page).toContain('“a2”');
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe('untouched');

  await fen.fill('B:W:Bc1,h8');
  await button(page, /^White king/).click();
  await atRest(page);
  await clickSquares(page, 'a1');
  await button(page, 'Board').focus();
  // On the way to the buttons at the left and back, the piece in hand stays the same.
  await press(page, `Digit3 ${'ArrowLeft '.repeat(5)}ArrowDown ArrowDown ArrowDown`);
  await button(page, 'Board').focus();
  await press(page, 'Space');
  await expect.poll(() => fen.inputValue()).toBe('B:WKa1:BKc1,d4,h8');
  await expectReadable(page);
  await button(page, 'Done').click();
  await press(page, 'KeyP Enter');
  await untilPlaying(page);
  await page.locator('.checkers-seat.white', { hasText: /^Sprocket\s*White · Expert/ }).waitFor();
  await clickSquares(page, 'c1-a3');
  await listedMoves(page).toEqual(['c1-a3', 'a1:e5']);
  expect(errors).toEqual([]);
});

test("a study opened beside the lessons has the language's rules, and shows what is known of a date", async () => {
  const { page, errors } = await open();
  await openStudy(page, 'Lessons');
  await page.locator('.checkers-study').getByText('English', { exact: true }).waitFor();
  await page.evaluate(() => navigator.clipboard.writeText('[Date "1847-??-??"] 1. 11-15 *'));
  await press(page, 'Control+KeyV');
  await expect.poll(() => page.locator('.checkers-players small').textContent()).toBe('1847');
  expect(errors).toEqual([]);
});

test('a lesson takes a wrong move back, gives hints, and leads to the next one', async () => {
  const { page, errors } = await open();
  await openGame(page, 'checkers', 'Lessons');
  await page.getByRole('radio', { name: 'Keeping safe' }).click();
  await start(page);
  await atRest(page);
  const words = expect.poll(() => page.locator('.checkers-words').textContent());
  await clickSquares(page, 'd4-e5');
  await words.toMatch(/^Black can jump too!.*Black takes your man/);
  await atRest(page);
  await expectReadable(page);
  await press(page, 'KeyH KeyH');
  await arrows(page).toEqual(['good']);
  // The hint has put the cursor on the piece.
  await press(page, 'Space KeyW KeyA Space');
  await words.toMatch(/^Safe\./);
  await press(page, 'Space');
  for (const move of ['b4-a5', 'f2-e3']) {
    await clickSquares(page, move);
    await button(page, /^Next/).click();
  }
  await clickSquares(page, 'd4-e5');
  await words.toBe('Now take one back.');
  await clickSquares(page, 'c3:e5');
  await button(page, /^Finish/).click();
  await screen(page, 'result');
  await page.getByRole('img', { name: '2 stars' }).waitFor();
  await button(page, 'Next').click();
  await page.getByRole('heading', { name: 'Traps' }).waitFor();
  expect(await page.locator('.key-bar > *').count()).toBe(3);
  expect(errors).toEqual([]);
});

test('the last lesson leads to a game against the first rival, under the rules that it taught', async () => {
  const { page } = await open();
  await openGame(page, 'checkers', 'Lessons');
  await page.getByRole('radio', { name: 'Endings' }).click();
  await start(page);
  for (const { root } of (await peek(page)).state.drill.tasks) {
    for (const { move } of continuation(root).filter((_, ply) => ply % 2 === 0)) {
      await atRest(page);
      await clickSquares(page, moveText(RULE_SETS.russian, move));
    }
    await button(page, /^(Next|Finish)/).click();
  }
  await button(page, 'Next: Floppy').click();
  await untilPlaying(page);
  expect((await peek(page)).recording.mode).toBe('english');
});

test('a lesson keeps its sentence while a wrong move is played out', async () => {
  const { page, errors } = await closedAfterTest(openArcade({ args: ['--player', 'Оля'] }));
  await openGame(page, 'checkers', 'Lessons');
  await page.getByRole('radio', { name: 'Combinations' }).click();
  await start(page);
  for (const move of ['e3-d4', 'd2:f8', 'Next', 'b4-c5']) {
    await atRest(page);
    await (move === 'Next' ? button(page, /^Next/).click() : clickSquares(page, move));
  }
  await page.getByText('Now give one more').waitFor();
  await atRest(page);
  const sentence = await page.locator('.checkers-words p').elementHandle();
  await clickSquares(page, 'c1-b2');
  await page.locator('.remark').waitFor();
  await atRest(page);
  expect(await sentence.evaluate(({ isConnected }) => isConnected)).toBe(true);
  expect(errors).toEqual([]);
});
