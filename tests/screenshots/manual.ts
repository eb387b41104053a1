import { TICKS_PER_SECOND } from '#core/run/game.ts';
import { openArcade } from '../e2e/support/arcade.ts';
import { removeFolder, scratchFolder } from '../e2e/support/processes.ts';
import { button, continueGame, exitGame, openGame } from '../e2e/support/screens.ts';
import { furnish } from '../support/furnish.ts';
import { modelRun, players } from '../support/players.ts';

const PLAYER = 'Player';

/** Each game has a result, and its showcase waiting where it looks best. */
async function fill({ keep }) {
  for (const player of players) {
    const { mode, options, seed, seconds = 20 } = player.showcase;
    await keep(PLAYER, modelRun(player, mode, 600 * TICKS_PER_SECOND, { options, seed }), { ended: true });
    await keep(PLAYER, modelRun(player, mode, Math.round(seconds * TICKS_PER_SECOND), { options, seed }));
  }
}

/** The finished game of Checkers, reviewed, at its first mistake. */
async function showStudy(page) {
  await openGame(page, 'checkers');
  await button(page, 'Game library').click();
  await page.click('.library-players');
  await button(page, 'Review the game').click();
  await page.waitForSelector('.checkers-study .notice', { timeout: 120_000 });
  await button(page, 'Next mistake').click();
  await page.getByText(/^Depth 1\d$/).waitFor();
}

export async function takeManualScreenshots() {
  const dataDir = scratchFolder();
  await furnish(dataDir, fill);
  const arcade = await openArcade({ dataDir, args: ['--player', PLAYER], viewport: { width: 1600, height: 900 } });
  const { page } = arcade;
  const shoot = async (name) => {
    await page.waitForTimeout(600);
    await page.screenshot({ path: `docs/screenshots/${name}.jpg`, quality: 88 });
  };
  try {
    await shoot('launcher');
    for (const { game } of players) {
      await continueGame(page, game.id);
      if (game.id === 'billiards') await page.keyboard.press('KeyC');
      await shoot(game.id);
      await exitGame(page);
    }
    await showStudy(page);
    await shoot('checkers-study');
  } finally {
    await arcade.close();
    removeFolder(dataDir);
  }
}
