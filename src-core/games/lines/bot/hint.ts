import type { Move } from '../field.ts';
import { movesLeft } from '../rules.ts';
import type { FieldState } from '../state.ts';
import { chooseMove, type Sight } from './search.ts';
import { Solver } from './solver.ts';

/** Null in a puzzle for which no solution was found in the moves that are left. */
export function hintFor(state: Sight & Pick<FieldState, 'moves'>): Move | null {
  return (state.rules.par === undefined ? chooseMove(state) : new Solver(state).solve(movesLeft(state))?.[0]) ?? null;
}
