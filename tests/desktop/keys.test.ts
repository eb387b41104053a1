import { expect, test } from 'vitest';
import { tetris } from '#core/games/tetris/game.ts';
import { modeOf } from '#core/run/game.ts';
import { PLAYER, playedFor } from '../e2e/support/furnished.ts';
import { testFolder } from '../e2e/support/scratch.ts';
import { furnish } from '../support/furnish.ts';
import { isFullScreen, openOnDesktop, useDesktop, xdotool } from './desktop.ts';

useDesktop();

test('two people’s keys work at once, the system’s repeat drops one piece, and a held key outlasts a pause', async () => {
  const dataDir = testFolder();
  const options = { ...modeOf(tetris, 'versus').defaults, bot: 0 };
  await furnish(dataDir, ({ keep }) => keep(PLAYER, playedFor('tetris', 0, 'versus', { options })));
  const { page } = await openOnDesktop(['--player', PLAYER, '--play', 'tetris:versus'], dataDir);
  await expect.poll(isFullScreen).toBe(true);
  await page.read(() => {
    window.repeats = {};
    addEventListener('keydown', ({ code, repeat }) => (window.repeats[code] = (window.repeats[code] ?? 0) + repeat));
  });
  const goOn = async () => {
    await page.screen('paused');
    xdotool('key', 'Return');
    await page.screen('playing');
  };
  const held = () => page.read(({ state }) => state.wells.map(({ down }) => [down.left, down.right]));
  await goOn();

  xdotool('keydown', 'a', 'keydown', 'Right', 'keydown', 'space');
  await page.until(() => window.repeats.Space >= 5);
  expect(await held()).toEqual([
    [true, false],
    [false, true],
  ]);
  expect(await page.read(({ state }) => state.wells.map(({ tally }) => tally.pieces))).toEqual([1, 0]);

  // Space stays down through the pause, and must not drop again.
  xdotool('key', 'Escape');
  await page.screen('paused');
  xdotool('keyup', 'a');
  await goOn();
  expect(await held()).toEqual([
    [false, false],
    [false, true],
  ]);
  xdotool('keyup', 'Right', 'keyup', 'space');
  await expect.poll(held).toEqual([
    [false, false],
    [false, false],
  ]);
  expect(await page.read(({ recording }) => recording.inputs.filter(([, [, key]]) => key === 'drop').length)).toBe(1);
});
