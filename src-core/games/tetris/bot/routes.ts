import { type Piece, placeOf } from '../pieces.ts';
import { dropDistance, fits, landed, type Spin, spinOf, turned } from '../stack.ts';

/** `soft` is held until the piece rests; the others are tapped. A hard drop ends every route. */
type Step = 'left' | 'right' | 'cw' | 'ccw' | 'soft';

const STEPS: readonly Step[] = ['cw', 'ccw', 'left', 'right', 'soft'];

interface Waypoint {
  piece: Piece;
  spin: Spin;
  steps: Step[];
}

function take(rows: readonly number[], piece: Piece, step: Step): Omit<Waypoint, 'steps'> | undefined {
  if (step === 'soft') return fits(rows, piece, 0, -1) ? { piece: landed(rows, piece), spin: 'none' } : undefined;
  if (step === 'left' || step === 'right') {
    const dx = step === 'left' ? -1 : 1;
    return fits(rows, piece, dx) ? { piece: { ...piece, x: piece.x + dx }, spin: 'none' } : undefined;
  }
  const result = turned(rows, piece, step === 'cw' ? 1 : 3);
  return result && { piece: result.piece, spin: spinOf(rows, result.piece, result.kick) };
}

/**
 * The shortest steps from `start` to `target` with the given spin, by the rules' own moves, or nothing if there is no
 * way. A `heavy` piece falls to the floor after every step.
 */
export function findRoute(
  rows: readonly number[],
  start: { piece: Piece; spin: Spin },
  target: { piece: Piece; spin: Spin },
  heavy = false,
): Step[] | undefined {
  const goal = placeOf(target.piece);
  const seen = new Set<string>();
  // Ways through the air are tried first: they end in a hard drop, with no wait for a soft one.
  const inAir: Waypoint[] = [{ piece: start.piece, spin: start.spin, steps: [] }];
  const onFloor: Waypoint[] = [];
  for (let point = inAir.shift(); point; point = inAir.shift() ?? onFloor.shift()) {
    const { piece, spin, steps } = point;
    const key = `${piece.x} ${piece.y} ${piece.facing} ${spin}`;
    if (seen.has(key)) continue;
    seen.add(key);
    const distance = dropDistance(rows, piece);
    const arrives = placeOf({ ...piece, y: piece.y - distance }) === goal;
    if (arrives && (target.spin === 'none' || (distance === 0 && spin === target.spin))) return steps;
    for (const step of STEPS) {
      const moved = take(rows, piece, step);
      if (!moved) continue;
      const next = (heavy && take(rows, moved.piece, 'soft')) || moved;
      (step === 'soft' || steps.includes('soft') ? onFloor : inAir).push({ ...next, steps: [...steps, step] });
    }
  }
  return undefined;
}
