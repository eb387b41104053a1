import { type Position, pieceAt, type Side, type Square, squareAt } from '#core/games/checkers/board.ts';
import { type MoveEntry, newEntry } from '#core/games/checkers/move-entry.ts';
import { type Move, startOf } from '#core/games/checkers/moves.ts';
import type { RuleSet } from '#core/games/checkers/rule-sets.ts';
import type { Arrow as TreeArrow } from '#core/games/checkers/tree/tree.ts';
import { unproject } from '#graphics/camera.ts';
import type { SceneSize } from '#graphics/stage.ts';
import { type Flight, type Moment, newFlight } from './flight.ts';
import { fitInto, newOrbit, type Orbit } from './orbit.ts';
import { type Cell, PIECE_HEIGHT, PIECE_RADIUS, type Spot, spotOf } from './places.ts';

/** The share of the playfield left clear on each side, for the slab's shadow. */
const MARGIN = 0.012;
export const NUDGE_MS = 520;

export type Tone = 'good' | 'bad' | 'capture' | 'reply' | 'blue' | 'yellow';

/** An arrow from each square of `path` to the next, or a ring if there is only one. */
export interface Arrow {
  path: readonly Square[];
  tone: Tone;
  alpha?: number;
}

export const TONE_OF_COLOUR = { green: 'good', red: 'bad', blue: 'blue', yellow: 'yellow' } as const;

export function drawingsOf(arrows: readonly TreeArrow[]): Arrow[] {
  return arrows.map(({ from, to, colour }) => ({
    path: from === to ? [from] : [from, to],
    tone: TONE_OF_COLOUR[colour],
  }));
}

/** The sound of an ending, and the pieces that hop and sparkle to it. */
export interface Finale {
  kind: 'win' | 'loss' | 'draw' | 'crown';
  squares: Square[];
}

/** What the view marks with a sound or sparks. */
export type Happening = { moment: Moment; flight: Flight } | { finale: Finale };

/** One board on screen, in a run or in a tool. It shows a position and judges nothing. */
export interface Board {
  rules: RuleSet;
  /** Where the flights lead. */
  position: Position;
  last: Move | undefined;
  /** The side that the viewer sits behind. */
  home: Side;
  orbit: Orbit;
  /** Absent while nobody at this machine may move. */
  entry: MoveEntry | undefined;
  /** Rings mark the pieces that can move, and not only those that must capture. */
  ringsMovers: boolean;
  /** Where the lifted piece is being carried; without it the piece hovers over its square. */
  carriedTo: Spot | undefined;
  cursor: Cell | undefined;
  /** The cursor is the Original's wireframe cube. */
  cubeCursor: boolean;
  /** Hints and refusals, which the next move clears. */
  arrows: readonly Arrow[];
  /** What a study or a lesson has drawn for this position. */
  drawings: readonly Arrow[];
  /** The moves that the picture has still to show. The first is under way. */
  flights: Flight[];
  /** Follows the last flight. */
  finale: Finale | undefined;
  /** The cursor and the lifted piece, on their way to where they belong. */
  cursorSpot: Spot | undefined;
  held: { square: Square; spot: Spot; jumps: number; crowned: boolean } | undefined;
  nudged: { squares: readonly Square[]; leftMs: number };
  /** In the last frame. */
  happenings: Happening[];
}

export function newBoard(rules: RuleSet, position: Position, home: Side): Board {
  return {
    rules,
    position,
    last: undefined,
    home,
    orbit: newOrbit(home),
    entry: undefined,
    ringsMovers: true,
    carriedTo: undefined,
    cursor: undefined,
    cubeCursor: false,
    arrows: [],
    drawings: [],
    flights: [],
    finale: undefined,
    cursorSpot: undefined,
    held: undefined,
    nudged: { squares: [], leftMs: 0 },
    happenings: [],
  };
}

/** A `cropped` board is much larger than the picture, which shows its middle. */
export function resizeBoard({ orbit }: Board, { width, height }: SceneSize, cropped = false): void {
  const bleed = Math.max(width, height * 1.3) * 1.5;
  const share = 1 - 2 * MARGIN;
  const room = cropped ? { width: bleed, height: bleed } : { width: width * share, height: height * share };
  fitInto(orbit, { left: (width - room.width) / 2, top: (height - room.height) / 2, ...room });
}

/** Puts every piece on its square at once. `last` is the move that led there. */
export function showPosition(board: Board, position: Position, last?: Move): void {
  Object.assign(board, { position, last, flights: [], finale: undefined, held: undefined });
}

/** Plays a move out from the position on show, after any that are still under way. */
export function showMove(board: Board, move: Move, delayMs = 0): void {
  const { rules, position, held, flights } = board;
  const carried = held?.square === startOf(move) && flights.length === 0 ? held : undefined;
  flights.push({ ...newFlight(rules, position, move, carried), elapsedMs: -delayMs });
  Object.assign(board, { position: move.after, last: move, held: undefined });
}

/** Whether the position on show waits for a move from this machine. */
export function expectMove(board: Board, expected: boolean): void {
  board.entry = expected ? newEntry(board.rules, board.position) : undefined;
  board.carriedTo = undefined;
  board.arrows = [];
}

/** Makes pieces hop, to be noticed. */
export function nudge(board: Board, squares: readonly Square[]): void {
  board.nudged = { squares, leftMs: NUDGE_MS };
}

/** The piece under a point of the picture, or else the square; undefined off the board. */
export function cellAt({ orbit, entry, position }: Board, x: number, y: number): Cell | undefined {
  const [top, floor] = [PIECE_HEIGHT, 0].map((z) => {
    const spot = unproject(orbit.camera, x, y, z);
    const cell = { file: Math.floor(spot.x + 4), rank: Math.floor(spot.y + 4) };
    return Math.max(Math.abs(spot.x), Math.abs(spot.y)) < 4 ? { spot, cell } : undefined;
  });
  if (!top) return floor?.cell;
  const square = squareAt(top.cell.file, top.cell.rank);
  const centre = spotOf(top.cell);
  const stands = square !== undefined && square !== entry?.path[0] && pieceAt(position, square);
  return stands && Math.hypot(top.spot.x - centre.x, top.spot.y - centre.y) < PIECE_RADIUS ? top.cell : floor?.cell;
}
