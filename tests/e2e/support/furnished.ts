import { TICKS_PER_SECOND } from '#core/run/game.ts';
import { furnish } from '#tests/support/furnish.ts';
import { modelRun, players } from '#tests/support/players.ts';
import { openArcade } from './arcade.ts';
import { closedAfterTest, testFolder } from './scratch.ts';

export const PLAYER = 'Оля';
/** The smallest window, for tests that play every game and do not look at it: drawing is most of what they cost. */
export const SMALL = { width: 800, height: 480 };
export const GAME_IDS = players.map(({ game }) => game.id);

export function playedFor(gameId, seconds, mode = 'original', setup = {}) {
  return modelRun(
    players.find(({ game }) => game.id === gameId),
    mode,
    seconds * TICKS_PER_SECOND,
    setup,
  );
}

/** Leaves the Original of every game waiting, a few seconds in. */
export async function everyGameWaiting({ keep }) {
  for (const id of GAME_IDS) await keep(PLAYER, playedFor(id, 6));
}

/** The arcade on a data folder that `fill` has furnished. It closes when the test ends. */
export async function openFurnished(fill, options = {}) {
  const dataDir = testFolder();
  await furnish(dataDir, fill);
  return closedAfterTest(openArcade({ dataDir, args: ['--player', PLAYER], ...options }));
}
