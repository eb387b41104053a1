import type { Stage } from '#graphics/stage.ts';
import type { GameEntry, LoadedGame } from './game-module.ts';
import { settings } from './settings.ts';

/** A second stage is made only if the player changes the setting; a game still open keeps the one that it has. */
const stages = new Map<string, Promise<Stage>>();

/** PixiJS and a game's pictures load on first use, so that the launcher does not wait for them. */
export async function loadGame(entry: GameEntry): Promise<LoadedGame> {
  const choice = settings.renderer.value;
  const stage = stages.get(choice) ?? import('#graphics/stage.ts').then(({ Stage }) => Stage.create(choice));
  stages.set(choice, stage);
  const [module, ready] = await Promise.all([entry.load(), stage]);
  return { entry, module, stage: ready };
}
