import * as v from 'valibot';
import { wholeNumber } from '#core/whole-number.ts';

export const MAX_DAS_MS = 333;
export const MAX_ARR_MS = 250;
export const MIN_SOFT_DROP = 2;
/** One step past the fastest factor, it takes the piece straight down. */
export const INSTANT_SOFT_DROP = 41;

export const MAX_ORIGINAL_START = 10;
export const MAX_LEVEL = 20;
export const BOT_STRENGTHS = 5;

export const handlingSchema = v.object({
  /** How long a direction is held before it repeats. */
  dasMs: wholeNumber(0, MAX_DAS_MS),
  /** The time between repeats; 0 goes straight to the wall. */
  arrMs: wholeNumber(0, MAX_ARR_MS),
  /** How many times faster than gravity. */
  softDrop: wholeNumber(MIN_SOFT_DROP, INSTANT_SOFT_DROP),
});

export type Handling = v.InferOutput<typeof handlingSchema>;

/** The default, and all that the Original has. */
export const STANDARD_HANDLING: Handling = { dasMs: 167, arrMs: 33, softDrop: 20 };

/** Each mode's schema asks for the fields that it uses. */
export interface Options {
  /** The starting level. In practice, 0 turns gravity off. */
  level?: number;
  handling?: Handling;
  /** Versus: the bot's strength from 1, or 0 for a second person. */
  bot?: number;
  secondHandling?: Handling;
  /** Practice: a piece placed with more keys than it needs comes back. */
  drill?: boolean;
}
