import * as v from 'valibot';

/** The schema of a whole number from `low` to `high`, both included. */
export function wholeNumber(low: number, high: number) {
  return v.pipe(v.number(), v.integer(), v.minValue(low), v.maxValue(high));
}
