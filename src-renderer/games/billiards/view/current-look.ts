import type { State } from '#core/games/billiards/state.ts';
import { lookOf } from '#runtime/looks.ts';
import { BLUE, GREEN, LOOKS, type Look, PYRAMID } from './look.ts';

/** Apart from the looks themselves, which the game's entry lists where there are no settings to read. */
export function lookFor({ table, mode }: State): Look {
  const usual = table === 'pyramid' ? PYRAMID : mode === 'eight-ball' || mode === 'nine-ball' ? BLUE : GREEN;
  return lookOf('billiards', LOOKS).look ?? usual;
}
