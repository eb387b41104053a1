import { BLACK, piecesOf, type Side, samePosition, squaresIn, WHITE } from '#core/games/checkers/board.ts';
import type { Outcome } from '#core/games/checkers/contest.ts';
import { currentAttempt } from '#core/games/checkers/drill.ts';
import { ownSide } from '#core/games/checkers/options.ts';
import { RULE_SETS } from '#core/games/checkers/rule-sets.ts';
import type { Event, State } from '#core/games/checkers/state.ts';
import type { ModelKeeper, View } from '#runtime/game-module.ts';
import { reducedMotion } from '#runtime/settings.ts';
import { t } from '../text.ts';
import { type Board, expectMove, type Finale, newBoard, nudge, resizeBoard, showMove, showPosition } from './board.ts';
import { drillDrawings, type Miss } from './drill.ts';
import { advanceBoard } from './motion.ts';
import { face, turnBy } from './orbit.ts';
import { preferences } from './preferences.ts';
import type { Notice } from './words.ts';

/** Before a scripted reply, and before a wrong answer is taken back. */
const REPLY_DELAY_MS = 350;
const TAKE_BACK_MS = 700;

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
  /** The last answer to a task, if it was wrong. */
  miss: Miss | undefined;
}

/** Whether it is the turn of someone at this machine. */
export function mayMove({ purpose, state, localSeats }: CheckersView): boolean {
  if (purpose !== 'play' || state.outcome) return false;
  return state.drill ? !currentAttempt(state.drill).solved : localSeats.includes(state.position.turn);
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
  if (state.drill) return state.start.turn;
  const fixed = localSeats.length === 2 && !followsMover(view) ? undefined : localSide(view);
  return fixed ?? ownSide(RULE_SETS[state.rules], state.options);
}

function beginTurn(model: Model, view: CheckersView): void {
  Object.assign(model, { notice: undefined, resigning: undefined, browsing: undefined, miss: undefined });
  expectMove(model.board, mayMove(view));
  // A hint's ring should be the only one.
  model.board.ringsMovers = !view.state.drill?.hintsShown;
  model.board.drawings = view.state.drill ? drillDrawings(view.state.drill) : [];
}

function finaleOf({ winner, ending }: Outcome, { state, localSeats }: CheckersView): Finale {
  if (ending === 'finished') return { kind: 'win', squares: squaresIn(piecesOf(state.position, state.start.turn)) };
  if (winner === undefined) return { kind: 'draw', squares: [] };
  return { kind: localSeats.includes(winner) ? 'win' : 'loss', squares: squaresIn(piecesOf(state.position, winner)) };
}

function reset(model: Model, view: CheckersView): void {
  const { rules, position, moves } = view.state;
  model.board.rules = RULE_SETS[rules];
  showPosition(model.board, position, moves.at(-1));
  beginTurn(model, view);
}

/** False if no wrong answer is on the board. */
export function takeBack({ board, miss }: Model, view: CheckersView): boolean {
  if (!miss || miss.leftMs === 0) return false;
  miss.leftMs = 0;
  showPosition(board, view.state.position, view.state.moves.at(-1));
  expectMove(board, mayMove(view));
  return true;
}

function onEvent(model: Model, event: Event, view: CheckersView): void {
  const { board } = model;
  const { state } = view;
  // The board may be showing an earlier position, or a wrong answer.
  if ('before' in event && !samePosition(board.position, event.before)) showPosition(board, event.before);
  switch (event.kind) {
    case 'moved':
      showMove(board, event.move, state.drill && event.before.turn !== state.start.turn ? REPLY_DELAY_MS : 0);
      beginTurn(model, view);
      break;
    case 'offered':
      model.notice = undefined;
      break;
    case 'declined':
      model.notice = { text: t('draw.declined', { name: view.names[event.by] ?? '' }) };
      break;
    case 'missed': {
      const reply = event.known?.children[0]?.move;
      showMove(board, event.move);
      if (reply) showMove(board, reply, REPLY_DELAY_MS);
      expectMove(board, false);
      model.miss = { comment: event.known?.comment ?? '', leftMs: TAKE_BACK_MS };
      break;
    }
    case 'hinted':
      takeBack(model, view);
      beginTurn(model, view);
      break;
    case 'solved':
      board.finale = { kind: 'crown', squares: squaresIn(piecesOf(state.position, state.start.turn)) };
      break;
    case 'task':
      reset(model, view);
      nudge(board, squaresIn(state.position.white | state.position.black));
      break;
    case 'over':
      if (!samePosition(board.position, state.position)) reset(model, view);
      beginTurn(model, view);
      board.finale = finaleOf(event.outcome, view);
      board.cursor = undefined;
  }
}

export const modelKeeper: ModelKeeper<Model, State, Event, unknown> = {
  create(view) {
    const board = newBoard(RULE_SETS[view.state.rules], view.state.position, homeSide(view));
    if (view.purpose === 'card') turnBy(board.orbit, 0.55, -0.24);
    if (view.purpose === 'demo') turnBy(board.orbit, 0.2, -0.14);
    if (view.purpose === 'play') board.cursor = board.home === WHITE ? { file: 2, rank: 2 } : { file: 5, rank: 5 };
    const model = {
      board,
      notice: undefined,
      resigning: undefined,
      browsing: undefined,
      panelFocus: undefined,
      miss: undefined,
    };
    board.cubeCursor = view.mode === 'original';
    reset(model, view);
    return model;
  },

  resize: ({ board }, size, { purpose }) => resizeBoard(board, size, purpose === 'card'),

  reset,

  onEvent,

  advance(model, { deltaMs }, view) {
    const { board, miss } = model;
    if (miss && board.flights.length === 0) {
      if (miss.leftMs > deltaMs) miss.leftMs -= deltaMs;
      else takeBack(model, view);
    }
    // The board turns to the next mover once the last move has been seen.
    if (board.flights.length === 0 && !view.state.outcome && board.home !== homeSide(view)) {
      board.home = homeSide(view);
      face(board.orbit, board.home);
    }
    return advanceBoard(board, deltaMs, reducedMotion.peek()) || (miss?.leftMs ?? 0) > 0;
  },
};
