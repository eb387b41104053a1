import { type Position, samePosition, WHITE } from '../board.ts';
import { type Contest, positionAt } from '../contest.ts';
import { countMove, newDrawCounters } from '../draws.ts';
import type { Move } from '../moves.ts';
import { RULE_SETS } from '../rule-sets.ts';
import type { Question, Verdict } from './question.ts';

export type Line = Pick<Contest, 'rules' | 'start' | 'moves'>;
export type Severity = 'inaccuracy' | 'mistake' | 'blunder';

/** The least loss of `advantage` that earns each name, worst first. */
const SEVERITIES: readonly [Severity, number][] = [
  ['blunder', 0.5],
  ['mistake', 0.28],
  ['inaccuracy', 0.16],
];

export function questionAt(line: Line, ply: number): Question {
  const counters = newDrawCounters();
  for (const [index, move] of line.moves.slice(0, ply).entries()) {
    countMove(RULE_SETS[line.rules], counters, positionAt(line, index), move);
  }
  return {
    rules: line.rules,
    position: positionAt(line, ply),
    earlier: counters.reversible,
    counted: counters.endings,
  };
}

/** From -1 (lost) to 1 (won). It flattens out, so that a second man lost in a lost game counts for little. */
export function advantage(score: number): number {
  return score / Math.sqrt(score * score + 130 * 130);
}

export function whiteScore(position: Position, verdict: Verdict): number {
  return position.turn === WHITE ? verdict.score : -verdict.score;
}

/** `before` is the verdict on the position that `move` was made in, and `after` on the one that it led to. */
export function judgeMove(move: Move, before: Verdict, after: Verdict): Severity | undefined {
  const [best] = before.line;
  if (!best || samePosition(best.after, move.after)) return undefined;
  const loss = advantage(before.score) - advantage(-after.score);
  return SEVERITIES.find(([, least]) => loss >= least)?.[0];
}
