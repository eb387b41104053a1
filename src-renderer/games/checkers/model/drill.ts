import { currentAttempt } from '#core/games/checkers/drill.ts';
import { startOf } from '#core/games/checkers/moves.ts';
import { rightMoves } from '#core/games/checkers/puzzles/exercise.ts';
import type { Drill } from '#core/games/checkers/state.ts';
import { branchesAlong, nodeAt, type TreeNode } from '#core/games/checkers/tree/tree.ts';
import { type Arrow, type Board, drawingsOf } from './board.ts';

/** A wrong move that is on the board for a moment, though the rules never played it. */
export interface Miss {
  /** What the task's tree says of it, if anything. */
  comment: string;
  /** Until it is taken back, once its flights are over; 0 afterwards. */
  leftMs: number;
}

/** The task's own rings stay until it is solved, and its arrows until the next move. */
export function drillDrawings(drill: Drill): Arrow[] {
  const { exercise, hintsShown } = drill;
  if (currentAttempt(drill).solved) return [];
  const { tree, path } = exercise;
  const rings = path.length > 0 ? tree.root.arrows.filter(({ from, to }) => from === to) : [];
  const drawn = drawingsOf([...rings, ...nodeAt(tree, path).arrows]);
  const hinted = hintsShown > 0 ? rightMoves(exercise)[0]?.move : undefined;
  return hinted ? [...drawn, { path: hintsShown > 1 ? hinted.path : [startOf(hinted)], tone: 'good' }] : drawn;
}

/** The task's nodes as far as the picture has come, so that words do not run ahead of the pieces. */
export function shownNodes({ exercise: { tree, path } }: Drill, { flights }: Readonly<Board>, miss?: Miss): TreeNode[] {
  // The flights of a wrong move are no part of the path.
  const unseen = miss ? 0 : flights.length;
  return [tree.root, ...branchesAlong(tree, path.slice(0, Math.max(0, path.length - unseen)))];
}

export function looksSolved(drill: Drill, { flights }: Readonly<Board>): boolean {
  return currentAttempt(drill).solved && flights.length === 0;
}
