import { randomUUID } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { hintFor } from '#core/games/lines/bot/hint.ts';
import { dataDat } from '#core/games/lines/data-dat.ts';
import { ballsOn, columnOf, type Move, reachableFrom, rowOf } from '#core/games/lines/field.ts';
import { BLITZ_TICKS } from '#core/games/lines/modes.ts';
import type { FieldState } from '#core/games/lines/state.ts';
import { centreOf } from '#games/lines/model/layout.ts';
import { cell, newRun, position } from '../core/games/lines/positions.ts';
import { playWell } from '../support/games/lines.ts';
import type { Arcade, ArcadeOptions } from './support/arcade.ts';
import { openFurnished, SMALL } from './support/furnished.ts';
import { scriptedPads, tap } from './support/gamepad.ts';
import { openFaultless } from './support/scratch.ts';
import { button, endGame, openGame, peek, screen, start, tableRows, untilPlaying } from './support/screens.ts';

let arcade: Arcade;

async function open(mode?: string, options: ArcadeOptions = {}): Promise<Page> {
  arcade = await openFaultless({ ...options, args: ['--player', 'Оля', ...(mode ? ['--play', `lines:${mode}`] : [])] });
  if (mode) await untilPlaying(arcade.page);
  return arcade.page;
}

const stateOf = async (page: Page) => (await peek(page)).state as FieldState;
const pointing = (page: Page) => page.evaluate(() => window.igroteka.model.trays[0].pointing);
const spoken = (page: Page) => page.getByRole('log').innerText();
const saveFile = () => join(arcade.dataDir, 'data.dat');

async function pointAt(page: Page, target: number, seat = 0): Promise<void> {
  const placed = await page.waitForFunction((tray) => {
    const box = document.querySelector('.playfield')?.getBoundingClientRect();
    const layout = window.igroteka.model?.trays[tray].layout;
    return box && layout && { left: box.left, top: box.top, layout };
  }, seat);
  const { left, top, layout } = await placed.jsonValue();
  const { x, y } = centreOf(layout, target);
  await page.mouse.move(left + x, top + y);
}

/** It never waits for an animation. */
async function click(page: Page, ...cells: number[]): Promise<void> {
  for (const target of cells) {
    await pointAt(page, target);
    await page.mouse.down();
    await page.mouse.up();
  }
}

async function playBest(page: Page): Promise<void> {
  await click(page, ...hintFor(await stateOf(page))!);
}

function anyMove(state: FieldState): Move {
  return ballsOn(state).flatMap((ball) => [...reachableFrom(state, ball.cell)].map((to): Move => [ball.cell, to]))[0]!;
}

/** Walks the cursor from `cursor` to each end of the move, and chooses it. */
async function walk(size: number, cursor: number, move: Move, press: (name: string) => Promise<void>): Promise<void> {
  for (const [from, to] of [[cursor, move[0]], move] as Move[]) {
    const [columns, rows] = [columnOf(size, to) - columnOf(size, from), rowOf(size, to) - rowOf(size, from)];
    for (let step = 0; step < Math.abs(columns); step++) await press(columns < 0 ? 'Left' : 'Right');
    for (let step = 0; step < Math.abs(rows); step++) await press(rows < 0 ? 'Up' : 'Down');
    await press('A');
  }
}

function bytesOf(state: FieldState, recording = newRun('original').recording): Uint8Array {
  return dataDat.write({ state, recording, runId: randomUUID(), names: [], date: '2026-01-01' });
}

test('the Original is played by mouse until the field is full, and its result is in the table after a restart', async () => {
  let page = await open('original');
  let state = await stateOf(page);
  while (state.ending === null) {
    await click(page, ...(state.score === 0 ? hintFor(state)! : anyMove(state)));
    const { moves } = state;
    state = await stateOf(page);
    expect(state.moves).toBe(moves + 1);
  }
  await screen(page, 'result');
  await page.getByRole('dialog', { name: 'The field is full' }).waitFor();
  await page.getByText('Top of the table').waitFor();

  page = await arcade.restart();
  await button(page, 'Records').click();
  await page.getByRole('radio', { name: 'Lines' }).click();
  await expect.poll(() => tableRows(page)).toEqual([expect.stringMatching(new RegExp(`Оля\\s+${state.score}\\s`))]);

  page = await arcade.restart(['--play', 'lines:original']);
  await expect
    .poll(() => page.locator('.lines-plinth').first().innerText())
    .toMatch(new RegExp(`Оля\\s+${state.score}$`));
});

test('a game is saved, loaded and resumed, and a missing or damaged file leaves it alone', async () => {
  let page = await open('original');
  const refusal = async (text: RegExp) => {
    const before = await stateOf(page);
    await page.keyboard.press('KeyO');
    await page.getByRole('dialog').getByText(text).waitFor();
    await page.keyboard.press('Enter');
    await screen(page, 'playing');
    expect(await stateOf(page)).toEqual(before);
  };
  await playBest(page);
  await refusal(/no saved game yet/);

  const saved = await stateOf(page);
  await page.keyboard.press('KeyL');
  await page.getByText('Saved as data.dat').first().waitFor();
  await playBest(page);
  await page.keyboard.press('Control+KeyO');
  await expect.poll(() => stateOf(page)).toEqual(saved);
  await untilPlaying(page);

  writeFileSync(saveFile(), readFileSync(saveFile()).subarray(0, 400));
  await refusal(/checksum does not match/);

  await playBest(page);
  const left = await stateOf(page);
  page = await arcade.restart(['--play', 'lines:original']);
  await screen(page, 'paused');
  expect(await stateOf(page)).toEqual(left);
});

test('a bare data.dat brings its score and time; a walled cell is dimmed and refused; a ball is dragged', async () => {
  const page = await open('original');
  const { state } = position('original', '1111...2. .......22 ......1');
  writeFileSync(saveFile(), bytesOf({ ...state, score: 40, earlierSeconds: 3600 }).subarray(0, 331));
  await page.keyboard.press('KeyO');
  await expect.poll(() => page.locator('.lines-status').innerText()).toMatch(/40[\s\S]*1:00:\d\d/);
  await untilPlaying(page);

  await click(page, cell('a1'), cell('g3'), cell('i1'));
  await expect.poll(() => spoken(page)).toContain('No way there');
  expect([(await stateOf(page)).moves, (await pointing(page)).path]).toEqual([0, undefined]);
  await page.keyboard.press('Escape');
  await screen(page, 'paused');
  await untilPlaying(page);
  await pointAt(page, cell('g1'));
  expect((await pointing(page)).path).toEqual(['g3', 'g2', 'g1'].map(cell));

  await pointAt(page, cell('g3'));
  await page.mouse.down();
  await pointAt(page, cell('e1'));
  await page.mouse.up();
  await expect.poll(() => spoken(page)).toContain('red diamond from G3 to E1. 5 balls cleared. Score 45.');
});

test('classic on the small field has undo and redo, a hint and a rising column', async () => {
  const page = await open();
  await openGame(page, 'lines', 'Classic');
  await page.waitForSelector('.lines-sizes');
  const preview = () => page.getAttribute('.setup-head img', 'src');
  const standard = await preview();
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('ArrowLeft');
  await expect.poll(preview).not.toBe(standard);
  await start(page);
  expect(await pointing(page), 'the cursor shows before the first key').toMatchObject({ target: 24, byKeys: true });
  const first = await stateOf(page);
  await playBest(page);
  const second = await stateOf(page);
  expect([second.size, second.moves, (await peek(page)).assisted]).toEqual([7, 1, false]);

  await page.keyboard.press('KeyH');
  await expect.poll(() => spoken(page)).toContain('Hint: from');
  await page.keyboard.press('Space');
  expect([(await stateOf(page)).moves, (await peek(page)).assisted]).toEqual([2, true]);

  for (const [key, state] of [
    ['KeyU', second],
    ['KeyU', first],
    ['KeyY', second],
  ] as const) {
    await page.keyboard.press(key);
    expect(await stateOf(page)).toEqual(state);
    expect(await page.evaluate(() => window.igroteka.model.playout.fields[0].cells)).toEqual(state.cells);
  }

  const figure = page.locator('.lines-rising svg').last();
  const low = (await figure.boundingBox())!.y;
  while ((await stateOf(page)).score === 0) await playBest(page);
  await expect.poll(async () => (await figure.boundingBox())!.y).toBeLessThan(low - 10);
  await endGame(page);
  expect(await tableRows(page)).toHaveLength(1);
});

test('blitz counts down, and ends by itself when the time is up', async () => {
  const page = await open();
  await openGame(page, 'lines', 'Blitz');
  await start(page);
  await playBest(page);
  await expect.poll(() => page.locator('.lines-status').innerText()).toMatch(/2:5\d/);

  const late = newRun('blitz');
  playWell(late, BLITZ_TICKS - 120);
  writeFileSync(saveFile(), bytesOf(late.state, late.recording));
  await page.keyboard.press('KeyO');
  await page.getByRole('dialog', { name: 'Time is up' }).waitFor();
  expect(await page.locator('.result-score').innerText()).toBe(`${late.state.score}`);

  await button(page, 'Play again').click();
  await untilPlaying(page);
  await endGame(page);
  expect(await page.locator('.figure-table').innerText(), 'an unranked run shows its score').toMatch(/^Score\s+0/);
});

test('one puzzle is solved by keyboard and the next by pad, and both keep their stars', async () => {
  const page = await open('puzzles', { beforeLoad: scriptedPads });
  const byKey = (name: string) => page.keyboard.press(name === 'A' ? 'Space' : `Arrow${name}`);
  const byPad = (name: string) => tap(page, name);
  for (const press of [byKey, byPad]) {
    let state = await stateOf(page);
    for (let cursor = 21; state.ending === null; state = await stateOf(page)) {
      const move = hintFor(state)!;
      await walk(state.size, cursor, move, press);
      cursor = move[1];
    }
    await page.getByRole('dialog', { name: 'Field cleared!' }).getByText('Top of the table').waitFor();
    await page.keyboard.press('Enter');
    await untilPlaying(page);
  }
  await page.getByText('Puzzle 3 of 36').waitFor();

  await arcade.restart();
  await openGame(arcade.page, 'lines', 'Puzzles');
  await expect.poll(() => arcade.page.locator('.lines-puzzles .won').count()).toBe(6);
});

test('a duel: the computer answers, a move entered early waits for its turn, undo takes both back, and a loss ends it', async () => {
  const page = await open('duel', { still: true, viewport: SMALL });
  const moves = async () => (await stateOf(page)).fields.map((field) => field.moves);
  const own = async () => (await stateOf(page)).fields[0];
  await click(page, ...anyMove(await own()));
  await click(page, ...anyMove(await own()));
  await expect.poll(moves, { timeout: 30_000 }).toEqual([2, 2]);
  await page.keyboard.press('KeyU');
  expect(await moves()).toEqual([1, 1]);
  await endGame(page);
  await page.getByRole('heading', { name: /gave up/ }).waitFor();
  expect((await peek(page)).status.winner).toBe(1);
});

test('two people duel in the plain look, each on their own tray, and the cursor passes between them', async () => {
  const page = (
    await openFurnished(
      async ({ client }) => {
        await client.ask('setSetting', { playerId: null, key: 'looks', value: { lines: 'plain' } });
      },
      { still: true, viewport: SMALL },
    )
  ).page;
  await openGame(page, 'lines', 'Duel');
  await page.getByRole('radio', { name: 'Two players' }).click();
  await start(page);
  await page.locator('.lines.large').waitFor();
  const [first, second] = (await stateOf(page)).fields;
  await walk(9, 40, anyMove(first), (name) => page.keyboard.press(name === 'A' ? 'Space' : `Arrow${name}`));
  const targets = await page.evaluate(() => window.igroteka.model.trays.map(({ pointing }) => pointing.target));
  expect(targets).toEqual([undefined, 40]);
  await click(page, ...anyMove(second));
  expect((await stateOf(page)).toMove, 'the first tray is not the second player’s').toBe(1);
  for (const target of anyMove(second)) {
    await pointAt(page, target, 1);
    await page.mouse.down();
    await page.mouse.up();
  }
  expect((await stateOf(page)).fields.map(({ moves }) => moves)).toEqual([1, 1]);
});
