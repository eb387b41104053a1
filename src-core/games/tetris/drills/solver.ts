import { type Columns, clearRows, columnsOf, lowestBit } from '../bot/columns.ts';
import { listPlacements, MAX_PLACEMENTS, spinOfPlacement, unpackInto } from '../bot/placements.ts';
import type { Move, Sight } from '../bot/search.ts';
import { cellsOf } from '../pieces.ts';
import { choicesOf, type Hand, piecesLeft } from './choices.ts';
import { type Goal, goalAfter } from './goals.ts';
import { findPerfectClear } from './perfect-clear.ts';

const placements = new Int32Array(MAX_PLACEMENTS);

/** Garbage has one gap a row, and a piece can fill only gaps that lie straight above each other. */
function piecesToDig(columns: Columns, rows: number): number {
  let shafts = 0;
  for (const column of columns) {
    const gaps = ~column & ((1 << rows) - 1);
    for (let starts = gaps & ~(gaps << 1); starts !== 0; starts ^= 1 << lowestBit(starts)) shafts++;
  }
  return shafts;
}

/** Moves that reach the goal with the pieces in sight, or nothing if there are none. It tries every way. */
export function solve(sight: Sight, wanted: Goal): Move[] | undefined {
  if (wanted.kind === 'perfect') return findPerfectClear(sight);
  const failed = new Set<string>();

  function playOn(columns: Columns, hand: Hand, goal: Goal): Move[] | undefined {
    if (goal.kind === 'dig' && piecesToDig(columns, goal.rows) > piecesLeft(sight, hand)) return undefined;
    const key = `${hand.next} ${hand.held} ${columns}`;
    if (failed.has(key)) return undefined;
    const openings: { move: Move; after: Columns; hand: Hand; goal: Goal }[] = [];
    for (const choice of choicesOf(sight, hand)) {
      for (const placement of placements.subarray(0, listPlacements(columns, choice.kind, placements))) {
        const piece = unpackInto({ kind: 0, facing: 0, x: 0, y: 0 }, placement);
        const after = columns.slice();
        for (const [x, y] of cellsOf(piece)) after[x] = (after[x] as number) | (1 << y);
        const fullRows = clearRows(after);
        const spin = spinOfPlacement(placement);
        const left = goalAfter(goal, { piece, spin, fullRows, perfect: false });
        if (left === 'missed') continue;
        const move = { hold: choice.hold, piece, spin };
        if (left === 'solved') return [move];
        // Moves that clear rows are tried first, since they most often lead on.
        openings[fullRows ? 'unshift' : 'push']({ move, after, hand: choice, goal: left });
      }
    }
    for (const opening of openings) {
      const rest = playOn(opening.after, opening.hand, opening.goal);
      if (rest) return [opening.move, ...rest];
    }
    failed.add(key);
    return undefined;
  }
  return playOn(columnsOf(sight.rows), { next: 0, held: sight.held }, wanted);
}
