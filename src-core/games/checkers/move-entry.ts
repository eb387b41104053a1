import { at } from '#core/at.ts';
import { fileOf, type Position, pieceAt, rankOf, type Square, squareAt, WHITE } from './board.ts';
import { captureRoutes, distinctMoves, endOf, kingFrom, legalMoves, type Move, startOf } from './moves.ts';
import type { RuleSet } from './rule-sets.ts';

export type Reason =
  | 'no-piece'
  | 'not-yours'
  | 'blocked'
  | 'must-capture'
  | 'must-capture-backward'
  | 'must-take-most'
  | 'must-go-on'
  | 'land-behind'
  | 'land-to-go-on'
  | 'two-routes'
  | 'occupied'
  | 'not-diagonal'
  | 'forward-only'
  | 'too-far'
  | 'in-the-way';

export type Step =
  | { kind: 'lifted' | 'dropped' | 'jumped' }
  | { kind: 'moved'; move: Move }
  /** `moves` are what the player should look at instead. */
  | { kind: 'refused'; reason: Reason; moves: Move[] };

/** A move being put together square by square. The game hears of it only when it is whole. */
export class MoveEntry {
  readonly rules: RuleSet;
  readonly position: Position;
  readonly moves: Move[];
  /** Where the lifted piece has stood so far; empty while none is lifted. */
  path: Square[] = [];

  constructor(rules: RuleSet, position: Position) {
    this.rules = rules;
    this.position = position;
    this.moves = legalMoves(rules, position);
  }

  /** The moves that begin as `path` does. */
  get candidates(): Move[] {
    return this.moves.filter((move) => follows(move, this.path));
  }

  canLift(square: Square): boolean {
    return this.moves.some((move) => startOf(move) === square);
  }

  /** `square` is undefined for a light one. */
  choose(square: Square | undefined): Step {
    const { path, candidates } = this;
    if (square === undefined) return this.refuse(path.length > 0 ? 'not-diagonal' : 'no-piece', []);
    if (path.length === 0) return this.lift(square);
    if (path.length === 1 && square === path[0]) return this.drop();

    const next = candidates.filter((move) => move.path[path.length] === square);
    if (next.length > 0) {
      path.push(square);
      const whole = next.find((move) => move.path.length === path.length);
      return whole ? { kind: 'moved', move: whole } : { kind: 'jumped' };
    }
    const ending = distinctMoves(candidates.filter((move) => endOf(move) === square));
    if (ending.length === 1) return { kind: 'moved', move: at(ending, 0) };
    if (ending.length > 1) return this.refuse('two-routes', ending);
    if (square === path[0]) return this.drop();
    if (pieceAt(this.position, square)?.side === this.position.turn && path.length === 1) return this.lift(square);
    return this.explain(square);
  }

  drop(): Step {
    this.path = [];
    return { kind: 'dropped' };
  }

  private lift(square: Square): Step {
    const piece = pieceAt(this.position, square);
    if (!piece) return this.refuse('no-piece', []);
    if (piece.side !== this.position.turn) return this.refuse('not-yours', []);
    if (this.canLift(square)) {
      this.path = [square];
      return { kind: 'lifted' };
    }
    if (!this.mustCapture()) return this.refuse('blocked', []);
    const takesFewer = captureRoutes(this.rules, this.position).some((move) => startOf(move) === square);
    return this.refuse(takesFewer ? 'must-take-most' : this.captureReason(this.moves), this.moves);
  }

  private explain(to: Square): Step {
    const { path, position, rules, candidates } = this;
    const from = at(path, path.length - 1);
    const files = fileOf(to) - fileOf(from);
    const ranks = rankOf(to) - rankOf(from);
    const diagonal = Math.abs(files) === Math.abs(ranks);
    const between = Array.from({ length: diagonal ? Math.abs(files) - 1 : 0 }, (_, index) =>
      squareAt(fileOf(from) + Math.sign(files) * (index + 1), rankOf(from) + Math.sign(ranks) * (index + 1)),
    );
    const passed = between.filter((square) => square !== undefined && pieceAt(position, square));

    if (this.mustCapture()) {
      if (captureRoutes(rules, position).some((move) => follows(move, [...path, to]))) {
        return this.refuse('must-take-most', this.moves);
      }
      const overshot = candidates.filter((move) => passed.length === 1 && move.victims[path.length - 1] === passed[0]);
      if (overshot.length > 0 && !pieceAt(position, to)) {
        const flies = rules.kingsLandAnywhere && kingFrom(rules, position, [...path, to]) >= 0;
        return this.refuse(flies ? 'land-to-go-on' : 'land-behind', overshot);
      }
      return this.refuse(path.length > 1 ? 'must-go-on' : this.captureReason(candidates), candidates);
    }
    if (pieceAt(position, to)) return this.refuse('occupied', []);
    if (!diagonal) return this.refuse('not-diagonal', []);
    const king = pieceAt(position, from)?.king;
    if (!king && this.isBackward(from, to)) return this.refuse('forward-only', []);
    return this.refuse(king && rules.kingsFly ? 'in-the-way' : 'too-far', []);
  }

  mustCapture(): boolean {
    return this.moves.some((move) => move.victims.length > 0);
  }

  /** A man's backward capture is the one that newcomers take for a fault, so it gets words of its own. */
  private captureReason(moves: Move[]): Reason {
    const backward = (move: Move) =>
      !pieceAt(this.position, startOf(move))?.king && this.isBackward(startOf(move), at(move.path, 1));
    return moves.every(backward) ? 'must-capture-backward' : 'must-capture';
  }

  private isBackward(from: Square, to: Square): boolean {
    return rankOf(to) < rankOf(from) === (this.position.turn === WHITE);
  }

  private refuse(reason: Reason, moves: Move[]): Step {
    return { kind: 'refused', reason, moves };
  }
}

function follows(move: Move, path: readonly Square[]): boolean {
  return path.every((square, index) => move.path[index] === square);
}
