import { otherSide, type Side } from '../board.ts';
import type { Variation } from '../bot/question.ts';
import type { Contest } from '../contest.ts';
import { type GameTree, lineOf, treeOfLine } from '../tree/tree.ts';

/** To hold a draw for this many moves is to have held it. */
export const MOVES_TO_HOLD = 15;

export type Goal = 'win' | 'draw';

/** A position from somebody's collection, as a task. */
export interface SetPosition {
  /** The author's solution, which may have no moves: it is then played out against the engine. */
  solution: GameTree;
  solver: Side;
  goal: Goal;
}

/** Only the main line counts, since a collection's variations are as often wrong tries as other solutions. */
export function setPositionOf(tree: GameTree): SetPosition {
  const line = lineOf(tree);
  const [first, ...rest] = line.moves;
  // A trap is often given from the mistake that falls into it.
  const fromMistake = first && rest.length > 0 && tree.result === otherSide(line.start.turn);
  const solution = treeOfLine(fromMistake ? { ...line, start: first.after, moves: rest } : line);
  return { solution, solver: solution.root.position.turn, goal: tree.result === 'draw' ? 'draw' : 'win' };
}

/** Of a position that is being played out. `opponent` is what the engine is certain of, with its own side to move. */
export function judgePlay(
  { solver, goal }: SetPosition,
  { outcome, moves }: Contest,
  opponent?: Variation['result'],
): 'solved' | 'failed' | 'open' {
  if (outcome)
    return outcome.winner === solver || (goal === 'draw' && outcome.winner === undefined) ? 'solved' : 'failed';
  if (opponent === 'win' || (opponent === 'draw' && goal === 'win')) return 'failed';
  return goal === 'draw' && moves.length >= 2 * MOVES_TO_HOLD ? 'solved' : 'open';
}
