import { type Position, type Side, type Square, startPosition } from '../board.ts';
import { pathText } from '../input.ts';
import { isSetUp, type Move } from '../moves.ts';
import { RULE_SETS, type RuleSet, type RuleSetId } from '../rule-sets.ts';

/** Several times the longest game that the draw rules let a real player make. */
export const MAX_PLIES = 4000;
export const MAX_COMMENT_LENGTH = 20_000;
export const MAX_TAG_LENGTH = 2000;

/** In the order of PDN's $1 to $6. */
export const MARKS = ['!', '?', '!!', '??', '!?', '?!'] as const;
export type Mark = (typeof MARKS)[number];

export const COLOURS = ['green', 'red', 'blue', 'yellow'] as const;

/** With both ends on one square it is a ring. */
export interface Arrow {
  readonly from: Square;
  readonly to: Square;
  readonly colour: (typeof COLOURS)[number];
}

/** Never changed once made, so an edit shares most of the tree before it, and undo keeps old trees. */
export interface TreeNode {
  readonly position: Position;
  /** Only the root has none. */
  readonly move?: Move;
  readonly comment: string;
  readonly mark?: Mark;
  /** The engine's verdict for White, a man being 100. */
  readonly score?: number;
  readonly arrows: readonly Arrow[];
  /** The first continues the line. No two have the same position. */
  readonly children: readonly Branch[];
}

export interface Branch extends TreeNode {
  readonly move: Move;
}

export type Tag = readonly [name: string, value: string];

/** The side that won, a draw, or null while it is not known. */
export type GameResult = Side | 'draw' | null;

export interface GameTree {
  readonly rules: RuleSetId;
  /** Besides those of the rules, the result and the first position. */
  readonly tags: readonly Tag[];
  readonly result: GameResult;
  readonly root: TreeNode;
}

/** The `pathText` of each move from the root. It stays true when other lines are added, promoted or deleted. */
export type Path = readonly string[];

export function newTree(rules: RuleSetId, start = startPosition(RULE_SETS[rules].first)): GameTree {
  return { rules, tags: [], result: null, root: { position: start, comment: '', arrows: [], children: [] } };
}

export function newBranch(move: Move, children: readonly Branch[] = []): Branch {
  return { position: move.after, move, comment: '', arrows: [], children };
}

export function treeOfLine(line: { rules: RuleSetId; start: Position; moves: readonly Move[] }): GameTree {
  const tree = newTree(line.rules, line.start);
  const children = line.moves.reduceRight<Branch[]>((later, move) => [newBranch(move, later)], []);
  return { ...tree, root: { ...tree.root, children } };
}

/** The move that was played to reach it. The root has none, nor has a position that was set. */
export function playedMove({ move }: TreeNode): Move | undefined {
  return move && !isSetUp(move) ? move : undefined;
}

/** The nodes after the root along `path`, as far as it exists. */
export function branchesAlong({ root }: GameTree, path: Path): Branch[] {
  const branches: Branch[] = [];
  for (const step of path) {
    const next = (branches.at(-1) ?? root).children.find(({ move }) => pathText(move) === step);
    if (!next) break;
    branches.push(next);
  }
  return branches;
}

/** The last node of `path` that exists. */
export function nodeAt(tree: GameTree, path: Path): TreeNode {
  return branchesAlong(tree, path).at(-1) ?? tree.root;
}

/** The line that goes on from `node`, to its end. From the root it is the main line. */
export function continuation(node: TreeNode): Branch[] {
  const branches: Branch[] = [];
  for (let next = node.children[0]; next; next = next.children[0]) branches.push(next);
  return branches;
}

export function pathOf(branches: readonly Branch[]): Path {
  return branches.map(({ move }) => pathText(move));
}

/** The moves that lead to `path` from the last position that was set, or else the main line until one is set. */
export function lineOf(tree: GameTree, path?: Path): { rules: RuleSetId; start: Position; moves: Move[] } {
  const line = { rules: tree.rules, start: tree.root.position, moves: [] as Move[] };
  for (const { move } of path ? branchesAlong(tree, path) : continuation(tree.root)) {
    if (!isSetUp(move)) line.moves.push(move);
    else if (path) Object.assign(line, { start: move.after, moves: [] });
    else break;
  }
  return line;
}

/** Names match in either case, and a missing tag is empty. */
export function tagOf({ tags }: { tags: readonly Tag[] }, name: string): string {
  const wanted = name.toLowerCase();
  return tags.find(([each]) => each.length === wanted.length && each.toLowerCase() === wanted)?.[1] ?? '';
}

/** PlayStrategy names its players P1 and P2, and its P1 has White. */
export function playersOf(game: { tags: readonly Tag[] }): { white: string; black: string } {
  return { white: tagOf(game, 'White') || tagOf(game, 'P1'), black: tagOf(game, 'Black') || tagOf(game, 'P2') };
}

/** The number under which the move at `ply` is written. */
export function moveNumber(rules: RuleSet, start: Position, ply: number): number {
  return Math.floor((ply + (start.turn === rules.first ? 0 : 1)) / 2) + 1;
}

/** How far a line has come. Moves are numbered afresh from a position that is set. */
export interface MoveCount {
  start: Position;
  ply: number;
}

export function countAfter({ start, ply }: MoveCount, { move }: Branch): MoveCount {
  return isSetUp(move) ? { start: move.after, ply: 0 } : { start, ply: ply + 1 };
}
