import { at } from '#core/at.ts';
import type { Random } from '#core/run/random.ts';
import english from './english.json' with { type: 'json' };
import { type Puzzle, type PuzzleRules, parsePuzzle } from './puzzle.ts';
import russian from './russian.json' with { type: 'json' };

export const ROUND_LENGTH = 5;

/** The shortest come first. Daily rounds are drawn by place, so any change to these lists is a new rules version. */
const TEXTS: Record<PuzzleRules, readonly string[]> = { russian, english };
const parsed = new Map<PuzzleRules, Puzzle[]>();

export function allPuzzles(rules: PuzzleRules): readonly Puzzle[] {
  const puzzles = parsed.get(rules) ?? TEXTS[rules].flatMap((text) => parsePuzzle(rules, text) ?? []);
  parsed.set(rules, puzzles);
  return puzzles;
}

/** One from each fifth of the list, so that they grow longer. */
export function drawRound(rules: PuzzleRules, random: Random): string[] {
  const part = Math.floor(TEXTS[rules].length / ROUND_LENGTH);
  return Array.from({ length: ROUND_LENGTH }, (_, index) => at(TEXTS[rules], index * part + random.below(part)));
}
