import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import type { RaceState } from '#core/games/race/options.ts';
import { CAR_LENGTH, SIGHT } from '#core/games/race/road.ts';
import { TICKS_PER_SECOND } from '#core/run/game.ts';
import { acrossOf } from '#games/race/model/above-camera.ts';
import { solve } from '../support/games/race.ts';
import type { Arcade } from './support/arcade.ts';
import { openFaultless } from './support/scratch.ts';
import { button, openGame, peek, screen, start, tableRows, untilPlaying } from './support/screens.ts';

let arcade: Arcade;

const SMALL = { width: 1024, height: 600 };
const PATIENT = { timeout: 30_000 };

async function state(page: Page): Promise<RaceState> {
  return (await peek(page)).state;
}

/** A race takes a minute, so the solver drives it at once, up to `seconds` before its mark, and the keys take over. */
async function skipAhead(page: Page, seconds: number, split = -1): Promise<void> {
  const { mode, options, seed } = (await peek(page)).recording;
  const recording = solve(mode, options, seed);
  await page.keyboard.press('KeyP');
  await screen(page, 'paused');
  await page.evaluate(
    ({ inputs, ticks, split, early }) => {
      const runner = window.igroteka.match.runner;
      runner.rewindTo(0);
      for (const [tick, input] of inputs) {
        runner.advanceTo(tick);
        runner.act(input);
      }
      runner.advanceTo(ticks - 1);
      runner.rewindTo((split < 0 ? ticks : runner.state.splits[split]) - early);
    },
    { inputs: recording.inputs, ticks: recording.ticks, split, early: seconds * TICKS_PER_SECOND },
  );
  await untilPlaying(page);
}

test('the Original: pick a car, drive, resume after a restart, finish, and find the time in the table', async () => {
  arcade = await openFaultless({ args: ['--player', 'Оля'], viewport: SMALL });
  let { page } = arcade;
  await openGame(page, 'race', 'Original');
  await page.getByRole('radio', { name: 'Bison' }).click();
  await start(page);
  await page.keyboard.down('ArrowDown');
  await expect.poll(async () => (await state(page)).speed, PATIENT).toBe(0);
  await page.keyboard.up('ArrowDown');
  await page.keyboard.press('ArrowLeft');
  await expect.poll(async () => (await state(page)).x, PATIENT).toBe(1);

  await page.keyboard.press('KeyP');
  await screen(page, 'paused');
  const before = await state(page);
  expect(before.car).toBe('bison');
  page = await arcade.restart(['--play', 'race:original']);
  await screen(page, 'paused');
  expect(await state(page)).toEqual(before);
  await page.keyboard.press('KeyP');
  await screen(page, 'playing');

  await skipAhead(page, 0.5);
  await page.keyboard.down('ArrowUp');
  await screen(page, 'result');
  await page.keyboard.up('ArrowUp');
  await page.getByRole('heading', { name: 'Finished!' }).waitFor();
  const [row] = await tableRows(page);
  expect(row).toContain('Оля');

  page = await arcade.restart();
  await openGame(page, 'race', 'Original');
  await button(page, 'Records').click();
  expect(await tableRows(page)).toEqual([row]);
});

test('a mouse held since the countdown drives, at double density too, until a key is pressed', async () => {
  const args = ['--player', 'Оля', '--play', 'race:original', '--seed', '1'];
  arcade = await openFaultless({ args, viewport: { width: 640, height: 400 }, scale: 2 });
  const { page } = arcade;
  const reads = (fields) => expect.poll(() => state(page), PATIENT).toMatchObject(fields);
  const pointAt = async (lane: number) => {
    const x = await page.evaluate(
      (metres) => innerWidth / 2 + (metres * window.igroteka.model.panes[0].above.scale) / devicePixelRatio,
      acrossOf(lane),
    );
    await page.mouse.move(x, 150);
  };
  await untilPlaying(page);
  await pointAt(3);
  await page.getByText('to drive by mouse').waitFor();
  await page.mouse.down({ button: 'right' });
  await reads({ x: 3, speed: 0 });
  await page.mouse.up({ button: 'right' });

  await button(page, /Menu/).click();
  await button(page, 'Continue').click();
  await pointAt(2);
  await page.mouse.down();
  await screen(page, 'playing');
  await pointAt(1);
  await reads({ lane: 1, pedal: 'gas' });
  await page.keyboard.press('ArrowLeft');
  await pointAt(4);
  await reads({ x: 0, pedal: 'coast' });
});

test('the tour: a medal, a ghost that survives rewind, an instant restart, and giving up', async () => {
  arcade = await openFaultless({ args: ['--player', 'Оля'], viewport: SMALL });
  const { page } = arcade;
  await openGame(page, 'race', 'Tour');
  const preview = () => page.getAttribute('.setup-head img', 'src');
  await page.getByRole('radio', { name: 'Open Road' }).waitFor();
  const first = await preview();
  await page.getByRole('radio', { name: 'Lamplight' }).click();
  await expect.poll(preview).not.toBe(first);
  await page.keyboard.press('ArrowUp');
  expect(await page.locator('.race-cars :focus').count(), 'the cars are reached without passing another track').toBe(1);
  await start(page);
  await skipAhead(page, 0.5);
  await page.keyboard.down('ArrowUp');
  await screen(page, 'result');
  await page.keyboard.up('ArrowUp');
  const { status } = await peek(page);
  expect(status).toMatchObject({ ending: 'finished', grade: 3 });
  await tableRows(page);

  await button(page, 'Play again').click();
  await untilPlaying(page);
  await page.locator('.race-progress .ghost').waitFor({ state: 'attached' });
  expect(await page.evaluate(() => window.igroteka.model.ghost.splits.at(-1))).toBe(status.score);
  expect(await page.locator('.race-ghost').innerText()).toMatch(/\d:\d\d\.\d\d/);
  await expect.poll(async () => (await peek(page)).tick, PATIENT).toBeGreaterThan(60);
  await page.keyboard.down('Backspace');
  await expect.poll(async () => (await peek(page)).tick, PATIENT).toBe(0);
  expect(await page.locator('.race-progress .ghost').getAttribute('style')).toMatch(/translate: 0(px)?( 0%)?;/);
  await page.keyboard.up('Backspace');

  await page.evaluate(() => {
    const { createPattern } = CanvasRenderingContext2D.prototype;
    window.landPainted = 0;
    CanvasRenderingContext2D.prototype.createPattern = function (...args) {
      if (this.canvas.width >= innerWidth) window.landPainted++;
      return createPattern.apply(this, args);
    };
  });
  await page.keyboard.press('KeyR');
  await expect.poll(async () => (await peek(page).catch(() => undefined))?.assisted, PATIENT).toBe(false);
  await untilPlaying(page);
  expect(await page.evaluate(() => window.landPainted), 'a restart paints no land again').toBe(0);
  await page.keyboard.press('KeyE');
  await page.getByRole('heading', { name: 'You gave up' }).waitFor();
  await button(page, 'Modes').click();
  await page.getByRole('radio', { name: 'Lamplight' }).getByRole('img', { name: 'Gold' }).waitFor();
});

test('the endless road: a checkpoint adds time, the distance ranks, and every window sees as far', async () => {
  arcade = await openFaultless({ args: ['--player', 'Оля', '--play', 'race:endless', '--seed', '1'], viewport: SMALL });
  const { page } = arcade;
  await untilPlaying(page);
  await page.keyboard.press('KeyC');
  const { limitTicks } = await state(page);
  await skipAhead(page, 0.3, 0);
  await page.getByText('34 s added').waitFor();
  await page.keyboard.press('KeyP');
  await screen(page, 'paused');

  for (const viewport of [
    { width: 1260, height: 420 },
    { width: 400, height: 800 },
  ]) {
    await page.setViewportSize(viewport);
    await page.waitForFunction((width) => window.igroteka.model.panes[0].above.width === width, viewport.width);
    const metresAhead = await page.evaluate(() => {
      const { view, model } = window.igroteka;
      return view.scene.root.getChildByLabel('car', true).getGlobalPosition().y / model.panes[0].above.scale;
    });
    expect(Math.abs(metresAhead - (SIGHT + CAR_LENGTH / 2))).toBeLessThan(0.5);
  }

  await page.setViewportSize(SMALL);
  await untilPlaying(page);
  await page.keyboard.press('KeyE');
  await screen(page, 'result');
  const end = await state(page);
  expect(end.limitTicks).toBe(limitTicks + 34 * TICKS_PER_SECOND);
  expect((await tableRows(page))[0]).toContain(Math.floor(end.distance).toLocaleString('en'));
});

test('a cup for two: each drives their own half, the view is kept, it survives a quit, and ends on the podium', async () => {
  arcade = await openFaultless({ args: ['--player', 'Оля'], viewport: { width: 800, height: 480 }, still: true });
  let { page } = arcade;
  await openGame(page, 'race', 'Cup');
  await page.getByRole('radio', { name: 'Two', exact: true }).click();
  await start(page);
  await page.getByText('Race 1 of 4').waitFor();
  expect(await page.locator('.race-pane').count()).toBe(2);
  await expect.poll(async () => (await state(page)).phase, PATIENT).toBe('racing');
  const lanes = async () => (await state(page)).racers.slice(0, 2).map(({ lane }) => lane);
  const [first, second] = await lanes();
  await page.keyboard.press('KeyA');
  await page.keyboard.press('ArrowRight');
  expect(await lanes()).toEqual([first - 1, second + 1]);
  await page.keyboard.press('KeyC');

  /** The cars drive by themselves, so the clock alone takes them there. */
  const skipTo = async (phase: string) => {
    await page.keyboard.press('KeyP');
    await screen(page, 'paused');
    await page.evaluate((wanted) => {
      const { runner } = window.igroteka.match;
      while (runner.state.phase !== wanted) runner.advanceTo(runner.tick + 1);
    }, phase);
    await untilPlaying(page);
  };
  await skipTo('standings');
  await page.getByText('Next race').waitFor();
  expect(await page.locator('.race-standings li').allInnerTexts()).toContainEqual(
    expect.stringMatching(/^1\s.*\+10\s+10$/s),
  );
  await page.keyboard.press('Space');
  await page.getByText('Race 2 of 4').waitFor();
  await page.keyboard.press('KeyP');
  await screen(page, 'paused');
  const before = await state(page);

  page = await arcade.restart(['--play', 'race:cup']);
  await screen(page, 'paused');
  expect(await state(page)).toEqual(before);
  expect(await page.evaluate(() => window.igroteka.model.viewpoint)).toBe('above');
  await untilPlaying(page);
  await page.keyboard.press('KeyC');
  await skipTo('podium');
  await page.locator('.race-podium').waitFor();
  await page.locator('.race-interval .next:not(.early)').waitFor();
  await page.mouse.click(400, 60);
  await page.getByRole('heading', { name: /beats/ }).waitFor();
});
