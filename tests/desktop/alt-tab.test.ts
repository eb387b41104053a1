import { setTimeout as delay } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { TICKS_PER_SECOND } from '#core/run/game.ts';
import { isFullScreen, openOnDesktop, useDesktop, xdotool } from './desktop.ts';

useDesktop();

const ALT_TAB = ['keydown', 'alt', 'key', 'Tab', 'keyup', 'alt'];
const AWAY_MS = 1500;

/** Notes the game's tick beside the time, whenever play starts and as the focus leaves. */
function keepTime(view) {
  const moment = () => ({ tick: view.tick, ms: performance.now() });
  window.times = {};
  new MutationObserver(() => {
    if (document.body.dataset.screen === 'playing') window.times.playing = moment();
  }).observe(document.body, { attributeFilter: ['data-screen'] });
  addEventListener('blur', () => (window.times.left = moment()));
  addEventListener('keydown', () => (window.times.held ||= window.isHeld(view)));
}

test.each([
  { what: 'a falling piece', game: 'tetris', key: 'Left', isHeld: (view) => view.state.wells[0].down.left },
  { what: 'a rolling ball', game: 'billiards', first: 'space', key: 'f', isHeld: (view) => view.isDown('fast') },
  { what: 'a race', game: 'race', key: 'Up', isHeld: (view) => view.state.pedal === 'gas' },
])('Alt+Tab with a key held, in the middle of $what', async ({ game, first, key, isHeld }) => {
  const { page } = await openOnDesktop(['--player', 'Оля', '--play', game, '--seed', '1']);
  await expect.poll(isFullScreen).toBe(true);
  if (await page.read(() => document.body.dataset.screen === 'paused')) xdotool('key', 'Return');
  await page.screen('playing');
  await page.read(`() => { window.isHeld = ${isHeld} }`);
  await page.read(keepTime);

  xdotool(...(first ? ['key', first] : []), 'keydown', key, 'sleep', '0.1', ...ALT_TAB);
  await page.screen('paused');
  expect(xdotool('getactivewindow', 'getwindowname')).toBe('Other');
  const snapshot = ({ tick, state, status, recording }) => ({ tick, state, status, inputs: recording.inputs });
  const onLeaving = await page.read(snapshot);
  expect(onLeaving.status.phase).toBe('running');
  expect(await page.read(() => window.times)).toMatchObject({ held: true, left: { tick: onLeaving.tick } });

  // The arcade never hears this key come up.
  xdotool('keyup', key);
  await delay(AWAY_MS);
  xdotool(...ALT_TAB);
  await page.until(() => document.hasFocus());
  await page.screen('paused');
  expect(await page.read(snapshot)).toEqual(onLeaving);
  expect(isFullScreen()).toBe(true);

  xdotool('key', 'Return');
  await page.until((view) => view.tick > window.times.playing?.tick + 60);
  const { playing, now, inputs, held } = await page.read((view) => ({
    playing: window.times.playing,
    now: { tick: view.tick, ms: performance.now() },
    inputs: view.recording.inputs,
    held: window.isHeld(view),
  }));
  expect(held).toBe(false);
  expect(inputs).toEqual(onLeaving.inputs);
  // Play goes on from the tick where it stopped, and neither makes up for the time away nor runs fast.
  expect(playing.tick).toBe(onLeaving.tick);
  expect(now.tick - playing.tick).toBeLessThan(((now.ms - playing.ms + AWAY_MS / 3) * TICKS_PER_SECOND) / 1000);
});
