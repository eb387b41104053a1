import * as v from 'valibot';
import { BLACK, type Position, squareName, WHITE } from './board.ts';
import { makeFen } from './fen.ts';
import { isSetUp, legalMoves, type Move } from './moves.ts';
import type { RuleSet } from './rule-sets.ts';

export const inputSchema = v.variant('kind', [
  /** Every square of the route, such as "c3 e5 g7". */
  v.strictObject({ kind: v.literal('move'), path: v.pipe(v.string(), v.maxLength(40)) }),
  v.strictObject({ kind: v.literal('resign'), side: v.picklist([WHITE, BLACK]) }),
  /** A draw is offered by the side to move, and answered by the other. */
  v.strictObject({ kind: v.picklist(['offer', 'agree', 'decline']) }),
  /** In lessons and puzzles. */
  v.strictObject({ kind: v.picklist(['hint', 'next']) }),
]);

export type Input = v.InferOutput<typeof inputSchema>;

export function pathText(move: Move): string {
  return isSetUp(move) ? makeFen(move.after) : move.path.map(squareName).join(' ');
}

export function findMove(rules: RuleSet, position: Position, path: string): Move | undefined {
  return legalMoves(rules, position).find((move) => pathText(move) === path);
}

export function moveInput(move: Move): Input {
  return { kind: 'move', path: pathText(move) };
}
