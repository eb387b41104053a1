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

/** `names` are White's and Black's, and `date` is YYYY-MM-DD if it is known. */
export function headerTags(names: readonly string[], date = '????-??-??'): Tag[] {
  return [
    ['Event', 'Igroteka'],
    ['Date', date.replaceAll('-', '.')],
    ['White', names[0] ?? '?'],
    ['Black', names[1] ?? '?'],
  ];
}

export function writePdn({ rules, start, moves, tags, result }: GameToWrite): string {
  const all: Tag[] = [...tags, ['Result', result]];
  all.push(rules.gameType ? ['GameType', `${rules.gameType}`] : ['Variant', 'Original']);
  if (!samePosition(start, startPosition(rules.first))) all.push(['FEN', makeFen(start, rules.numbered)]);
  const header = all.map(([name, value]) => `[${name} "${value.replace(/["\\]/g, '\\$&').replace(/\s+/g, ' ')}"]`);

  const words = moves.map((move, ply) => {
    const number = moveNumber(rules, start, ply);
    const prefix = move.after.turn !== rules.first ? `${number}. ` : ply === 0 ? `${number}... ` : '';
    return prefix + moveText(rules, move);
  });
  const lines: string[] = [];
  for (const word of [...words, result]) {
    const last = lines.at(-1);
    if (last !== undefined && last.length + word.length < LINE_LENGTH) lines[lines.length - 1] = `${last} ${word}`;
    else lines.push(word);
  }
  return `${[...header, '', ...lines].join('\n')}\n`;
}
