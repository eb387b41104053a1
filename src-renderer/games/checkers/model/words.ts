import { type Piece, type Position, pieceAt, type Side, squareAt, WHITE } from '#core/games/checkers/board.ts';
import { PROVEN } from '#core/games/checkers/bot/question.ts';
import { rivalNamed } from '#core/games/checkers/library/rival-names.ts';
import { endOf, kingFrom, type Move, moveText, squareText, startOf } from '#core/games/checkers/moves.ts';
import { withKindWorded } from '#core/games/checkers/pdn/kinds.ts';
import type { RuleSet } from '#core/games/checkers/rule-sets.ts';
import { moveNumber } from '#core/games/checkers/tree/tree.ts';
import type { Problem } from '#core/result.ts';
import { RIVALS, type Rival } from '#core/run/awards.ts';
import { formatNumber } from '#i18n/format.ts';
import { t as tApp } from '#i18n/text.ts';
import { t } from '../text.ts';
import type { Cell } from './places.ts';

/** What the status panel says. */
export interface Notice {
  text: string;
  tone?: 'bad' | 'good';
}

export const sideKey = (side: Side) => (side === WHITE ? 'white' : 'black');

export function rivalOf(level: number): Rival | undefined {
  return RIVALS[level - 1];
}

export function shownName(stored: string): string {
  const rival = rivalNamed(stored);
  return rival ? tApp(`rival.${rival}`) : stored;
}

export function levelName(level: number): string {
  return t.find(`level.${level}`) ?? '';
}

export function pieceName({ side, king }: Piece): string {
  return t(`piece.${sideKey(side)}-${king ? 'king' : 'man'}`);
}

export function describeMove(rules: RuleSet, before: Position, move: Move): string {
  return t('say.move', {
    side: t(sideKey(before.turn)),
    from: squareText(rules, startOf(move)),
    to: squareText(rules, endOf(move)),
    taken: move.victims.length,
    crowned: kingFrom(rules, before, move.path) > 0 ? 'yes' : 'no',
  });
}

export function describeCell(rules: RuleSet, position: Position, { file, rank }: Cell): string {
  const square = squareAt(file, rank);
  if (square === undefined) return t('say.light-square');
  const piece = pieceAt(position, square);
  const content = piece ? pieceName(piece) : t('piece.none');
  return `${squareText(rules, square)}, ${content}`;
}

/** For running text: a joiner keeps each move from breaking at its hyphen. */
export function lineText(rules: RuleSet, ...moves: Move[]): string {
  return moves.map((move) => moveText(rules, move).replace('-', '-\u2060')).join(' ');
}

/** "12." before the first side's move, and "12…" before the other's. */
export function numberText(rules: RuleSet, start: Position, ply: number): string {
  const first = (start.turn === rules.first) === (ply % 2 === 0);
  return moveNumber(rules, start, ply) + (first ? '.' : '…');
}

export function wordProblem(problem: Problem): string {
  return t.find(`problem.${problem.code}`, withKindWorded(problem, t.find)) ?? problem.code;
}

/** `score` is White's, and is shown in men. */
export function describeScore(score: number): string {
  if (Math.abs(score) > PROVEN) return t(score > 0 ? 'score.white-wins' : 'score.black-wins');
  const tenths = Math.round(Math.abs(score) / 10);
  return (tenths === 0 ? '' : score > 0 ? '+' : '−') + formatNumber(tenths / 10, 1);
}
