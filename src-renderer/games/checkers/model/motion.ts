import { at } from '#core/at.ts';
import { pieceAt, type Side, squaresIn } from '#core/games/checkers/board.ts';
import { kingFrom, startOf } from '#core/games/checkers/moves.ts';
import { approach, easeOut } from '#graphics/easing.ts';
import { type Board, NUDGE_MS, nudge } from './board.ts';
import { advanceFlight, flyingPiece, hasEnded, leavingShare } from './flight.ts';
import { advanceOrbit } from './orbit.ts';
import { centreOf, HELD_HEIGHT, type Spot, spotOf } from './places.ts';

/** A piece as it is drawn in one frame. */
export interface Figure extends Spot {
  side: Side;
  /** 0 for a man and 1 for a king; between them the sphere is falling into place. */
  crown: number;
  alpha: number;
  scale: number;
}

/** Moves every animation on; true while any goes on. `calm` leaves out those that are only decoration. */
export function advanceBoard(board: Board, deltaMs: number, calm: boolean): boolean {
  const flying = advanceFlights(board, deltaMs);
  board.nudged.leftMs = calm ? 0 : Math.max(0, board.nudged.leftMs - deltaMs);
  const aim = board.cursor && spotOf(board.cursor);
  board.cursorSpot = aim && (board.cursorSpot ?? aim);
  return [
    flying,
    board.nudged.leftMs > 0,
    !!aim && !!board.cursorSpot && glide(board.cursorSpot, aim, deltaMs, 22),
    advanceHeld(board, deltaMs),
    advanceOrbit(board.orbit, calm ? Number.POSITIVE_INFINITY : deltaMs),
  ].includes(true);
}

/** Where each piece is at this moment: flying, lifted, hopping or at rest. */
export function figuresOf({ held, nudged, flights: [flight], position: resting }: Readonly<Board>): Figure[] {
  const position = flight?.before ?? resting;
  const hop = 0.3 * Math.abs(Math.sin((2 * Math.PI * nudged.leftMs) / NUDGE_MS)) * (nudged.leftMs / NUDGE_MS);
  return squaresIn(position.white | position.black).flatMap((square): Figure | [] => {
    const piece = pieceAt(position, square);
    if (!piece) return [];
    const figure = { side: piece.side, crown: Number(piece.king), alpha: 1, scale: 1 };
    if (flight && square === startOf(flight.move)) return { ...figure, ...flyingPiece(flight) };
    if (square === held?.square) return { ...figure, ...held.spot, crown: Number(piece.king || held.crowned) };
    const leaving = flight ? leavingShare(flight, square) : 0;
    const z = easeOut(leaving) * 0.9 + (nudged.squares.includes(square) ? hop : 0);
    return { ...figure, ...centreOf(square, z), alpha: 1 - leaving * leaving, scale: 1 - 0.45 * leaving };
  });
}

/** Moves `spot` towards `target`; true until it is there. */
function glide(spot: Spot, target: Spot, deltaMs: number, halfLifeMs: number): boolean {
  for (const axis of ['x', 'y', 'z'] as const) spot[axis] = approach(spot[axis], target[axis], deltaMs, halfLifeMs);
  if (Math.hypot(spot.x - target.x, spot.y - target.y, spot.z - target.z) > 0.004) return true;
  Object.assign(spot, target);
  return false;
}

function advanceFlights(board: Board, deltaMs: number): boolean {
  const { flights, finale } = board;
  const [flight] = flights;
  // The picture hurries when the game, or the next player, is ahead of it.
  const haste = flights.length + (board.entry?.path.length ? 3 : 0);
  board.happenings = flight ? advanceFlight(flight, deltaMs * haste).map((moment) => ({ moment, flight })) : [];
  if (flight && hasEnded(flight)) flights.shift();
  if (finale && flights.length === 0) {
    board.happenings.push({ finale });
    board.finale = undefined;
    nudge(board, finale.squares);
  }
  return flight !== undefined;
}

function advanceHeld(board: Board, deltaMs: number): boolean {
  const { carriedTo } = board;
  const entry = board.flights.length > 0 ? undefined : board.entry;
  const path = entry?.path ?? [];
  const [lifted] = path;
  if (lifted !== undefined && board.held?.square !== lifted) {
    board.held = { square: lifted, spot: centreOf(lifted), jumps: 0, crowned: false };
  }
  const { held } = board;
  if (!held) return false;
  held.jumps = Math.max(0, path.length - 1);
  // A man that has touched the last rank in a capture carries on under its crown.
  held.crowned = held.jumps > 0 && !!entry?.rules.crownsInPassing && kingFrom(entry.rules, entry.position, path) > 0;
  const hovering = lifted === undefined ? undefined : (carriedTo ?? centreOf(at(path, held.jumps), HELD_HEIGHT));
  const moves = glide(held.spot, hovering ?? centreOf(held.square), deltaMs, carriedTo ? 18 : 40);
  if (!moves && !hovering) board.held = undefined;
  return moves;
}
