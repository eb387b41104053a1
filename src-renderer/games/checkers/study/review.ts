import type { Verdict } from '#core/games/checkers/bot/question.ts';
import { judgeMove, type Severity, whiteScore } from '#core/games/checkers/bot/review.ts';
import { addLine, addMove, setMark, setScore } from '#core/games/checkers/tree/edits.ts';
import {
  branchesAlong,
  continuation,
  type GameTree,
  type Mark,
  nodeAt,
  type Path,
  pathOf,
  playedMove,
} from '#core/games/checkers/tree/tree.ts';

const BETTER_LINE_PLIES = 6;
export const FAULT_MARKS = { inaccuracy: '?!', mistake: '?', blunder: '??' } as const satisfies Record<Severity, Mark>;

export function severityOf(mark: Mark | undefined): Severity | undefined {
  return (Object.keys(FAULT_MARKS) as Severity[]).find((severity) => FAULT_MARKS[severity] === mark);
}

/**
 * Writes the verdict on the position at `path` into the tree. If the move there gave something away, judging by
 * `before`, it gets a mark, unless it has one, and the better line goes in beside it.
 */
export function withVerdict(tree: GameTree, path: Path, verdict: Verdict, before: Verdict | undefined): GameTree {
  // The move may have been deleted while the engine thought.
  if (branchesAlong(tree, path).length < path.length) return tree;
  const node = nodeAt(tree, path);
  const { position, mark } = node;
  const move = playedMove(node);
  const scored = setScore(tree, path, whiteScore(position, verdict));
  const severity = move && before && judgeMove(move, before, verdict);
  const best = before?.line[0];
  if (!severity || !before || !best) return scored;

  const fork = path.slice(0, -1);
  const marked = setMark(scored, path, mark ?? FAULT_MARKS[severity]);
  const better = addMove(addLine(marked, fork, before.line.slice(0, BETTER_LINE_PLIES)).tree, fork, best);
  return setScore(better.tree, better.path, whiteScore(nodeAt(tree, fork).position, before));
}

/** The first move of the main line after `ply` that is marked as a fault, or else the first of all. */
export function nextFault(tree: GameTree, ply: number): Path | undefined {
  const line = continuation(tree.root);
  const faults = line.flatMap(({ mark }, index) => (severityOf(mark) ? [index + 1] : []));
  const found = faults.find((each) => each > ply) ?? faults[0];
  return found === undefined ? undefined : pathOf(line.slice(0, found));
}
