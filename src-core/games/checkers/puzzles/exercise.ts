import { samePosition } from '../board.ts';
import type { Move } from '../moves.ts';
import { type Branch, branchesAlong, type GameTree, nodeAt, type Path, pathOf } from '../tree/tree.ts';

/**
 * A set position with scripted replies, as plain data. The solver has the side that moves at the tree's root. Each of
 * its moves in the tree is right unless marked ? or ??, and the first move after one is the reply.
 */
export interface Exercise {
  tree: GameTree;
  /** The moves made so far. The solver is to move at its end, unless nothing is left to find. */
  path: Path;
  misses: number;
}

export type Answer =
  /** `played` is the solver's move, and the reply if there is one. */
  | { right: true; played: Branch[] }
  /** `known` is there if the tree foresaw this mistake, and may explain or punish it. */
  | { right: false; known: Branch | undefined };

export function startExercise(tree: GameTree): Exercise {
  return { tree, path: [], misses: 0 };
}

/** The first is the one to show as a hint. */
export function rightMoves({ tree, path }: Exercise): Branch[] {
  if (branchesAlong(tree, path).length % 2 === 1) return [];
  return nodeAt(tree, path).children.filter(({ mark }) => mark !== '?' && mark !== '??');
}

export function isSolved(exercise: Exercise): boolean {
  return rightMoves(exercise).length === 0;
}

/** `move` is legal at the exercise's position. A wrong one is counted and not played. */
export function tryMove(exercise: Exercise, move: Move): Answer {
  const isMove = ({ position }: Branch) => samePosition(position, move.after);
  const own = rightMoves(exercise).find(isMove);
  if (!own) {
    exercise.misses++;
    return { right: false, known: nodeAt(exercise.tree, exercise.path).children.find(isMove) };
  }
  const played = [own, ...own.children.slice(0, 1)];
  exercise.path = [...exercise.path, ...pathOf(played)];
  return { right: true, played };
}
