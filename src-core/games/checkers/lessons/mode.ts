import * as v from 'valibot';
import { at } from '#core/at.ts';
import { parseSquare } from '../board.ts';
import type { DrillMode } from '../drill.ts';
import { rulesTag, writeTag } from '../pdn/export.ts';
import { readTree } from '../pdn/read.ts';
import { RULE_SETS } from '../rule-sets.ts';
import { setArrows } from '../tree/edits.ts';
import type { Arrow, GameTree } from '../tree/tree.ts';
import { LESSON_IDS, LESSON_RULES, LESSONS, type LessonRules, type Step } from './steps.ts';

const optionsSchema = v.strictObject({
  lesson: v.picklist(LESSON_IDS),
  /** Absent until the player chooses, so that the window can go by its language. */
  rules: v.optional(v.picklist(LESSON_RULES)),
});

export type LessonOptions = v.InferOutput<typeof optionsSchema>;

function arrowOf(text: string): Arrow {
  const squares = text.split('-').flatMap((name) => parseSquare(name) ?? []);
  return { from: at(squares, 0), to: at(squares, squares.length - 1), colour: 'blue' };
}

/** The root's comment is the step's id. */
function treeOf({ id, pieces, moves, shows }: Step, rules: LessonRules): GameTree {
  const read = readTree(`${writeTag(rulesTag(RULE_SETS[rules]))} [FEN "W:${pieces}"] {${id}} ${moves} *`);
  if (!read.ok || read.value.problem) throw new Error(`The step ${id} is not legal in ${rules} draughts`);
  return setArrows(read.value.tree, [], shows?.split(' ').map(arrowOf) ?? []);
}

export const lessonsMode: DrillMode<LessonOptions> = {
  id: 'lessons',
  versions: [{}],
  options: optionsSchema,
  defaults: { lesson: at(LESSON_IDS, 0) },
  table: { order: 'high', unit: 'points', endings: ['finished'] },
  variants: { all: LESSON_IDS, of: ({ lesson }) => lesson },
  fixed: true,
  tasks: ({ lesson, rules = 'russian' }) =>
    LESSONS[lesson].filter(({ only = rules }) => only === rules).map((step) => treeOf(step, rules)),
};
