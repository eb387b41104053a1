import { expect, test } from 'vitest';
import { cellsOf } from '#core/games/tetris/pieces.ts';
import { heightOf } from '#core/games/tetris/stack.ts';
import type { Arcade, ArcadeOptions } from './support/arcade.ts';
import { scriptedPads, setPad } from './support/gamepad.ts';
import { openFaultless } from './support/scratch.ts';
import {
  button,
  endGame,
  framesRequested,
  openGame,
  peek,
  screen,
  start,
  tableRows,
  untilPlaying,
} from './support/screens.ts';
import { click, clickPiece, placePiece, pointAt, stateOf, tap, topOut, wellOf } from './tetris-player.ts';

let arcade: Arcade;

async function open(args: string[] = [], options: ArcadeOptions = {}) {
  arcade = await openFaultless({ args: ['--player', 'Оля', ...args], ...options });
  return arcade.page;
}

async function play(mode: string, ...args: string[]) {
  const page = await open(['--play', `tetris:${mode}`, ...args]);
  await untilPlaying(page);
  return page;
}

async function listed(...command: string[]) {
  return JSON.parse((await arcade.cli([...command, '--json'])).stdout);
}

function figure(id: string) {
  return arcade.page.locator(`[data-figure="${id}"]`).first().innerText();
}

test('the Original opens paused, survives a restart, and its result is in the table after another', async () => {
  let page = await open();
  await openGame(page, 'tetris', 'Original');
  await page.getByRole('spinbutton', { name: 'Starting level' }).focus();
  await tap(page, 'ArrowRight');
  await page.getByText('1 row already in the well').waitFor();
  await page.click('.setup [data-default]');
  await screen(page, 'paused');
  expect(await peek(page)).toMatchObject({ tick: 0, state: { wells: [{ level: 2 }] } });
  expect(heightOf((await wellOf(page)).stack.rows)).toBe(1);

  // The second and third presses are the system's key repeat.
  for (let press = 0; press < 3; press++) await page.keyboard.down('Space');
  await screen(page, 'playing');
  await page.keyboard.up('Space');
  expect((await wellOf(page)).tally.pieces).toBe(0);
  for (let press = 0; press < 3; press++) await page.keyboard.down('Space');
  await page.keyboard.up('Space');
  expect((await wellOf(page)).tally.pieces).toBe(1);

  while ((await wellOf(page)).tally.rows === 0) expect(await placePiece(page)).toBe(true);
  await tap(page, 'Escape');
  await screen(page, 'paused');
  const paused = await stateOf(page);
  expect(await figure('score')).toBe(paused.wells[0].score.toLocaleString('en'));
  page = await arcade.restart(['--play', 'tetris:original']);
  await screen(page, 'paused');
  expect(await stateOf(page)).toEqual(paused);

  await untilPlaying(page);
  await topOut(page);
  await screen(page, 'result');
  await page.getByRole('heading', { name: 'The well is full' }).waitFor();
  const { score } = await wellOf(page);
  const parts = await page.locator('.tetris-result td:last-child').allInnerTexts();
  expect(parts.reduce((sum, text) => sum + Number(text.replace(',', '')), 0)).toBe(score);
  page = await arcade.restart();
  await openGame(page, 'tetris', 'Original');
  await button(page, 'Records').click();
  expect(await tableRows(page)).toEqual([expect.stringMatching(`Оля\\s+${score.toLocaleString('en')}`)]);
});

test('handling is tried in its field, reaches the recording, and leaves no key held after a blur', async () => {
  const page = await open();
  await openGame(page, 'tetris', 'Marathon');
  await button(page, 'More options').click();
  await button(page, 'Adjust').click();
  const chosen = () => page.locator('.tetris-preset[aria-pressed="true"]').allInnerTexts();
  await expect.poll(chosen).toEqual(['Standard']);
  await button(page, 'Expert').click();
  await expect.poll(chosen).toEqual(['Expert']);
  await page.getByRole('slider', { name: 'Repeat delay (DAS)' }).focus();
  await tap(page, 'ArrowLeft');
  await expect.poll(chosen).toEqual([]);

  const picture = () =>
    page.locator('.tetris-trial canvas').evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());
  const untouched = await picture();
  await button(page, 'Try it').click();
  await page.waitForSelector('.tetris-trial[aria-pressed="true"]');
  await tap(page, 'ArrowLeft', 'Space');
  await expect.poll(picture).not.toBe(untouched);
  await tap(page, 'Escape');
  await button(page, 'Try it').waitFor();
  await button(page, 'Close').click();

  await start(page);
  expect((await peek(page)).recording).toMatchObject({ options: { handling: { dasMs: 99, arrMs: 0 } } });
  await page.keyboard.down('ArrowRight');
  await page.keyboard.down('ArrowLeft');
  await expect.poll(async () => Math.min(...cellsOf((await wellOf(page)).falling.piece).map(([x]) => x))).toBe(0);
  await page.evaluate(() => window.dispatchEvent(new Event('blur')));
  await screen(page, 'paused');
  expect(await wellOf(page)).toMatchObject({ direction: 0, down: { left: false, right: false } });
});

test('the mouse plays once the well is clicked, until a pause or a key, and is charged no faults even after a restart', async () => {
  let page = await play('practice', '--seed', '1');
  await pointAt(page, 0.5);
  await page.getByText('Click to play with the mouse').waitFor();
  expect((await wellOf(page)).tally.keys).toBe(0);
  await click(page);
  await page.getByText('Right click or wheel').waitFor();
  expect((await wellOf(page)).tally.pieces).toBe(0);

  while ((await wellOf(page)).tally.rows === 0) await clickPiece(page);
  expect(heightOf((await wellOf(page)).stack.rows)).toBeLessThan(6);
  expect((await wellOf(page)).tally.faults).toBe(0);
  await pointAt(page, -3, 2);
  await click(page);
  expect((await wellOf(page)).held).not.toBeNull();

  const { pieces } = (await wellOf(page)).tally;
  await button(page, /Menu/).click();
  await untilPlaying(page);
  await pointAt(page, 5);
  await page.getByText('Click to play with the mouse').waitFor();
  await click(page);
  await page.getByText('Right click or wheel').waitFor();
  expect((await wellOf(page)).tally.pieces).toBe(pieces);

  await tap(page, 'KeyX');
  const { tally } = await wellOf(page);
  await pointAt(page, 9.5);
  await page.getByText('Click to play with the mouse').waitFor();
  expect((await wellOf(page)).tally).toEqual(tally);

  await tap(page, 'Escape');
  page = await arcade.restart(['--play', 'tetris:practice']);
  await untilPlaying(page);
  await endGame(page);
  await page.getByRole('row', { name: 'Finesse faults —' }).waitFor();
});

test('Sprint is ranked by time, races the best run, hides its well in a pause and restarts on R', async () => {
  const page = await play('sprint');
  while (await placePiece(page));
  await screen(page, 'result');
  await page.locator('.tetris-tiles').getByText('40 rows').waitFor();
  const { tick } = await peek(page);
  await expect.poll(() => listed('scores', 'tetris:sprint')).toMatchObject([{ player: 'Оля', score: tick }]);

  await button(page, 'Play again').click();
  await untilPlaying(page);
  while ((await wellOf(page)).tally.rows === 0) await placePiece(page);
  await expect.poll(() => figure('gap')).toMatch(/^[+−]\d+\.\d\d\ss$/);
  await tap(page, 'Escape');
  await page.locator('.playfield canvas').waitFor({ state: 'hidden' });
  await untilPlaying(page);
  await tap(page, 'KeyR');
  await expect.poll(async () => (await wellOf(page).catch(() => undefined))?.tally.pieces).toBe(0);
  const states = async () => (await listed('history')).map((run: { state: string }) => run.state);
  await expect.poll(states).toEqual(expect.arrayContaining(['finished', 'abandoned']));
});

test('Dig ends with the last row of garbage, and an unfinished Ultra stays out of its table', async () => {
  let page = await play('dig');
  expect(await figure('garbageLeft')).toBe('10');
  while (await placePiece(page));
  await screen(page, 'result');
  expect(await tableRows(page)).toEqual([expect.stringMatching(/Оля\s+\d:\d\d\.\d\d/)]);

  page = await arcade.restart(['--play', 'tetris:ultra', '--seed', '3']);
  await untilPlaying(page);
  while ((await wellOf(page)).tally.spins === 0) expect(await placePiece(page, 4)).toBe(true);
  await expect.poll(() => page.getByRole('log').innerText()).toContain('T-spin');
  await endGame(page);
  expect(await listed('scores', 'tetris:ultra')).toEqual([]);
});

test('the bot attacks through recorded keys, and wins when the player is buried', async () => {
  const page = await open();
  await openGame(page, 'tetris', 'Versus');
  for (let step = 0; step < 3; step++) await page.getByRole('spinbutton', { name: 'Opponent' }).press('ArrowRight');
  await start(page);
  await expect.poll(async () => (await wellOf(page)).garbage.length, { timeout: 60_000 }).toBeGreaterThan(0);
  expect(page.workers().filter((worker) => worker.url().includes('bot.worker'))).toHaveLength(1);
  expect((await peek(page)).recording).toMatchObject({
    inputs: expect.arrayContaining([[expect.any(Number), [1, 'drop']]]),
  });
  await topOut(page);
  await screen(page, 'result');
  expect((await peek(page)).status).toMatchObject({ ending: 'won', winner: 1 });
});

test('two people play on one keyboard or on two pads', async () => {
  const page = await open([], { beforeLoad: (fresh) => scriptedPads(fresh, 2) });
  await openGame(page, 'tetris', 'Versus');
  for (let step = 0; step < 2; step++) await page.getByRole('spinbutton', { name: 'Opponent' }).press('ArrowLeft');
  await start(page);
  const pieces = async () => (await stateOf(page)).wells.map(({ tally }) => tally.pieces);
  await tap(page, 'KeyA', 'Space', 'Space', 'ArrowRight', 'Enter');
  expect(await pieces()).toEqual([2, 1]);

  await setPad(page, { pad: 1, button: 'Up' });
  await expect.poll(pieces).toEqual([2, 2]);
  await setPad(page, { pad: 1, button: 'Up', value: 0 });
  const showPads = () =>
    page.$$eval('.tetris-legend', (legends) => legends.map((each) => each.querySelector('kbd.pad') !== null));
  await expect.poll(showPads).toEqual([false, true]);
  await setPad(page, { button: 'LB' });
  await expect.poll(async () => (await stateOf(page)).wells.map(({ canHold }) => canHold)).toEqual([false, true]);
  await tap(page, 'ArrowLeft');
  await expect.poll(showPads).toEqual([true, false]);

  await topOut(page, 'Enter');
  await page.getByRole('heading', { name: /Оля.? wins/ }).waitFor();
  expect(await tableRows(page)).toEqual([expect.stringMatching(/Оля\s+1 win/)]);
});

test('Practice suggests a place, undoes a piece, and drills the shortest keys', async () => {
  const page = await open();
  await openGame(page, 'tetris', 'Practice');
  await page.getByRole('radio', { name: 'On', exact: true }).click();
  await start(page);
  const before = await wellOf(page);
  await tap(page, 'KeyH');
  await page.getByText('The bot suggests').waitFor();

  await tap(page, 'ArrowLeft', 'ArrowLeft', 'ArrowRight', 'Space');
  await page.getByText('You used 3 presses, and it takes 1.').waitFor();
  expect(await page.locator('.tetris-steps li').allInnerTexts()).toEqual([
    expect.stringContaining('Tap left'),
    expect.stringContaining('Drop'),
  ]);
  expect(await wellOf(page)).toMatchObject({ stack: before.stack, falling: { piece: before.falling.piece } });
  await tap(page, 'KeyH');
  await page.getByText('The bot suggests').waitFor();
  await tap(page, 'ArrowLeft');
  await expect.poll(() => framesRequested(page, 200), { timeout: 20_000 }).toBe(0);
  await tap(page, 'Space');
  expect(await wellOf(page)).toMatchObject({ lesson: null, tally: { pieces: 1, faults: 1 } });

  await tap(page, 'KeyU');
  expect(await wellOf(page)).toEqual(before);
});
