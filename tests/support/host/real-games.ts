import type { Game } from '#core/run/game.ts';
import type { Client, PlayedRun } from './client.ts';

/** Starts a game's Original, plays it well for a while, and stores it. */
export async function playOriginal(client: Client, playerId: number, game: Game, ticks = 900): Promise<PlayedRun> {
  const { playWell } = await import(`../games/${game.id}.ts`);
  const run = await client.start(playerId, { game, options: game.modes[0].defaults });
  playWell(run.runner, ticks);
  return run.save();
}

export function giveUp(run: PlayedRun) {
  run.runner.act(run.runner.game.giveUp(run.runner.state));
  return run.finish();
}
