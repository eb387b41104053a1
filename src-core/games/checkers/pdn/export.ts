import { samePosition, startPosition } from '../board.ts';
import type { Contest } from '../contest.ts';
import { makeFen } from '../fen.ts';
import { isSetUp, moveText } from '../moves.ts';
import { RULE_SETS, type RuleSet } from '../rule-sets.ts';
import {
  type Branch,
  countAfter,
  type GameTree,
  type MoveCount,
  moveNumber,
  type Tag,
  type TreeNode,
  treeOfLine,
} from '../tree/tree.ts';
import { writeNotes } from './comments.ts';
import { declaredKind } from './kinds.ts';
import { resultText } from './results.ts';
import type { WrittenGame } from './syntax.ts';

const LINE_LENGTH = 80;

/** A game played here. `names` are White's and Black's, and `date` is YYYY-MM-DD if it is known. */
export function treeOfGame(
  game: Pick<Contest, 'rules' | 'start' | 'moves' | 'outcome'>,
  names: readonly string[],
  date = '????-??-??',
): GameTree {
  const tags: Tag[] = [
    ['Event', 'Igroteka'],
    ['Date', date.replaceAll('-', '.')],
    ['White', names[0] ?? '?'],
    ['Black', names[1] ?? '?'],
  ];
  return { ...treeOfLine(game), tags, result: game.outcome && (game.outcome.winner ?? 'draw') };
}

export function rulesTag({ gameType }: RuleSet): Tag {
  return gameType ? ['GameType', `${gameType}`] : ['Variant', 'Original'];
}

export function writeTag([name, value]: Tag): string {
  return `[${name} "${value.replace(/["\\]/g, '\\$&').replace(/\s+/g, ' ')}"]`;
}

/** `readTree` gives the same tree back. */
export function writeTree(tree: GameTree): string {
  const rules = RULE_SETS[tree.rules];
  const start = tree.root.position;
  const result = resultText(tree.result, rules.first);
  const tags: Tag[] = [...tree.tags, ['Result', result], rulesTag(rules)];
  if (!samePosition(start, startPosition(rules.first))) tags.push(['FEN', makeFen(start, rules.numbered)]);

  const words = [writeNotes(tree.root)];
  function writeMove(branch: Branch, count: MoveCount, afterBreak: boolean, opening = ''): void {
    if (isSetUp(branch.move)) {
      words.push(`${opening}/FEN "${makeFen(branch.position, rules.numbered)}"/`, writeNotes(branch));
      return;
    }
    const number = moveNumber(rules, count.start, count.ply);
    const prefix = branch.position.turn !== rules.first ? `${number}. ` : afterBreak ? `${number}... ` : '';
    words.push(opening + prefix + moveText(rules, branch.move) + (branch.mark ?? ''), writeNotes(branch));
  }
  function writeFrom(from: TreeNode, first: MoveCount): void {
    let [main, ...others] = from.children;
    for (let count = first; main; count = countAfter(count, main), [main, ...others] = main.children) {
      writeMove(main, count, count.ply === 0 || words.at(-1) !== '');
      for (const other of others) {
        writeMove(other, count, true, '(');
        writeFrom(other, countAfter(count, other));
        if (words.at(-1) === '') words.pop();
        words.push(`${words.pop()})`);
      }
    }
  }
  writeFrom(tree.root, { start, ply: 0 });
  return `${[...tags.map(writeTag), '', ...wrap([...words.filter(Boolean), result])].join('\n')}\n`;
}

function wrap(words: readonly string[]): string[] {
  const lines: string[] = [];
  for (const word of words) {
    const last = lines.at(-1);
    if (last !== undefined && last.length + word.length < LINE_LENGTH) lines[lines.length - 1] = `${last} ${word}`;
    else lines.push(word);
  }
  return lines;
}

/** A game as its author wrote it, slips and all, but complete and under tags that name the rules it was read by. */
export function writeAsRead(game: WrittenGame, rules: RuleSet | null): string {
  const replaced = rules && declaredKind(game) !== rules ? /^(gametype|variant)$/i : undefined;
  // With the tags of a save it would open as a game to play on.
  const kept = game.tags.filter(([name]) => !/^igroteka/i.test(name) && !replaced?.test(name));
  const tags = rules && replaced ? [...kept, rulesTag(rules)] : kept;
  const moves = game.source.slice(game.body, game.to).trim();
  const lines = [...(tags.length > 0 ? tags : [['Event', '?'] as const]).map(writeTag), '', moves];
  return `${[...lines, ...(game.terminator === undefined ? ['*'] : [])].join('\n')}\n`;
}
