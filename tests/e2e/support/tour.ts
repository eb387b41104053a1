import { games } from '#core/games/registry.ts';
import { GAME_IDS, PLAYER, playedFor } from './furnished.ts';
import { endGame, screen, setFocus, untilPlaying } from './screens.ts';

/** Results, history and a waiting run in every mode, so that no screen of the tour is empty. */
export async function furnishForTour({ keep }) {
  for (const id of GAME_IDS) {
    for (const [seed, name] of [PLAYER, 'Щедрий Олександрович', PLAYER].entries())
      await keep(name, playedFor(id, 5 + 4 * seed, 'original', { seed }), { ended: true });
  }
  for (const { id, modes } of games) for (const mode of modes) await keep(PLAYER, playedFor(id, 2, mode.id));
}

/** Walks through the arcade's screens in any language, and calls `look(name)` on each. `everyMode` adds each mode's menu and game. */
export async function tour(page, look, { everyMode }) {
  const click = (selector, index = 0) => page.locator(`${selector}:not([inert] *)`).nth(index).click();
  const leave = () => page.keyboard.press('Escape');
  const visit = async (name, ready) => {
    await page.waitForSelector(ready);
    await look(name);
  };

  await visit('launcher', '.card > .button');
  await click('.launcher-menu .button', 0);
  await visit('daily', '.challenge');
  await leave();
  await page.focus('.card[data-game="tetris"] .card-face');
  await click('.launcher-menu .button', 1);
  await visit('tables', '.score-table button');
  await page.keyboard.press('PageDown');
  await visit('history', '.history-run');
  await page.keyboard.press('PageDown');
  await visit('statistics', '.chart');
  await leave();
  await click('.launcher-menu .button', 3);
  await page.waitForSelector('.settings .tiles button:nth-child(5)');
  for (let index = 0; index < (await page.locator('.settings-pages > :first-child .tiles button').count()); index++) {
    await click('.settings-pages > :first-child .tiles button', index);
    await look(`settings-${index}`);
  }
  await leave();
  await click('.launcher-menu .button', 4);
  await visit('about', '.about');
  await leave();
  await click('.player-chip');
  await visit('players', '.player-list');
  await click('.dialog .primary');
  await visit('name', '.name-dialog');
  await leave();
  await leave();

  for (const { id, modes } of games) {
    for (const [index, mode] of modes.slice(0, everyMode ? undefined : 1).entries()) {
      const name = `${id}-${mode.id}`;
      await click(`.card[data-game="${id}"] .card-face`);
      await click('.modes button', index);
      await visit(`${name}-menu`, '.setup[data-loaded]');
      await click('.setup footer .button');
      await visit(`${name}-rules`, '.rules');
      await leave();
      await click('.setup [data-default]');
      await page.waitForSelector('.key-bar');
      await page.keyboard.press('Enter');
      await untilPlaying(page);
      await look(`${name}-play`);
      if (index === 0) {
        await setFocus(page, false);
        await setFocus(page, true);
        await visit(`${name}-paused`, '.pause-menu');
        await untilPlaying(page);
        await endGame(page);
        await visit(`${name}-result`, '.score-table');
        await click('.result-buttons .button', 1);
        await visit(`${name}-replay`, '.transport');
        await leave();
      } else {
        await leave();
        await click('.pause-menu > button', 4);
      }
      await screen(page, 'launcher');
    }
  }
}
