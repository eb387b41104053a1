import * as v from 'valibot';
import { wholeNumber } from '#core/whole-number.ts';
import type { Position } from './position.ts';

export const MAX_DAS_MS = 333;
export const MAX_ARR_MS = 250;
export const MIN_SOFT_DROP = 2;
/** One step past the fastest factor, it takes the piece straight down. */
export const INSTANT_SOFT_DROP = 41;

export const MAX_ORIGINAL_START = 10;
export const MAX_LEVEL = 20;
export const BOT_STRENGTHS = 5;
/** In pieces a second. */
export const BOT_SPEEDS: readonly number[] = [0.5, 0.75, 1, 1.5, 2, 2.5, 3, 4, 5];
/** By strength, the one of them that is nearest to its own. */
export const BOT_OWN_SPEEDS = [0.5, 0.75, 1, 1.5, 2.5];
/** A handicap of this many steps would send no garbage at all. */
export const HANDICAP_STEPS = 4;

export const USUAL_PREVIEWS = 5;
export const USUAL_SPRINT_ROWS = 40;
export const SPRINT_ROWS = [20, USUAL_SPRINT_ROWS, 100];
export const USUAL_DIG_ROWS = 10;
export const DIG_ROWS = [USUAL_DIG_ROWS, 18, 100];
export const MAX_GARBAGE_SECONDS = 10;
export const CUSTOM_ROWS = [10, 20, 40, 100, 200];
export const CUSTOM_MINUTES = [1, 2, 3, 5, 10];

/** 0 turns a rule off. */
export const customRulesSchema = v.object({
  level: wholeNumber(0, MAX_LEVEL),
  previews: wholeNumber(0, USUAL_PREVIEWS),
  hold: v.boolean(),
  /** The time between rows of rising garbage. */
  garbageSeconds: wholeNumber(0, MAX_GARBAGE_SECONDS),
  /** The rows to clear. */
  rows: v.picklist([0, ...CUSTOM_ROWS]),
  minutes: v.picklist([0, ...CUSTOM_MINUTES]),
});

export type CustomRules = v.InferOutput<typeof customRulesSchema>;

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
export interface Options extends Partial<CustomRules> {
  handling?: Handling;
  /** Versus: the bot's strength from 1, or 0 for a second person. */
  bot?: number;
  /** One of `BOT_SPEEDS`, or 0 for the strength's own. */
  speed?: number;
  /** Above 0 the second seat sends less garbage, and below 0 the first. */
  handicap?: number;
  secondHandling?: Handling;
  /** Practice: a piece placed with more keys than it needs comes back. */
  drill?: boolean;
  /** Practice: the set-up to start from. */
  position?: Position;
  drillId?: string;
}
