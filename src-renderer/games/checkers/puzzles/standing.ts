import * as v from 'valibot';
import type { Puzzle, Theme } from '#core/games/checkers/puzzles/puzzle.ts';
import { ROUND_LENGTH } from '#core/games/checkers/puzzles/stock.ts';
import { type Random, seedFromText } from '#core/run/random.ts';

/** A missed puzzle comes back once this many others have been tried. */
const RETURNS_AFTER = 10;
const RETURNING_IN_A_ROUND = 2;
/** Where a round's puzzles stand against the player's rating. */
const STEPS = [-160, -80, 0, 60, 140];
/** The spread of ratings among which a step's puzzle is chosen. */
const LEEWAY = 80;

/** A player's record with the puzzles of one rule set. */
export const standingSchema = v.object({
  rating: v.pipe(v.number(), v.finite()),
  /** Every puzzle that has been tried, the latest last. */
  tried: v.array(v.number()),
  /** Those of them that were missed the last time. */
  missed: v.array(v.number()),
});

export type Standing = v.InferOutput<typeof standingSchema>;

export const NEWCOMER: Standing = { rating: 800, tried: [], missed: [] };

const idOf = ({ text }: Puzzle) => seedFromText(text);

export function isReturning(standing: Standing, puzzle: Puzzle): boolean {
  return standing.missed.includes(idOf(puzzle));
}

const isDue = ({ tried }: Standing, id: number) => tried.length - 1 - tried.indexOf(id) >= RETURNS_AFTER;

/** Only the first try at a puzzle moves the rating, and a miss is made good only after its wait. */
export function afterTry(standing: Standing, puzzle: Puzzle, clean: boolean): Standing {
  const { rating, tried, missed } = standing;
  const id = idOf(puzzle);
  const known = tried.includes(id);
  if (known && clean && missed.includes(id) && !isDue(standing, id)) return standing;
  const expected = 1 / (1 + 10 ** ((puzzle.rating - rating) / 400));
  // A newcomer's rating finds its level in a few rounds.
  const stake = Math.max(24, 80 - 2 * tried.length);
  const others = (ids: number[]) => ids.filter((each) => each !== id);
  return {
    rating: known ? rating : Math.round(rating + stake * (Number(clean) - expected)),
    tried: [...others(tried), id],
    missed: clean ? others(missed) : [...others(missed), id],
  };
}

/** Missed ones that are due, and new ones around the player's rating. Once none is new, the longest unseen come. */
export function chooseRound(
  standing: Standing,
  all: readonly Puzzle[],
  theme: Theme | undefined,
  random: Random,
): Puzzle[] {
  const lastTried = new Map(standing.tried.map((id, index) => [id, index]));
  const pool = all
    .filter(({ themes }) => theme === undefined || themes.includes(theme))
    .map((puzzle) => ({ puzzle, id: idOf(puzzle), age: lastTried.get(idOf(puzzle)) ?? -1 }))
    .sort((a, b) => a.age - b.age);
  const round = pool
    .filter(({ id }) => standing.missed.includes(id) && isDue(standing, id))
    .slice(0, RETURNING_IN_A_ROUND);
  for (const step of STEPS.slice(round.length, ROUND_LENGTH)) {
    const left = pool.filter((each) => !round.includes(each));
    const [best] = left
      .filter(({ age }) => age === left[0]?.age)
      .map((each) => ({ each, far: Math.abs(each.puzzle.rating - standing.rating - step) + random.below(LEEWAY) }))
      .sort((a, b) => a.far - b.far);
    if (best) round.push(best.each);
  }
  return round.map(({ puzzle }) => puzzle).sort((a, b) => a.rating - b.rating);
}
