import { expect, test } from 'vitest';
import { openFurnished, PLAYER, playedFor, SMALL } from '../support/furnished.ts';
import { scriptedPads, setPad, tap } from '../support/gamepad.ts';
import { button, continueGame, exitGame, screen, untilPlaying } from '../support/screens.ts';

const waiting =
  (...games) =>
  async ({ keep }) => {
    for (const [id, mode] of games) await keep(PLAYER, playedFor(id, 3, mode));
  };

/** Where the focus is, by the game of its card. */
const focusedCard = (page) => page.evaluate(() => document.activeElement.closest('.card').dataset.game);

test('a key or trigger held through a pause or a restart counts, and one let go under Cmd does not stick', async () => {
  const arcade = await openFurnished(waiting(['race', 'original']), { viewport: SMALL, beforeLoad: scriptedPads });
  const { page } = arcade;
  const isOnGas = () =>
    page.evaluate(
      () =>
        window.igroteka.view.isDown('gas') &&
        window.igroteka.view.recording.inputs.findLast(([, input]) =>
          /^(gas|brake|coast|release)$/.test(input),
        )?.[1] === 'gas',
    );
  const after = async (key) => {
    await page.keyboard.press(key);
    await page.waitForSelector('body:not([data-screen="playing"])', { state: 'attached' });
    await untilPlaying(page);
    return isOnGas();
  };
  await continueGame(page, 'race');
  await page.keyboard.down('ArrowUp');
  expect([await after('KeyP'), await after('KeyR')]).toEqual([true, true]);

  // macOS sends no keyup for the arrow.
  await page.keyboard.press('Meta');
  expect([await isOnGas(), await after('KeyP')]).toEqual([false, false]);
  await page.keyboard.up('ArrowUp');

  await setPad(page, { button: 'RT' });
  expect(await after('KeyR')).toBe(true);
  await page.keyboard.press('KeyP');
  await setPad(page, { button: 'RT', value: 0 });
  await untilPlaying(page);
  expect(await isOnGas()).toBe(false);
  expect(arcade.errors).toEqual([]);
});

test('a direction held through the countdown of a Sprint starts with DAS charged', async () => {
  const { page } = await openFurnished(waiting(['tetris', 'sprint']), { viewport: SMALL });
  await continueGame(page, 'tetris');
  await page.keyboard.down('ArrowLeft');
  await page.keyboard.press('KeyR');
  await screen(page, 'countdown');
  await screen(page, 'playing');
  const commands = await page.evaluate(() => window.igroteka.view.recording.inputs.map(([, input]) => input[1]));
  expect(commands).toEqual(['left', 'charge']);
});

test('one pad that shows up twice moves one step a press, and Start pauses and goes on', async () => {
  const beforeLoad = (page) => scriptedPads(page, 2, { doubled: true });
  const { page } = await openFurnished(waiting(['lines', 'original']), { viewport: SMALL, beforeLoad });
  await page.waitForSelector('.card-face:focus');
  expect(await focusedCard(page), 'the game that was interrupted').toBe('lines');
  await tap(page, 'Left');
  expect(await focusedCard(page)).toBe('billiards');
  await continueGame(page, 'lines');
  for (const shown of ['paused', 'playing', 'paused', 'playing', 'paused']) {
    await tap(page, 'Start');
    await screen(page, shown);
  }
});

test('a pad of unknown layout rests quietly, is taught, and has its maker’s buttons in the prompts', async () => {
  const rest = [0, 0, -1, 0, 0, -1, 9 / 7];
  const pad = { id: 'Arcade stick (Vendor: 054c Product: 0001)', mapping: '', axes: rest };
  const arcade = await openFurnished(waiting(['checkers', 'original']), {
    beforeLoad: (page) => scriptedPads(page, 1, pad),
  });
  let { page } = arcade;
  const push = async (axis, value) => {
    await setPad(page, { axes: rest.with(axis, value), reads: 8 });
    await setPad(page, { axes: rest, reads: 8 });
  };
  const click = async (name) => {
    await setPad(page, { button: name, reads: 8 });
    await setPad(page, { button: name, value: 0, reads: 8 });
  };
  await continueGame(page, 'checkers');
  await setPad(page, {});
  expect(await page.evaluate(() => ['rightX', 'rightY', 'RT'].map((axis) => window.igroteka.view.axis(axis)))).toEqual([
    0, 0, 0,
  ]);
  expect(await page.getAttribute('main', 'data-device')).toBe('keyboard');
  await exitGame(page);

  await button(page, 'Settings').click();
  await page.getByRole('radio', { name: 'Gamepad' }).click();
  await page.getByText('layout is unknown').waitFor();
  await button(page, 'Teach the buttons').click();
  const answers = {
    A: () => click('B'),
    B: () => click('X'),
    Right: () => push(6, -3 / 7),
    RT: () => push(5, 1),
    // A button that is known already skips.
    Up: () => click('B'),
  };
  const asked = () => page.evaluate(() => document.querySelector('[data-part]')?.dataset.part);
  await page.waitForSelector('[data-part]');
  for (let part = await asked(); part; part = await asked()) {
    await setPad(page, { reads: 8 });
    await (answers[part]?.() ?? page.keyboard.press('Enter'));
    await page.waitForSelector(`[data-part="${part}"]`, { state: 'detached' });
  }
  await setPad(page, { axes: rest.with(5, 1) });
  await page.waitForSelector('.lit[data-button="RT"]');

  page = await arcade.restart();
  await page.waitForSelector('.card-face:focus');
  await setPad(page, { axes: rest.with(6, -3 / 7) });
  await page.waitForSelector('.card:not([data-game="checkers"]) :focus');
  await setPad(page, { axes: rest });
  await tap(page, 'B');
  await screen(page, 'game');
  await tap(page, 'B');
  await page.waitForSelector('.key-bar');
  expect(await page.locator('kbd.pad-A').first().textContent()).toBe('✕');
  expect(arcade.errors).toEqual([]);
});

test('keys are named by a Latin layout, and moving an action’s last key asks for another', async () => {
  const french = [
    ['KeyZ', 'w'],
    ['KeyW', 'z'],
    ['KeyQ', 'a'],
    ['KeyS', 's'],
  ];
  const beforeLoad = (page) =>
    page.addInitScript((pairs) => {
      window.layout = pairs;
      navigator.keyboard.getLayoutMap = async () => new Map(window.layout);
    }, french);
  const { page } = await openFurnished(async () => {}, { beforeLoad });
  await page.focus('.card[data-game="tetris"] .card-face');
  await button(page, 'Settings').click();
  await page.getByRole('radio', { name: 'Controls' }).click();
  const slot = (action, index) => page.locator(`[data-action="${action}"] .binding`).nth(index);
  expect(await slot('ccw', 0).innerText()).toBe('W');

  await slot('drop', 1).click();
  await page.keyboard.press('KeyZ');
  await page.getByText('W is all that').waitFor();
  await page.keyboard.press('Enter');
  await page.getByText('Press the new key').waitFor();
  expect(await slot('ccw', 0).innerText()).toBe('None');
  await page.keyboard.press('KeyQ');
  await expect.poll(() => Promise.all([slot('drop', 1).innerText(), slot('ccw', 0).innerText()])).toEqual(['W', 'A']);

  await page.evaluate(() => {
    window.layout = [
      ['KeyZ', 'я'],
      ['KeyS', 'і'],
    ];
    dispatchEvent(new Event('focus'));
  });
  await expect.poll(() => slot('drop', 1).innerText()).toBe('Z');
});
