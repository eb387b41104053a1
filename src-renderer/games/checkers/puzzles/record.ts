import * as v from 'valibot';
import type { PuzzleOptions } from '#core/games/checkers/puzzles/mode.ts';
import { PUZZLE_RULES, type Puzzle, type PuzzleRules } from '#core/games/checkers/puzzles/puzzle.ts';
import { allPuzzles } from '#core/games/checkers/puzzles/stock.ts';
import { Random } from '#core/run/random.ts';
import { language } from '#i18n/language.ts';
import { gamePreferences } from '#runtime/settings.ts';
import { afterTry, chooseRound, NEWCOMER, type Standing, standingSchema } from './standing.ts';

const schema = v.object({
  /** Those of the last round, which the daily challenge takes up. */
  rules: v.optional(v.picklist(PUZZLE_RULES)),
  russian: v.optional(standingSchema),
  english: v.optional(standingSchema),
});

const record = gamePreferences('checkers-puzzles', schema, {});

export function standingIn(rules: PuzzleRules): Standing {
  return record.value[rules] ?? NEWCOMER;
}

export function recordTry(puzzle: Puzzle, clean: boolean): void {
  const { rules } = puzzle;
  record.set({ ...record.value, rules, [rules]: afterTry(standingIn(rules), puzzle, clean) });
}

export function rulesOf(options: PuzzleOptions): PuzzleRules {
  return options.rules ?? record.value.rules ?? (language.value === 'en' ? 'english' : 'russian');
}

/** The same round is offered until one of its puzzles is tried, so starting again skips nothing. */
export function withRound(options: PuzzleOptions): PuzzleOptions {
  const rules = rulesOf(options);
  if (options.daily) return { ...options, rules };
  const standing = standingIn(rules);
  const random = new Random(standing.tried.at(-1) ?? 0);
  return {
    ...options,
    rules,
    puzzles: chooseRound(standing, allPuzzles(rules), options.theme, random).map(({ text }) => text),
  };
}
