import { globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Random } from '#core/run/random.ts';
import { everyGameWaiting, GAME_IDS, openFurnished, PLAYER, playedFor, SMALL } from '../support/furnished.ts';
import {
  button,
  continueGame,
  exitGame,
  framesRequested,
  openGame,
  peek,
  screen,
  setFocus,
  untilPlaying,
} from '../support/screens.ts';
import { listed } from '../support/short-game.ts';

test('every game pauses without focus, is then deaf and still, and comes back from a kill exactly as it was', async () => {
  const arcade = await openFurnished(everyGameWaiting, { viewport: SMALL });
  let { page } = arcade;
  const left = {};
  for (const id of GAME_IDS) {
    await continueGame(page, id);
    await page.keyboard.down('ArrowLeft');
    await page.keyboard.press('Space');
    await setFocus(page, false);
    await screen(page, 'paused');
    await page.keyboard.up('ArrowLeft');
    left[id] = await peek(page);
    await expect.poll(() => framesRequested(page, 100)).toBe(0);
    await page.keyboard.press('Enter');
    await setFocus(page, true);
    for (const key of ['KeyW', 'KeyZ', 'KeyU', 'Backspace', 'ArrowRight']) await page.keyboard.press(key);
    await page.mouse.click(20, 240);
    expect(await framesRequested(page, 300), id).toBe(0);
    expect(await peek(page), id).toEqual(left[id]);
    await exitGame(page);
  }
  await button(page, 'Records').click();
  await page.getByRole('radio', { name: 'History' }).click();
  await page.waitForSelector('.history-run');
  await arcade.kill();

  page = await arcade.restart();
  expect(await page.locator('.card > .button').count()).toBe(5);
  for (const id of GAME_IDS) {
    // Without the focus a game opens paused, so it can be compared before it moves on.
    await setFocus(page, false);
    await page.click(`.card[data-game="${id}"] > .button`);
    await screen(page, 'paused');
    expect(await peek(page), id).toEqual(left[id]);
    await setFocus(page, true);
    await page.keyboard.press('Enter');
    await screen(page, id === 'tetris' || id === 'race' ? 'countdown' : 'playing');
    await page.waitForFunction((tick) => window.igroteka.view.tick > tick, left[id].tick);
    await exitGame(page);
  }
  expect(arcade.errors).toEqual([]);
});

test('keys are physical, never repeat by themselves, never stick, and Alt+Tab is not the game’s', async () => {
  const arcade = await openFurnished(({ keep }) => keep(PLAYER, playedFor('tetris', 0)));
  const { page } = arcade;
  await continueGame(page, 'tetris');
  const inputs = async () => (await peek(page)).recording.inputs.map(([, input]) => input);
  const cdp = await page.context().newCDPSession(page);
  for (const type of ['keyDown', 'keyUp']) await cdp.send('Input.dispatchKeyEvent', { type, key: 'Я', code: 'KeyZ' });
  expect(await inputs()).toHaveLength(1);

  for (let repeat = 0; repeat < 4; repeat++) await page.keyboard.down('Space');
  await page.keyboard.up('Space');
  await page.keyboard.press('Alt+Space');
  await page.keyboard.press('Alt+Tab');
  expect([(await inputs()).length, (await peek(page)).status.score]).toEqual([2, 10]);

  await page.keyboard.down('ArrowLeft');
  await setFocus(page, false);
  await setFocus(page, true);
  expect((await inputs()).at(-1)).toEqual([0, 'release']);
  // The Space that continues, and the one that skips the countdown, drop nothing.
  await screen(page, 'paused');
  await page.keyboard.press('Space');
  await page.keyboard.press('Space');
  await screen(page, 'playing');
  expect((await inputs()).at(-1)).toEqual([0, 'release']);
  expect(arcade.errors).toEqual([]);
});

test('New game asks before it gives up a game in progress, from the game and from its menu', async () => {
  const arcade = await openFurnished(({ keep }) => keep(PLAYER, playedFor('lines', 8)));
  const { page } = arcade;
  const question = page.getByRole('dialog', { name: 'Start a new game?' });
  await continueGame(page, 'lines');
  const { state } = await peek(page);
  await page.keyboard.press('KeyN');
  await question.waitFor();
  await page.keyboard.press('Escape');
  await screen(page, 'playing');
  expect((await peek(page)).state).toEqual(state);

  await exitGame(page);
  await openGame(page, 'lines');
  await button(page, 'New game').click();
  await question.waitFor();
  await page.keyboard.press('Enter');
  await untilPlaying(page);
  await expect
    .poll(async () => (await listed(arcade, 'history')).map((run) => run.state).sort())
    .toEqual(['abandoned', 'suspended']);
});

test('holding Backspace, or the mouse on its hint, runs every solo game backwards, and says that it becomes assisted', async () => {
  const solo = { checkers: { options: { white: 0, black: 1, minutes: 0, incrementSeconds: 0 } } };
  const arcade = await openFurnished(
    async ({ keep }) => {
      for (const id of GAME_IDS) await keep(PLAYER, playedFor(id, 8, 'original', solo[id]));
    },
    { viewport: SMALL },
  );
  const { page } = arcade;
  for (const id of GAME_IDS) {
    await continueGame(page, id);
    expect((await peek(page)).assisted, id).toBe(false);
    const byMouse = id === 'race';
    if (byMouse) await button(page, /Rewind/).hover();
    await (byMouse ? page.mouse.down() : page.keyboard.down('Backspace'));
    await page.getByText('now counts as assisted').waitFor();
    await page.waitForFunction(() => window.igroteka.view.tick < 7 * 120);
    await (byMouse ? page.mouse.up() : page.keyboard.up('Backspace'));
    const { tick, assisted, paused } = await peek(page);
    expect([assisted, paused], id).toEqual([true, false]);
    await page.waitForFunction((from) => window.igroteka.view.tick > from, tick);
    await exitGame(page);
  }
  expect(arcade.errors).toEqual([]);
});

test('an exception in a game returns to the launcher, with the run kept and a line in the log', async () => {
  const arcade = await openFurnished(({ keep }) => keep(PLAYER, playedFor('tetris', 2)));
  const { page } = arcade;
  await continueGame(page, 'tetris');
  await page.keyboard.press('Space');
  const { score } = (await peek(page)).status;
  await page.evaluate(() => {
    window.igroteka.view.scene.draw = () => {
      throw new Error('a broken scene');
    };
  });
  await screen(page, 'launcher');
  await page.getByText('Your games are kept').waitFor();
  await page.keyboard.press('Enter');
  const logged = () =>
    globSync(join(arcade.dataDir, 'logs/*'))
      .map((path) => readFileSync(path, 'utf8'))
      .join();
  await expect.poll(logged).toContain('a broken scene');
  await continueGame(page, 'tetris');
  expect((await peek(page)).status.score).toBe(score);
});

test('a bot that throws is reported, and does not leave the game waiting for ever', async () => {
  const options = { white: 1, black: 0, minutes: 0, incrementSeconds: 0 };
  const { page } = await openFurnished(({ keep }) => keep(PLAYER, playedFor('checkers', 0, 'original', { options })));
  const body = 'onmessage = () => { throw new Error("a broken bot") }';
  await page.context().route(/engine\.worker/, (route) => route.fulfill({ contentType: 'text/javascript', body }));
  await page.click('.card[data-game="checkers"] > .button');
  await page.getByText('Your games are kept').waitFor();
  await screen(page, 'launcher');
});

test('a second tab takes a run over, and the first stops instead of forking it', async () => {
  const arcade = await openFurnished(({ keep }) => keep(PLAYER, playedFor('tetris', 2)), { shell: 'browser' });
  const first = arcade.page;
  await continueGame(first, 'tetris');
  await first.keyboard.press('Escape');
  const second = await first.context().newPage();
  await second.goto(first.url());
  await continueGame(second, 'tetris');
  await second.keyboard.press('Space');
  const { score } = (await peek(second)).status;
  await exitGame(second);

  await first.keyboard.press('Enter');
  await first.getByText('in another window').waitFor();
  expect(await listed(arcade, 'history')).toMatchObject([{ state: 'suspended', score }]);
});

test('random keys on every screen break nothing', async () => {
  const arcade = await openFurnished(everyGameWaiting, {
    shell: 'browser',
    viewport: SMALL,
    // Exit and the file dialogs would end the walk.
    beforeLoad: (page) =>
      page.addInitScript(() =>
        addEventListener(
          'click',
          (event) =>
            /^(Exit|Open a file|Restore|Restore a file|Open the folder)$/.test(event.target.textContent) &&
            event.stopPropagation(),
          true,
        ),
      ),
  });
  const random = new Random(11);
  const keys = [
    'Enter',
    'Enter',
    'Space',
    'Escape',
    'Tab',
    'Backspace',
    'ArrowUp',
    'ArrowDown',
    'ArrowDown',
    'ArrowLeft',
    'ArrowRight',
    'ArrowRight',
    ...'NRLOUYHPEW'.split('').map((letter) => `Key${letter}`),
  ];
  const seen = new Set();
  for (let count = 0; count < 400 || (seen.size < 3 && count < 2000); count++) {
    await arcade.page.keyboard.press(random.pick(keys));
    seen.add(await arcade.page.getAttribute('body', 'data-screen'));
  }
  expect(seen.size).toBeGreaterThan(2);
  expect(arcade.errors).toEqual([]);
});
