import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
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
import { scriptedPads, setPad, tap } from './support/gamepad.ts';
import { closedAfterTest } from './support/scratch.ts';
import { button, openGame, peek, screen, start, tableRows, untilPlaying } from './support/screens.ts';

/** White takes all twelve men. The fifth and seventh of its moves are entered by their last square alone. */
const SHORT_GAME = [
  'e3-f4 d6-e5 f4:d6 e7:c5 c3-b4 f8-e7 b4:d6:f8 h6-g5 f8:f4 c7-d6 f4:a5',
  'd8-e7 g3-f4 f6-g5 f4:h6 h8-g7 h6:f8:d6 b8-c7 d6:b8 a7-b6 a5:c7',
].join(' ');

async function open(options = {}) {
  const arcade = await closedAfterTest(
    openArcade({ args: ['--player', 'Оля', '--play', 'checkers:original'], ...options }),
  );
  await untilPlaying(arcade.page);
  await arcade.page.waitForSelector('.playfield canvas');
  return arcade;
}

test('the Original is played to its end, reviewed, and found in its table after a restart', async () => {
  const arcade = await open();
  let { page } = arcade;
  await clickSquares(page, SHORT_GAME);
  await screen(page, 'result');
  await page.getByRole('heading', { name: /Оля.? wins: every piece is taken/ }).waitFor();

  await button(page, 'Review').click();
  await page.locator('.checkers-study .notice', { hasText: /\d+ mistakes? found/ }).waitFor({ timeout: 120_000 });
  await page.locator('.checkers-moves > button', { hasText: 'f8-e7??' }).click();
  await page.locator('.checkers-fault', { hasText: /^Blunder\s*From / }).waitFor();
  // The better line is the variation under it.
  await page.locator('.checkers-moves > [aria-current="true"] + .checkers-variation', { hasText: /^3…/ }).waitFor();
  await expectReadable(page);
  await press(page, 'KeyK');
  const words = expect.poll(async () => (await page.locator('.checkers-words').textContent()).replaceAll('\u2060', ''));
  await words.toBe('Black played f8-e7. Find a better move.');
  await atRest(page);
  // Nothing on this screen gives the answer away.
  await arrows(page).toEqual([]);
  await clickSquares(page, 'f8-e7');
  await words.toContain('the move from the game');
  await page.waitForFunction(() => window.igroteka.model.board.entry);
  await clickSquares(page, 'c7');
  await press(page, 'Escape');
  await clickSquares(page, 'c7-d6');
  await words.toBe('Right! c7-d6 is a good move.');
  await button(page, 'Back to the board').click();
  await page.locator('.checkers-variation', { hasText: /^3…c7-d6/ }).waitFor();
  await press(page, 'Tab');
  const exported = await arcade.saveFile(() => button(page, 'Export PDN').click());
  expect(readFileSync(exported, 'utf8')).toMatch(/\[Date "\d{4}\.\d\d\.\d\d"\]/);
  expect(JSON.parse((await arcade.cli(['pdn', exported, '--json'])).stdout)).toEqual([
    { white: 'Оля', black: 'Guest', rules: 'original', plies: 21, fen: expect.stringMatching(/^B:W.+:B$/) },
  ]);

  page = await arcade.restart();
  await openGame(page, 'checkers', 'Original');
  await button(page, 'Records').click();
  expect(await tableRows(page)).toEqual([expect.stringMatching(/Оля\s+1 win/)]);
  expect(arcade.errors).toEqual([]);
});

test('keys and drags play and turn the board, and the game is saved, loaded and resumed', async () => {
  const arcade = await open();
  let { page } = arcade;
  await atRest(page);
  const corner = await pointOf(page, 'a1');
  await drag(page, await pointOf(page, 'b2'), await pointOf(page, 'f4'));
  await statusText(page).toBe('That piece has nowhere to go.');
  expect(await pointOf(page, 'a1')).toEqual(corner);
  const home = await pointOf(page, 'c3');
  await page.mouse.move(home.x, home.y);
  await press(page, 'Space Space Space KeyW KeyD Space');
  await listedMoves(page).toEqual(['c3-d4']);

  // Seen from Black's side, up is towards rank 1 and left towards file h.
  await press(page, 'KeyF KeyS KeyS KeyA KeyA Space');
  await page.evaluate(() => dispatchEvent(new Event('blur')));
  await screen(page, 'paused');
  await page.evaluate(() => dispatchEvent(new Event('focus')));
  await untilPlaying(page);
  await press(page, 'ArrowUp ArrowRight Space');
  await listedMoves(page).toEqual(['c3-d4', 'f6-e5']);

  await atRest(page);
  const before = await pointOf(page, 'a1');
  await drag(page, await pointOf(page, 'a3'), await pointOf(page, 'c5'));
  await statusText(page).toBe('You must capture. The arrow shows how.');
  expect(await pointOf(page, 'a1')).toEqual(before);
  await drag(page, await pointOf(page, 'h5'), await pointOf(page, 'f4'));
  expect(Math.abs((await pointOf(page, 'a1')).x - before.x)).toBeGreaterThan(50);
  await drag(page, await pointOf(page, 'd4'), await pointOf(page, 'f6'));
  const three = ['c3-d4', 'f6-e5', 'd4:f6'];
  await listedMoves(page).toEqual(three);
  await page.getByText('White: d4 to f6, taking 1 piece.').waitFor({ state: 'attached' });

  await press(page, 'KeyL');
  await page.getByText('save.txt').first().waitFor();
  const path = join(arcade.dataDir, 'save.txt');
  const saved = readFileSync(path, 'utf8');
  expect(saved).toContain('[Variant "Original"]\n\n1. c3-d4 f6-e5 2. d4:f6 *');
  await clickSquares(page, 'g7:e5');

  writeFileSync(path, saved.replace('f6-e5', 'f6-f5'));
  await press(page, 'KeyO');
  await page.getByText('Move 1, f6-f5, is illegal.').waitFor();
  await press(page, 'Enter');
  await listedMoves(page).toEqual([...three, 'g7:e5']);
  await untilPlaying(page);

  writeFileSync(path, saved);
  await press(page, 'KeyO');
  await listedMoves(page).toEqual(three);

  page = await arcade.restart(['--play', 'checkers:original']);
  await screen(page, 'paused');
  await untilPlaying(page);
  // The game that the save interrupted is the one that waits.
  await listedMoves(page).toEqual([...three, 'g7:e5']);
  await press(page, 'KeyO');
  await listedMoves(page).toEqual(three);
  await statusText(page).toBe('A capture is due');
  await press(page, 'KeyJ');
  await statusText(page).toBe('Guest offers a draw. Оля, do you agree?');
  await press(page, 'Space');
  await page.getByRole('heading', { name: 'Draw by agreement' }).waitFor();
  expect(arcade.errors).toEqual([]);
});

test('the computer answers in every rule set, with clocks, hints, undo and resignation', async () => {
  const arcade = await closedAfterTest(openArcade({ args: ['--player', 'Оля'] }));
  const { page } = arcade;
  for (const [mode, first] of [
    ['Brazilian', 'a3-b4'],
    ['English', 'f6-e5'],
    ['Russian', 'a3-b4'],
  ]) {
    await openGame(page, 'checkers', mode);
    await button(page, 'More options').click();
    await page.getByRole('spinbutton', { name: 'Clock' }).focus();
    await press(page, 'ArrowRight ArrowRight ArrowRight ArrowRight');
    await start(page);
    await page.waitForSelector('.playfield canvas');
    await clickSquares(page, first);
    await listedMoves(page).toHaveLength(2);
    if (mode === 'Russian') break;
    await press(page, 'KeyK Space');
    await page.getByRole('heading', { name: /wins: .?Оля.? resigns/ }).waitFor();
    await press(page, 'Escape');
  }
  await expect.poll(() => page.locator('.checkers-seat.white .checkers-clock').textContent()).toMatch(/^4:/);

  await press(page, 'KeyJ');
  await statusText(page).toMatch(/declines the draw/);
  await press(page, 'Comma');
  await statusText(page).toMatch(/^An earlier position/);
  expect((await peek(page)).assisted).toBe(false);
  await press(page, 'KeyH');
  await statusText(page).toMatch(/^Try /);
  const { file, rank } = await page.evaluate(() => window.igroteka.model.board.cursor);
  await statusText(page).toContain(`Try ${'abcdefgh'[file]}${rank + 1}`);
  expect((await peek(page)).assisted).toBe(true);

  await press(page, 'KeyU');
  await listedMoves(page).toEqual([]);
  await press(page, 'KeyY');
  await listedMoves(page).toHaveLength(2);
  // An undo while it thinks cancels its answer: the next move in the list is the person's own.
  await press(page, 'KeyU');
  await clickSquares(page, 'g3-h4');
  await press(page, 'KeyU');
  await clickSquares(page, 'e3-d4');
  await listedMoves(page).toEqual(['e3-d4', expect.any(String)]);
  expect(arcade.errors).toEqual([]);
});

test('a pad alone moves, resigns, turns the board, and annotates in the review', async () => {
  const { page, errors } = await open({ beforeLoad: scriptedPads });
  await tap(page, 'A', 'Up', 'Left', 'A');
  await listedMoves(page).toEqual(['c3-b4']);
  await setPad(page, { axes: [0, 0, 1, 0] });
  await page.waitForFunction(() => Math.abs(window.igroteka.model.board.orbit.yaw) > 0.1);
  await setPad(page, { axes: [0, 0, 0, 0] });
  await tap(page, 'X', 'Down', 'Down', 'A');
  await statusText(page).toBe('Guest, do you resign this game?');
  await tap(page, 'A');
  await page.getByRole('heading', { name: /Guest.? resigns/ }).waitFor();

  await button(page, 'Review').click();
  await page.locator('.checkers-study .notice', { hasText: /found/ }).waitFor();
  // A variation with the cursor, and a letter of comment through the menu, and then back to the game's move.
  await tap(page, 'A', 'Down', 'Right', 'A', 'Up', 'Right', 'A');
  await listedMoves(page).toEqual(['c3-b4', 'e3-f4']);
  await tap(page, 'X', 'A');
  await page.waitForSelector('.pad-keyboard');
  await tap(page, 'Down', 'A', 'B');
  await page.locator('.checkers-variation bdi', { hasText: /^[A-Z]$/ }).waitFor();
  await tap(page, 'Y');
  await currentMove(page).toBe('c3-b4');
  await tap(page, 'LB');
  await page.getByRole('heading', { name: 'Before the first move' }).waitFor();
  await setPad(page, { axes: [0, 0, 1, 0] });
  await page.waitForFunction(() => window.igroteka.model.board.orbit.yaw < -0.1);
  expect(errors).toEqual([]);
});
