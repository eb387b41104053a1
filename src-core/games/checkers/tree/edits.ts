import { type Position, samePosition } from '../board.ts';
import { pathText } from '../input.ts';
import type { Move } from '../moves.ts';
import type { RuleSetId } from '../rule-sets.ts';
import {
  type Arrow,
  type Branch,
  branchesAlong,
  type GameTree,
  MAX_COMMENT_LENGTH,
  MAX_PLIES,
  MAX_TAG_LENGTH,
  type Mark,
  newBranch,
  newTree,
  nodeAt,
  type Path,
  type Tag,
  type TreeNode,
} from './tree.ts';

type Change = Partial<Omit<TreeNode, 'position' | 'move'>>;

/** A path that does not exist changes nothing. */
function change(tree: GameTree, path: Path, changeOf: (node: TreeNode) => Change): GameTree {
  const branches = branchesAlong(tree, path);
  if (branches.length < path.length) return tree;
  let changed = changeOf(branches.at(-1) ?? tree.root);
  for (let branch = branches.pop(); branch; branch = branches.pop()) {
    const { children } = branches.at(-1) ?? tree.root;
    changed = { children: children.with(children.indexOf(branch), { ...branch, ...changed }) };
  }
  return { ...tree, root: { ...tree.root, ...changed } };
}

/** `move` is legal at `path`. If it is there already, the same tree comes back with the path to it. */
export function addMove(tree: GameTree, path: Path, move: Move): { tree: GameTree; path: Path } {
  const known = nodeAt(tree, path).children.find(({ position }) => samePosition(position, move.after));
  if (known) return { tree, path: [...path, pathText(known.move)] };
  if (path.length >= MAX_PLIES) return { tree, path };
  const grown = change(tree, path, ({ children }) => ({ children: [...children, newBranch(move)] }));
  return { tree: grown, path: [...path, pathText(move)] };
}

export function addLine(tree: GameTree, path: Path, moves: readonly Move[]): { tree: GameTree; path: Path } {
  return moves.reduce((now, move) => addMove(now.tree, now.path, move), { tree, path });
}

/** Removes the move at `path` and all that follows it. */
export function deleteFrom(tree: GameTree, path: Path): GameTree {
  const doomed = branchesAlong(tree, path)[path.length - 1];
  if (!doomed) return tree;
  return change(tree, path.slice(0, -1), ({ children }) => ({ children: children.filter((each) => each !== doomed) }));
}

/** Where `path` last leaves a line for a variation, as an index into it, or -1 if it keeps to the main line. */
export function lastFork(tree: GameTree, path: Path): number {
  const branches = branchesAlong(tree, path);
  return branches.findLastIndex((branch, ply) => (branches[ply - 1] ?? tree.root).children[0] !== branch);
}

/** The variation that holds `path` changes places with the line that it leaves. */
export function promote(tree: GameTree, path: Path): GameTree {
  const fork = lastFork(tree, path);
  const risen: Branch | undefined = branchesAlong(tree, path)[fork];
  if (!risen) return tree;
  return change(tree, path.slice(0, fork), ({ children }) => ({
    children: [risen, ...children.filter((each) => each !== risen)],
  }));
}

export function makeMainLine(tree: GameTree, path: Path): GameTree {
  let promoted = tree;
  while (lastFork(promoted, path) >= 0) promoted = promote(promoted, path);
  return promoted;
}

/** PDN keeps paragraphs, but neither runs of spaces nor empty lines. */
export function tidyComment(text: string): string {
  return text
    .replace(/\s+/g, (gap) => (/[\r\n]/.test(gap) ? '\n' : ' '))
    .slice(0, MAX_COMMENT_LENGTH)
    .trim();
}

export function setComment(tree: GameTree, path: Path, text: string): GameTree {
  return change(tree, path, () => ({ comment: tidyComment(text) }));
}

export function setMark(tree: GameTree, path: Path, mark: Mark | undefined): GameTree {
  return path.length === 0 ? tree : change(tree, path, () => ({ mark }));
}

export function setScore(tree: GameTree, path: Path, score: number | undefined): GameTree {
  return change(tree, path, () => ({ score: score === undefined ? undefined : Math.round(score) || 0 }));
}

/** PDN lists rings apart from arrows, so they are kept first. */
export function setArrows(tree: GameTree, path: Path, arrows: readonly Arrow[]): GameTree {
  const isLong = ({ from, to }: Arrow) => Number(from !== to);
  return change(tree, path, () => ({ arrows: arrows.toSorted((a, b) => isLong(a) - isLong(b)) }));
}

/** Drawing an arrow again removes it, and drawing it in another colour repaints it. */
export function toggleArrow(tree: GameTree, path: Path, arrow: Arrow): GameTree {
  const { arrows } = nodeAt(tree, path);
  const old = arrows.find(({ from, to }) => from === arrow.from && to === arrow.to);
  const others = arrows.filter((each) => each !== old);
  return setArrows(tree, path, old?.colour === arrow.colour ? others : [...others, arrow]);
}

/** The moves and the result go, and the tags stay. */
export function setUp(tree: GameTree, position: Position, rules: RuleSetId = tree.rules): GameTree {
  return { ...newTree(rules, position), tags: tree.tags };
}

/** An empty value removes the tag. */
export function setTag(tree: GameTree, name: string, text: string): GameTree {
  const value = text.replace(/\s+/g, ' ').slice(0, MAX_TAG_LENGTH).trim();
  const index = tree.tags.findIndex(([each]) => each.toLowerCase() === name.toLowerCase());
  const added: Tag[] = value === '' ? [] : [[name, value]];
  return { ...tree, tags: index < 0 ? [...tree.tags, ...added] : tree.tags.toSpliced(index, 1, ...added) };
}
