import * as v from 'valibot';
import { BLACK, squareName, WHITE } from './board.ts';
import type { Move } from './moves.ts';

export const inputSchema = v.variant('kind', [
  /** Every square of the route, such as "c3 e5 g7". */
  v.strictObject({ kind: v.literal('move'), path: v.pipe(v.string(), v.maxLength(40)) }),
  v.strictObject({ kind: v.literal('resign'), side: v.picklist([WHITE, BLACK]) }),
  v.strictObject({ kind: v.literal('agree') }),
]);

export type Input = v.InferOutput<typeof inputSchema>;

export function pathText(move: Move): string {
  return move.path.map(squareName).join(' ');
}

export function moveInput(move: Move): Input {
  return { kind: 'move', path: pathText(move) };
}
