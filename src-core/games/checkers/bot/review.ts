import { at } from '#core/at.ts';
import { has, type Position, samePosition, WHITE } from '../board.ts';
import { type Contest, positionAt } from '../contest.ts';
import { type Move, startOf } from '../moves.ts';
import type { Question } from './bot.ts';
import type { Verdict } from './search.ts';

export type Line = Pick<Contest, 'rules' | 'start' | 'moves'>;
export type Severity = 'inaccuracy' | 'mistake' | 'blunder';

/** The least loss of `advantage` that earns each name, worst first. */
const SEVERITIES: readonly [Severity, number][] = [
  ['blunder', 0.5],
  ['mistake', 0.28],
  ['inaccuracy', 0.16],
];

export function questionAt(line: Line, ply: number): Question {
  const earlier: Position[] = [];
  for (let index = ply - 1; index >= 0; index--) {
    const move = at(line.moves, index);
    const before = positionAt(line, index);
    if (move.victims.length > 0 || !has(before.kings, startOf(move))) break;
    earlier.unshift(before);
  }
  return { rules: line.rules, position: positionAt(line, ply), earlier };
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
