import type { Position, Side } from './board.ts';
import type { Contest, Outcome } from './contest.ts';
import type { Move } from './moves.ts';
import { levelOf, type Options, PERSON } from './options.ts';
import type { Exercise } from './puzzles/exercise.ts';
import type { Branch, GameTree } from './tree/tree.ts';

export interface Attempt {
  misses: number;
  hints: number;
  solved: boolean;
}

/** A lesson or a round of puzzles: set positions that one person solves in turn. */
export interface Drill {
  tasks: GameTree[];
  /** The task on the board, and the hints given for its present move. */
  exercise: Exercise;
  hintsShown: number;
  /** One for each task so far. */
  attempts: Attempt[];
}

export interface State extends Contest {
  options: Options;
  /** Each side's time when its clock last stopped; null without clocks. */
  clockTicks: [number, number] | null;
  /** When the mover's clock started. Nothing runs before the first move, or once the game is over. */
  runningSince: number | null;
  peoplesMoves: number;
  /** The side that has offered a draw and waits for the answer. It is the side to move, and moving ends its offer. */
  offer: Side | null;
  /** With one, the board is that of its present task, and there are no clocks or seats. */
  drill?: Drill;
}

export type Event =
  | { kind: 'moved'; before: Position; move: Move }
  | { kind: 'offered' | 'declined'; by: Side }
  /** A wrong answer to a task, which is not played. `known` is there if the task foresaw it. */
  | { kind: 'missed'; before: Position; move: Move; known: Branch | undefined }
  | { kind: 'hinted' | 'solved' | 'task' }
  | { kind: 'over'; outcome: Outcome };

export function ticksLeft(state: State, side: Side, tick: number): number {
  const spent = side === state.position.turn && state.runningSince !== null ? tick - state.runningSince : 0;
  return Math.max(0, (state.clockTicks?.[side] ?? 0) - spent);
}

export function computerMoves(state: State): boolean {
  return !state.outcome && levelOf(state.options, state.position.turn) !== PERSON;
}
