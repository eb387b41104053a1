import { at } from '#core/at.ts';
import { type Position, pieceAt, type Square, squaresIn } from '#core/games/checkers/board.ts';
import type { MoveEntry } from '#core/games/checkers/move-entry.ts';
import { kingFrom, type Move, startOf } from '#core/games/checkers/moves.ts';
import type { RuleSet } from '#core/games/checkers/rule-sets.ts';
import { approach, easeOut } from '#graphics/easing.ts';
import { reducedMotion } from '#runtime/settings.ts';
import { type Cell, cellOf, type Spot, spotOf } from './camera.ts';
import { Flight } from './flight.ts';
import type { Figure } from './pieces.ts';

export const HELD_HEIGHT = 0.45;
const NUDGE_MS = 520;

/** What a player's hand is doing on the board. */
interface Gesture {
  entry: MoveEntry | undefined;
  carriedTo: Spot | undefined;
  cursor: Cell | undefined;
}

/** Moves `spot` towards `target`; true until it is there. */
function glide(spot: Spot, target: Spot, deltaMs: number, halfLifeMs: number): boolean {
  for (const axis of ['x', 'y', 'z'] as const) spot[axis] = approach(spot[axis], target[axis], deltaMs, halfLifeMs);
  if (Math.hypot(spot.x - target.x, spot.y - target.y, spot.z - target.z) > 0.004) return true;
  Object.assign(spot, target);
  return false;
}

/** Where the cursor and each piece are at this moment: flying, lifted, hopping or at rest. */
export class Motion {
  /** The moves that the picture has still to show. The first is under way. */
  flights: Flight[] = [];
  cursorSpot: Spot | undefined;
  private held: { square: Square; spot: Spot; jumps: number; crowned: boolean } | undefined;
  private nudged: { squares: Square[]; leftMs: number } = { squares: [], leftMs: 0 };

  fly(rules: RuleSet, before: Position, move: Move): void {
    const held = this.held?.square === startOf(move) && this.flights.length === 0 ? this.held : undefined;
    this.flights.push(new Flight(rules, before, move, held));
    this.held = undefined;
  }

  /** Makes pieces hop, to be noticed. */
  nudge(squares: Square[]): void {
    this.nudged = { squares, leftMs: reducedMotion.peek() ? 0 : NUDGE_MS };
  }

  /** Puts every piece on its square at once. */
  settle(): void {
    this.flights = [];
    this.held = undefined;
  }

  /** Moves the cursor, the lifted piece and the pieces that were nudged; true while any of them moves. */
  follow({ entry, carriedTo, cursor }: Gesture, deltaMs: number): boolean {
    this.nudged.leftMs = Math.max(0, this.nudged.leftMs - deltaMs);
    const aim = cursor && spotOf(cursor);
    this.cursorSpot = aim && (this.cursorSpot ?? aim);
    const cursorMoves = !!aim && !!this.cursorSpot && glide(this.cursorSpot, aim, deltaMs, 22);
    const pieceMoves = this.hold(this.flights.length > 0 ? undefined : entry, carriedTo, deltaMs);
    return pieceMoves || cursorMoves || this.nudged.leftMs > 0;
  }

  /** `resting` is the position that the flights lead to. */
  figures(resting: Position): Figure[] {
    const { held, nudged } = this;
    const [flight] = this.flights;
    const position = flight?.before ?? resting;
    const hop = 0.3 * Math.abs(Math.sin((2 * Math.PI * nudged.leftMs) / NUDGE_MS)) * (nudged.leftMs / NUDGE_MS);
    return squaresIn(position.white | position.black).flatMap((square): Figure | [] => {
      const piece = pieceAt(position, square);
      if (!piece) return [];
      const figure = { side: piece.side, crown: Number(piece.king), alpha: 1, scale: 1 };
      if (flight && square === startOf(flight.move)) return { ...figure, ...flight.spot, crown: flight.crown };
      if (square === held?.square) return { ...figure, ...held.spot, crown: Number(piece.king || held.crowned) };
      const leaving = flight?.leaving(square) ?? 0;
      const z = easeOut(leaving) * 0.9 + (nudged.squares.includes(square) ? hop : 0);
      return { ...figure, ...spotOf(cellOf(square), z), alpha: 1 - leaving * leaving, scale: 1 - 0.45 * leaving };
    });
  }

  private hold(entry: MoveEntry | undefined, carriedTo: Spot | undefined, deltaMs: number): boolean {
    const path = entry?.path ?? [];
    const [lifted] = path;
    if (lifted !== undefined && this.held?.square !== lifted) {
      this.held = { square: lifted, spot: spotOf(cellOf(lifted)), jumps: 0, crowned: false };
    }
    const { held } = this;
    if (!held) return false;
    held.jumps = Math.max(0, path.length - 1);
    // A man that has touched the last rank in a capture carries on under its crown.
    held.crowned = held.jumps > 0 && !!entry?.rules.crownsInPassing && kingFrom(entry.rules, entry.position, path) > 0;
    const hovering =
      lifted === undefined ? undefined : (carriedTo ?? spotOf(cellOf(at(path, held.jumps)), HELD_HEIGHT));
    const moves = glide(held.spot, hovering ?? spotOf(cellOf(held.square)), deltaMs, carriedTo ? 18 : 40);
    if (!moves && !hovering) this.held = undefined;
    return moves;
  }
}
