import { type Position, samePosition, startPosition } from '../board.ts';
import type { Contest } from '../contest.ts';
import { makeFen } from '../fen.ts';
import { type Move, moveText } from '../moves.ts';
import { RULE_SETS, type RuleSet } from '../rule-sets.ts';
import { moveNumber } from './resolve.ts';

const LINE_LENGTH = 80;

export type Tag = readonly [name: string, value: string];

export interface GameToWrite {
  rules: RuleSet;
  start: Position;
  moves: readonly Move[];
  /** One before the first move, and one after each. */
  comments?: readonly string[];
  /** Besides those of the result, rules and position. */
  tags: readonly Tag[];
  result: string;
}

/** A result names the first mover first, so in English draughts 1-0 is a win for Black. */
export function resultText({ rules, outcome }: Contest): string {
  if (!outcome) return '*';
  if (outcome.winner === undefined) return '1/2-1/2';
  return outcome.winner === RULE_SETS[rules].first ? '1-0' : '0-1';
}

/** `names` are White's and Black's, and `date` is YYYY-MM-DD. */
export function headerTags(names: readonly string[], date: string): Tag[] {
  return [
    ['Event', 'Igroteka'],
    ['Date', date.replaceAll('-', '.')],
    ['White', names[0] ?? '?'],
    ['Black', names[1] ?? '?'],
  ];
}

export function writePdn({ rules, start, moves, comments = [], tags, result }: GameToWrite): string {
  const all: Tag[] = [...tags, ['Result', result]];
  all.push(rules.gameType ? ['GameType', `${rules.gameType}`] : ['Variant', 'Original']);
  if (!samePosition(start, startPosition(rules.first))) all.push(['FEN', makeFen(start, rules.numbered)]);
  const header = all.map(([name, value]) => `[${name} "${value.replace(/["\\]/g, '\\$&').replace(/\s+/g, ' ')}"]`);

  const remark = (ply: number) => (comments[ply] ? [`{${comments[ply].replace(/[{}]/g, '')}}`] : []);
  const words = moves.flatMap((move, ply) => {
    const number = moveNumber(rules, start, ply);
    const prefix = move.after.turn !== rules.first ? `${number}. ` : ply === 0 ? `${number}... ` : '';
    return [prefix + moveText(rules, move), ...remark(ply + 1)];
  });
  const lines: string[] = [];
  for (const word of [...remark(0), ...words, result]) {
    const last = lines.at(-1);
    if (last !== undefined && last.length + word.length < LINE_LENGTH) lines[lines.length - 1] = `${last} ${word}`;
    else lines.push(word);
  }
  return `${[...header, '', ...lines].join('\n')}\n`;
}
