import * as v from 'valibot';
import { handlingSchema, type Options, STANDARD_HANDLING } from '#core/games/tetris/options.ts';
import { gamePreferences } from '#runtime/settings.ts';

export const preferences = gamePreferences(
  'tetris',
  v.object({ handling: handlingSchema, secondHandling: handlingSchema }),
  { handling: STANDARD_HANDLING, secondHandling: STANDARD_HANDLING },
);

/** The player's own handling, or that of whoever joins them in Versus. */
export type Whose = keyof typeof preferences.value;

export function withHandling(mode: string, options: Options): Options {
  if (mode === 'original') return options;
  return mode === 'versus'
    ? { ...options, ...preferences.value }
    : { ...options, handling: preferences.value.handling };
}
