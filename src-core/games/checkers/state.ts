import type { Position, Side } from './board.ts';
import type { Contest, Outcome } from './contest.ts';
import type { Move } from './moves.ts';
import { levelOf, type Options, PERSON } from './options.ts';

export interface State extends Contest {
  options: Options;
  /** Each side's time when its clock last stopped; null without clocks. */
  clockTicks: [number, number] | null;
  /** When the mover's clock started. Nothing runs before the first move, or once the game is over. */
  runningSince: number | null;
  peoplesMoves: number;
  /** The side that has offered a draw and waits for the answer. It is the side to move, and moving ends its offer. */
  offer: Side | null;
}

export type Event =
  | { kind: 'moved'; before: Position; move: Move }
  | { kind: 'offered' | 'declined'; by: Side }
  | { kind: 'over'; outcome: Outcome };

export function ticksLeft(state: State, side: Side, tick: number): number {
  const spent = side === state.position.turn && state.runningSince !== null ? tick - state.runningSince : 0;
  return Math.max(0, (state.clockTicks?.[side] ?? 0) - spent);
}

export function computerMoves(state: State): boolean {
  return !state.outcome && levelOf(state.options, state.position.turn) !== PERSON;
}
