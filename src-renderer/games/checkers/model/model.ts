import { BLACK, piecesOf, type Side, squaresIn, WHITE } from '#core/games/checkers/board.ts';
import type { Outcome } from '#core/games/checkers/contest.ts';
import { ownSide } from '#core/games/checkers/options.ts';
import { RULE_SETS } from '#core/games/checkers/rule-sets.ts';
import type { Event, State } from '#core/games/checkers/state.ts';
import type { ModelKeeper, View } from '#runtime/game-module.ts';
import { reducedMotion } from '#runtime/settings.ts';
import { t } from '../text.ts';
import { type Board, expectMove, type Finale, newBoard, resizeBoard, showMove, showPosition } from './board.ts';
import { advanceBoard } from './motion.ts';
import { face, turnBy } from './orbit.ts';
import { preferences } from './preferences.ts';
import type { Notice } from './words.ts';

export type CheckersView = View<State, unknown>;

/** A run on screen, beyond its state. */
export interface Model {
  board: Board;
  notice: Notice | undefined;
  /** The side that has been asked whether it means to resign. */
  resigning: Side | undefined;
  /** The ply on show while the player looks back through the list. */
  browsing: number | undefined;
  /** The button beside the board that has the cursor keys, if one has. */
  panelFocus: number | undefined;
}

/** Whether it is the turn of someone at this machine. */
export function mayMove({ purpose, state, localSeats }: CheckersView): boolean {
  return purpose === 'play' && !state.outcome && localSeats.includes(state.position.turn);
}

/** The side that the people at this machine speak for: the one person's, or of two, the mover's. */
export function localSide({ state, localSeats }: CheckersView): Side | undefined {
  if (localSeats.length === 2) return state.position.turn;
  return ([WHITE, BLACK] as const).find((side) => localSeats.includes(side));
}

function followsMover({ purpose, localSeats }: CheckersView): boolean {
  return purpose === 'play' && preferences.value.faceMover && localSeats.length === 2;
}

function homeSide(view: CheckersView): Side {
  const { state, localSeats } = view;
  const fixed = localSeats.length === 2 && !followsMover(view) ? undefined : localSide(view);
  return fixed ?? ownSide(RULE_SETS[state.rules], state.options);
}

function beginTurn(model: Model, view: CheckersView): void {
  Object.assign(model, { notice: undefined, resigning: undefined, browsing: undefined });
  expectMove(model.board, mayMove(view));
}

function finaleOf({ winner }: Outcome, { state, localSeats }: CheckersView): Finale {
  if (winner === undefined) return { kind: 'draw', squares: [] };
  return { kind: localSeats.includes(winner) ? 'win' : 'loss', squares: squaresIn(piecesOf(state.position, winner)) };
}

function reset(model: Model, view: CheckersView): void {
  const { rules, position, moves } = view.state;
  model.board.rules = RULE_SETS[rules];
  showPosition(model.board, position, moves.at(-1));
  beginTurn(model, view);
}

export const modelKeeper: ModelKeeper<Model, State, Event, unknown> = {
  create(view) {
    const board = newBoard(RULE_SETS[view.state.rules], view.state.position, homeSide(view));
    if (view.purpose === 'card') turnBy(board.orbit, 0.55, -0.24);
    if (view.purpose === 'demo') turnBy(board.orbit, 0.2, -0.14);
    if (view.purpose === 'play') board.cursor = board.home === WHITE ? { file: 2, rank: 2 } : { file: 5, rank: 5 };
    const model = { board, notice: undefined, resigning: undefined, browsing: undefined, panelFocus: undefined };
    reset(model, view);
    return model;
  },

  resize: ({ board }, size, { purpose }) => resizeBoard(board, size, purpose === 'card'),

  reset,

  onEvent(model, event, view) {
    const { board } = model;
    if (event.kind === 'moved') {
      if (model.browsing !== undefined) showPosition(board, event.before);
      showMove(board, event.move);
      beginTurn(model, view);
    } else if (event.kind === 'over') {
      if (model.browsing !== undefined) reset(model, view);
      beginTurn(model, view);
      board.finale = finaleOf(event.outcome, view);
      board.cursor = undefined;
    } else if (event.kind === 'declined') {
      model.notice = { text: t('draw.declined', { name: view.names[event.by] ?? '' }) };
    } else model.notice = undefined;
  },

  advance({ board }, { deltaMs }, view) {
    // The board turns to the next mover once the last move has been seen.
    if (board.flights.length === 0 && !view.state.outcome && board.home !== homeSide(view)) {
      board.home = homeSide(view);
      face(board.orbit, board.home);
    }
    return advanceBoard(board, deltaMs, reducedMotion.peek());
  },
};
