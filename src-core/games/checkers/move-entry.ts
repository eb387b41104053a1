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
  | { kind: 'refused'; reason: Reason; moves: readonly Move[] };

/** A move being put together square by square. The game hears of it only when it is whole. */
export interface MoveEntry {
  readonly rules: RuleSet;
  readonly position: Position;
  readonly moves: readonly Move[];
  /** Where the lifted piece has stood so far; empty while none is lifted. */
  path: Square[];
}

export function newEntry(rules: RuleSet, position: Position): MoveEntry {
  return { rules, position, moves: legalMoves(rules, position), path: [] };
}

/** The moves that begin as the entry's path does. */
export function candidatesOf({ moves, path }: MoveEntry): Move[] {
  return moves.filter((move) => follows(move, path));
}

export function mustCapture({ moves }: MoveEntry): boolean {
  return moves.some((move) => move.victims.length > 0);
}

/** `square` is undefined for a light one. */
export function chooseSquare(entry: MoveEntry, square: Square | undefined): Step {
  const { path, position } = entry;
  if (square === undefined) return refusal(path.length > 0 ? 'not-diagonal' : 'no-piece');
  if (path.length === 0) return lift(entry, square);
  if (path.length === 1 && square === path[0]) return drop(entry);

  const candidates = candidatesOf(entry);
  const next = candidates.filter((move) => move.path[path.length] === square);
  if (next.length > 0) {
    path.push(square);
    const whole = next.find((move) => move.path.length === path.length);
    return whole ? { kind: 'moved', move: whole } : { kind: 'jumped' };
  }
  const ending = distinctMoves(candidates.filter((move) => endOf(move) === square));
  if (ending.length === 1) return { kind: 'moved', move: at(ending, 0) };
  if (ending.length > 1) return refusal('two-routes', ending);
  if (square === path[0]) return drop(entry);
  if (pieceAt(position, square)?.side === position.turn && path.length === 1) return lift(entry, square);
  return explain(entry, square);
}

function drop(entry: MoveEntry): Step {
  entry.path = [];
  return { kind: 'dropped' };
}

function lift(entry: MoveEntry, square: Square): Step {
  const { rules, position, moves } = entry;
  const piece = pieceAt(position, square);
  if (!piece) return refusal('no-piece');
  if (piece.side !== position.turn) return refusal('not-yours');
  if (moves.some((move) => startOf(move) === square)) {
    entry.path = [square];
    return { kind: 'lifted' };
  }
  if (!mustCapture(entry)) return refusal('blocked');
  const takesFewer = captureRoutes(rules, position).some((move) => startOf(move) === square);
  return refusal(takesFewer ? 'must-take-most' : captureReason(position, moves), moves);
}

function explain(entry: MoveEntry, to: Square): Step {
  const { path, position, rules } = entry;
  const from = at(path, path.length - 1);
  const files = fileOf(to) - fileOf(from);
  const ranks = rankOf(to) - rankOf(from);
  const diagonal = Math.abs(files) === Math.abs(ranks);
  const between = Array.from({ length: diagonal ? Math.abs(files) - 1 : 0 }, (_, index) =>
    squareAt(fileOf(from) + Math.sign(files) * (index + 1), rankOf(from) + Math.sign(ranks) * (index + 1)),
  );
  const passed = between.filter((square) => square !== undefined && pieceAt(position, square));

  if (mustCapture(entry)) {
    if (captureRoutes(rules, position).some((move) => follows(move, [...path, to]))) {
      return refusal('must-take-most', entry.moves);
    }
    const candidates = candidatesOf(entry);
    const overshot = candidates.filter((move) => passed.length === 1 && move.victims[path.length - 1] === passed[0]);
    if (overshot.length > 0 && !pieceAt(position, to)) {
      const flies = rules.kingsLandAnywhere && kingFrom(rules, position, [...path, to]) >= 0;
      return refusal(flies ? 'land-to-go-on' : 'land-behind', overshot);
    }
    return refusal(path.length > 1 ? 'must-go-on' : captureReason(position, candidates), candidates);
  }
  if (pieceAt(position, to)) return refusal('occupied');
  if (!diagonal) return refusal('not-diagonal');
  const king = pieceAt(position, from)?.king;
  if (!king && isBackward(position, from, to)) return refusal('forward-only');
  return refusal(king && rules.kingsFly ? 'in-the-way' : 'too-far');
}

/** A man's backward capture is the one that newcomers take for a fault, so it gets words of its own. */
function captureReason(position: Position, moves: readonly Move[]): Reason {
  const backward = (move: Move) =>
    !pieceAt(position, startOf(move))?.king && isBackward(position, startOf(move), at(move.path, 1));
  return moves.every(backward) ? 'must-capture-backward' : 'must-capture';
}

function isBackward({ turn }: Position, from: Square, to: Square): boolean {
  return rankOf(to) < rankOf(from) === (turn === WHITE);
}

function refusal(reason: Reason, moves: readonly Move[] = []): Step {
  return { kind: 'refused', reason, moves };
}

function follows(move: Move, path: readonly Square[]): boolean {
  return path.every((square, index) => move.path[index] === square);
}
