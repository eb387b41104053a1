import { games } from '#core/games/registry.ts';
import { modeOf } from '#core/run/game.ts';
import { newRecording } from '#core/run/recording.ts';
import { Runner } from '#core/run/runner.ts';

/** Every registered game with its file from `games/`. A game without one fails here. */
export const players = await Promise.all(
  games.map(async (game) => ({ game, ...(await import(`./games/${game.id}.ts`)) })),
);

export const everyMode = players.flatMap((player) =>
  player.game.modes.map(({ id }) => ({ ...player, mode: id, name: `${player.game.id}:${id}` })),
);

/** A run played by the game's model player until it is over or reaches `ticks`. */
export function modelRun({ game, playWell }, mode, ticks, { seed = 1, options = modeOf(game, mode).defaults } = {}) {
  const runner = new Runner(game, newRecording(game, mode, options, seed));
  playWell(runner, ticks);
  return runner;
}
