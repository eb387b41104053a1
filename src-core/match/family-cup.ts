export const FAMILY_SIZES = { least: 2, most: 4 };

/** Whose turn this is, and in which round. Each round is opened by the next person. */
export function turnAt(turn: number, people: number): { round: number; person: number } {
  const round = Math.floor(turn / people);
  return { round, person: (turn + round) % people };
}

/** A point for taking part, and one for each person beaten. */
export function pointsFor(merits: readonly number[]): number[] {
  return merits.map((own) => 1 + merits.filter((other) => other < own).length);
}

/** From 1. Equal totals share a place. */
export function placesFor(totals: readonly number[]): number[] {
  return totals.map((own) => 1 + totals.filter((other) => other > own).length);
}
