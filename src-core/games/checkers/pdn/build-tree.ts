import { otherSide, type Position, samePosition } from '../board.ts';
import { parseFen } from '../fen.ts';
import { isSetUp, legalMoves, setUpMove } from '../moves.ts';
import type { RuleSet } from '../rule-sets.ts';
import { tidyComment } from '../tree/edits.ts';
import { type Branch, MAX_COMMENT_LENGTH, newBranch, type TreeNode } from '../tree/tree.ts';
import { readNotes } from './comments.ts';
import { playLine, type Reading, routeOf, tokensUsed } from './play-line.ts';
import type { WrittenGame, WrittenLine, WrittenMove } from './syntax.ts';

type Draft<Node> = { -readonly [Key in keyof Node]: Node[Key] };

/** Plays up to the first illegal move or unreadable FEN. */
export function playWritten(rules: RuleSet, start: Position, moves: readonly WrittenMove[]): Reading[] {
  const routes = moves.map((move) => (move.setsUp ? [] : routeOf(move)));
  const play = (from: Position, index: number) =>
    playLine((position) => legalMoves(rules, position), from, routes.slice(index));
  const line = play(start, 0);
  for (let used = tokensUsed(line), next = moves[used]; next?.setsUp; next = moves[used]) {
    const given = parseFen(next.text);
    if (!given.ok) break;
    const turned = { ...given.value, turn: otherSide(given.value.turn) };
    const position = leavesTurnOpen(next.text) && play(turned, used + 1).length > 0 ? turned : given.value;
    const sequel = play(position, used + 1);
    line.push({ move: setUpMove(position), tokens: 1 }, ...sequel);
    used += 1 + tokensUsed(sequel);
  }
  return line;
}

export const leavesTurnOpen = (fen: string): boolean => /^\s*\?/.test(fen);

/** `mainLine` is what `playWritten` made of the game's moves. What cannot be played stays, as a comment. */
export function buildTree(rules: RuleSet, start: Position, game: WrittenGame, mainLine: Reading[]): TreeNode {
  const textOf = (from: number, to: number) => game.source.slice(from, to).replace(/\s+/g, ' ');

  function addLine(parent: Draft<TreeNode>, line: WrittenLine, readings: Reading[], lead: string): void {
    // The whole line goes in before its variations, since the first child of a node is the one that continues it.
    const steps: { before: TreeNode; after: TreeNode; variations: WrittenLine[] }[] = [];
    let node = parent;
    let used = 0;
    for (const { move, tokens } of readings) {
      const known = node.children.find(({ position }) => samePosition(position, move.after));
      const child: Draft<Branch> = known ?? newBranch(move);
      if (!known) node.children = [...node.children, child];
      if (used === 0) addNotes(child, lead);
      for (const { comment, mark, variations } of line.moves.slice(used, used + tokens)) {
        addNotes(child, comment);
        if (mark && !isSetUp(move)) child.mark ??= mark;
        if (variations.length > 0) steps.push({ before: node, after: child, variations });
      }
      used += tokens;
      node = child;
    }
    const unread = line.moves[used];
    if (unread) addWords(node, textOf(unread.from, line.end));
    for (const variation of line.variations) addVariation([parent], variation);
    for (const { before, after, variations } of steps) {
      for (const variation of variations) addVariation([before, after], variation);
    }
  }

  /** The standard has a variation replace the last move, and some programs have it follow; the first mover tells. */
  function addVariation(forks: TreeNode[], line: WrittenLine): void {
    const tries = forks.map((fork) => ({ fork, readings: playWritten(rules, fork.position, line.moves) }));
    const best = tries.reduce((a, b) => (tokensUsed(b.readings) > tokensUsed(a.readings) ? b : a));
    if (best.readings.length > 0) addLine(best.fork, line, best.readings, line.comment);
    else if (line.end > line.from) addWords(forks.at(-1) ?? best.fork, `(${textOf(line.from, line.end).trim()})`);
  }

  const root: TreeNode = { position: start, comment: '', arrows: [], children: [] };
  addNotes(root, game.comment);
  addLine(root, game, mainLine, '');
  return root;
}

function addNotes(node: Draft<TreeNode>, written: string): void {
  if (written === '') return;
  const { comment, arrows, score } = readNotes(written);
  addWords(node, comment);
  node.arrows = [...node.arrows, ...arrows];
  if (score !== undefined) node.score = score;
}

function addWords(node: Draft<TreeNode>, words: string): void {
  if (node.comment.length < MAX_COMMENT_LENGTH) node.comment = tidyComment(`${node.comment} ${words}`);
}
