import { continueGame, exitGame, framesRequested, setFocus } from '#tests/e2e/support/screens.ts';
import { modelRun } from '#tests/support/players.ts';
import { withArcade } from './bench-arcade.ts';

const PRESSES = 10;
const SETTLE_MS = 1500;
const WATCH_MS = 2000;

const STILL_BETWEEN_KEYS = ['tetris', 'lines', 'checkers'];

const newGames = (players) => players.map((player) => modelRun(player, 'original', 0));

/** Runs in the page: `window.framesToShow` resolves to the frames from the next key to the first changed picture. */
function watchNextKey() {
  const stage = document.querySelector('.playfield canvas');
  const pixels = () => stage.toDataURL('image/jpeg');
  const afterFrame = () => new Promise((resolve) => requestAnimationFrame(resolve));
  window.framesToShow = new Promise((resolve) => {
    // Added last, this listener asks for its frames after the game has asked for its own.
    const onKey = async () => {
      const before = pixels();
      let frames = 1;
      for (await afterFrame(); pixels() === before && frames < 10; await afterFrame()) frames++;
      resolve(frames);
    };
    addEventListener('keydown', onKey, { once: true });
  });
}

/** In the games whose picture is still between keys: a piece or a cursor is moved to and fro. */
export function measureInput(players) {
  const ids = players.map(({ game }) => game.id).filter((id) => STILL_BETWEEN_KEYS.includes(id));
  if (ids.length === 0) return [];
  return withArcade(newGames(players), async (page) => {
    let worst = 0;
    for (const id of ids) {
      await continueGame(page, id);
      await page.waitForTimeout(SETTLE_MS);
      for (let press = 0; press < PRESSES; press++) {
        await page.waitForTimeout(400);
        await page.evaluate(watchNextKey);
        await page.keyboard.press(press % 2 === 0 ? 'ArrowRight' : 'ArrowLeft');
        worst = Math.max(worst, await page.evaluate(() => window.framesToShow));
      }
      await exitGame(page);
    }
    return [{ name: 'frames.input', value: worst, unit: 'frames', target: { max: 1 } }];
  });
}

/** Every game paused and without focus, every game of turns at rest, and the launcher without focus. */
export function measureIdleness(players) {
  return withArcade(newGames(players), async (page) => {
    let frames = 0;
    const watch = async () => {
      await page.waitForTimeout(SETTLE_MS);
      frames += await framesRequested(page, WATCH_MS);
    };
    const watchUnfocused = async () => {
      await setFocus(page, false);
      await watch();
      await setFocus(page, true);
    };
    await watchUnfocused();
    for (const { game } of players) {
      await continueGame(page, game.id);
      if (await page.evaluate(() => window.igroteka.view.status.phase === 'waiting')) await watch();
      await watchUnfocused();
      await watch();
      await exitGame(page);
    }
    return [{ name: 'frames.idle', value: frames, unit: 'frames', target: { max: 0 } }];
  });
}
