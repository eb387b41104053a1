import * as v from 'valibot';
import { setting } from './settings.ts';

/** Each game's look as the player last chose it, by the game's id. */
export const chosenLooks = setting('looks', v.record(v.string(), v.string()), {});

/** A look is chosen while no game is open, so a scene reads it once. The first of `looks` is the default. */
export function lookOf<Look extends { id: string }>(game: string, looks: readonly [Look, ...Look[]]): Look {
  return looks.find(({ id }) => id === chosenLooks.value[game]) ?? looks[0];
}
