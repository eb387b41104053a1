import { at } from '#core/at.ts';
import { entering, laneOf, type Piece } from './pieces.ts';
import { emptyStack, fits, turned, VISIBLE_ROWS } from './stack.ts';

/** `far-left` and `far-right` hold the key until the piece meets the wall. */
export type FinesseKey = 'left' | 'right' | 'far-left' | 'far-right' | 'cw' | 'ccw';

/** Of equally short ways, the one that comes first in this order is taught. */
const KEYS: readonly FinesseKey[] = ['left', 'right', 'far-left', 'far-right', 'cw', 'ccw'];
const OPEN_AIR = emptyStack().rows;

function afterKey(piece: Piece, key: FinesseKey): Piece {
  if (key === 'cw' || key === 'ccw') return turned(OPEN_AIR, piece, key === 'cw' ? 1 : 3)?.piece ?? piece;
  const dx = key.endsWith('left') ? -1 : 1;
  const moved = { ...piece };
  while (fits(OPEN_AIR, moved, dx) && (key.startsWith('far') || moved.x === piece.x)) moved.x += dx;
  return moved;
}

function shortestWays(kind: number): Map<number, FinesseKey[]> {
  const found = new Map<number, FinesseKey[]>();
  const seen = new Set<number>();
  const queue = [{ piece: entering(kind, VISIBLE_ROWS), keys: [] as FinesseKey[] }];
  for (const { piece, keys } of queue) {
    const position = piece.x * 4 + piece.facing;
    if (seen.has(position)) continue;
    seen.add(position);
    if (!found.has(laneOf(piece))) found.set(laneOf(piece), keys);
    for (const key of KEYS) queue.push({ piece: afterKey(piece, key), keys: [...keys, key] });
  }
  return found;
}

/** By kind, each found when first asked for. */
const ways: Map<number, FinesseKey[]>[] = [];

/** The fewest presses that bring a new piece over this place through open air. */
export function shortestKeys(piece: Piece): readonly FinesseKey[] {
  ways[piece.kind] ??= shortestWays(piece.kind);
  return at(ways, piece.kind).get(laneOf(piece)) ?? [];
}
