import * as v from 'valibot';
import type { DrillMode } from '../drill.ts';
import { setComment } from '../tree/edits.ts';
import { treeOfLine } from '../tree/tree.ts';
import { PUZZLE_RULES, parsePuzzle, THEMES } from './puzzle.ts';
import { drawRound, ROUND_LENGTH } from './stock.ts';

const optionsSchema = v.pipe(
  v.strictObject({
    /** Absent until the player chooses, so that the window can go by its language. */
    rules: v.optional(v.picklist(PUZZLE_RULES)),
    theme: v.optional(v.picklist(THEMES)),
    /** The window chooses them to suit the player, and the recording holds them whole. Without them the seed does. */
    puzzles: v.optional(
      v.pipe(v.array(v.pipe(v.string(), v.maxLength(1000))), v.minLength(1), v.maxLength(ROUND_LENGTH)),
    ),
    /** The same round for everybody. */
    daily: v.optional(v.literal(true)),
  }),
  v.check(({ rules = 'russian', puzzles = [] }) => puzzles.every((text) => parsePuzzle(rules, text))),
);

export type PuzzleOptions = v.InferOutput<typeof optionsSchema>;

export const puzzlesMode: DrillMode<PuzzleOptions> = {
  id: 'puzzles',
  versions: [{}],
  options: optionsSchema,
  defaults: {},
  table: { order: 'high', unit: 'points', endings: ['finished'] },
  variants: { all: PUZZLE_RULES, of: ({ rules = 'russian' }) => rules },
  /** The comment at each root is the puzzle's text. */
  tasks: ({ rules = 'russian', puzzles }, random) =>
    (puzzles ?? drawRound(rules, random))
      .flatMap((text) => parsePuzzle(rules, text) ?? [])
      .map((puzzle) => setComment(treeOfLine(puzzle), [], puzzle.text)),
};

export const DAILY_PUZZLES = { mode: puzzlesMode.id, options: { daily: true }, personal: ['rules'] } as const;
