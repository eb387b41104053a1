import { lookOf } from '#runtime/looks.ts';
import { settings } from '#runtime/settings.ts';
import { type LinesLook, LOOKS } from '../model/looks.ts';

/** The player's look, with their own choice of figures. Reading it subscribes a component or an effect. */
export function currentLook(): LinesLook {
  const look = lookOf('lines', LOOKS);
  return { ...look, figures: settings.figures.value ?? look.figures };
}

/** The same for two looks whose pictures are the same. */
export function lookKey({ id, figures }: LinesLook): string {
  return `${id} ${figures}`;
}
