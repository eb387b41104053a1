import { otherSide, type Side } from '../board.ts';
import type { GameResult } from '../tree/tree.ts';

/** A result names `first`, the side that opens the game, first. So in English draughts 1-0 is a win for Black. */
export function parseResult(text: string, first: Side): GameResult {
  const [own, other = own] = text
    .replace(/1\/2|½|0[.,]5/g, '5')
    .split(/\s*[-–—:]\s*/)
    .map((points) => (/^[0125]$/.test(points) ? Number(points) : undefined));
  if (own === undefined || other === undefined) return null;
  if (own === other) return own === 0 ? null : 'draw';
  return own > other ? first : otherSide(first);
}

export function resultText(result: GameResult, first: Side): string {
  if (result === null) return '*';
  if (result === 'draw') return '1/2-1/2';
  return result === first ? '1-0' : '0-1';
}
