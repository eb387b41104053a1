import { existsSync, readFileSync } from 'node:fs';
import { games } from '#core/games/registry.ts';
import { parseRecording } from '#core/run/recording.ts';
import { Runner } from '#core/run/runner.ts';
import { recordingPath } from '#tests/support/reference-recordings.ts';
import { PLAYER, playedFor } from './furnished.ts';
import { endGame, screen, setFocus, untilPlaying } from './screens.ts';

/** Results and history in every mode of these games, and a run that waits in each, so that no screen is empty. */
export const furnishForTour =
  (toured = games) =>
  async ({ keep }) => {
    for (const game of toured) {
      for (const mode of game.modes) {
        const path = recordingPath(game, mode);
        if (!existsSync(path)) continue;
        const runner = new Runner(game, parseRecording(JSON.parse(readFileSync(path, 'utf8')), games).value);
        const names = mode.id === 'original' ? [PLAYER, 'Щедрий Олександрович', PLAYER] : [PLAYER];
        for (const name of names) await keep(name, runner, { ended: runner.status.phase !== 'over' });
      }
      for (const mode of game.modes) await keep(PLAYER, playedFor(game.id, 3, mode.id));
    }
  };

/** Works in any language. */
function walker(page, look) {
  return {
    click: (selector, index = 0) => page.locator(`${selector}:not([inert] *)`).nth(index).click(),
    leave: () => page.keyboard.press('Escape'),
    async visit(name, ready) {
      await page.waitForSelector(ready);
      await look(name);
    },
  };
}

/** Walks through the screens that belong to no game, and calls `look(name)` on each. */
export async function tourArcade(page, look) {
  const { click, leave, visit } = walker(page, look);
  await visit('launcher', '.card > .button');
  await click('.launcher-menu .button', 0);
  await visit('daily', '.challenge');
  await leave();
  await click('.launcher-menu .button', 1);
  await visit('family', '.gathering');
  await click('.family [data-default]');
  await visit('family-standings', '.family-standings');
  await leave();
  await click('.launcher-menu .button', 2);
  await visit('join', '.lobby');
  await leave();
  await click('.launcher-menu .button', -3);
  await page.waitForSelector('.settings .tiles button:nth-child(5)');
  const tab = '.settings-pages > :first-child .tiles button';
  for (let index = 0; index < (await page.locator(tab).count()); index++) {
    await click(tab, index);
    await look(`settings-${index}`);
  }
  await leave();
  await click('.launcher-menu .button', -2);
  await visit('about', '.about');
  await leave();
  await click('.player-chip');
  await visit('players', '.player-list');
  await click('.dialog .primary');
  await visit('name', '.name-dialog');
  await leave();
  await leave();
}

/** The same for one game: its records and tools, and each mode's menu, rules and play. */
export async function tourGame(page, { id, modes }, look) {
  const { click, leave, visit } = walker(page, look);
  const card = `.card[data-game="${id}"] .card-face`;
  await page.focus(card);
  await click('.launcher-menu .button', 3);
  await visit('trophies', '.shelves');
  await leave();
  await click('.launcher-menu .button', 4);
  await visit('tables', '.score-table');
  await page.keyboard.press('PageDown');
  await visit('history', '.history-run');
  await page.keyboard.press('PageDown');
  await visit('statistics', '.statistics-head');
  await leave();

  await click(card);
  await page.waitForSelector('.setup[data-loaded]');
  for (let index = 0; index < (await page.locator('.run-tools .button').count()); index++) {
    await click('.run-tools .button', index);
    await visit(`tool-${index}`, 'body[data-screen="tool"]');
    while ((await page.getAttribute('body', 'data-screen')) === 'tool') await leave();
    await page.waitForSelector('.setup[data-loaded]');
  }
  await leave();

  for (const [index, mode] of modes.entries()) {
    await click(card);
    await click(`.modes [data-mode="${mode.id}"]`);
    await visit(`${mode.id}-menu`, '.setup[data-loaded]');
    await click('.setup footer .button');
    await visit(`${mode.id}-rules`, '.rules');
    await leave();
    await click('.setup [data-default]');
    await page.waitForSelector('.key-bar');
    if ((await page.getAttribute('body', 'data-screen')) === 'countdown') await page.keyboard.press('Enter');
    await untilPlaying(page);
    // However long the look takes, the game must not end meanwhile.
    await page.evaluate(() => window.igroteka.view.setPace(0));
    await look(`${mode.id}-play`);
    if (index === 0) {
      await setFocus(page, false);
      await setFocus(page, true);
      await visit(`${mode.id}-paused`, '.pause-menu');
      await untilPlaying(page);
      await endGame(page);
      await visit(`${mode.id}-result`, '.result-tags, .result-summary small');
      await click('.result-ways .button');
      await visit(`${mode.id}-replay`, '.transport');
      await leave();
      await screen(page, 'result');
      await leave();
    } else {
      await leave();
      await click('.pause-menu > button', 4);
    }
    await screen(page, 'launcher');
  }
}
