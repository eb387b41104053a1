import { at } from '#core/at.ts';
import {
  has,
  LAST_RANK,
  otherSide,
  type Position,
  type Square,
  samePosition,
  squareName,
  squareNumber,
  withPiece,
} from './board.ts';
import { MOVE, MoveGenerator, NODE } from './move-generator.ts';
import type { RuleSet } from './rule-sets.ts';

/** One route. Several can have the same result, as when a king may touch down on either of two squares. */
export interface Move {
  /** Every square that the piece stands on, first to last. */
  path: Square[];
  /** In the order taken. */
  victims: Square[];
  after: Position;
}

const generators = new Map<RuleSet, MoveGenerator>();

export const startOf = (move: Move): Square => at(move.path, 0);
export const endOf = (move: Move): Square => at(move.path, move.path.length - 1);

/** PDN may set a position in the middle of a game. In a game's tree that is a step with no route. */
export const setUpMove = (after: Position): Move => ({ path: [], victims: [], after });
export const isSetUp = (move: Move): boolean => move.path.length === 0;

/** Every route of every capture, including those that the majority rule forbids. */
export function captureRoutes(rules: RuleSet, position: Position): Move[] {
  const generator = generatorFor(rules, position);
  const routes: Move[] = [];
  generator.onRoute = (path, victims) => routes.push(makeMove(rules, position, path, victims));
  generator.captures(0, position.turn, NODE);
  return routes;
}

export function legalMoves(rules: RuleSet, position: Position): Move[] {
  const captures = captureRoutes(rules, position);
  if (captures.length > 0) {
    const most = rules.mustTakeMost ? captures.reduce((best, move) => Math.max(best, move.victims.length), 0) : 0;
    return captures.filter((move) => move.victims.length >= most);
  }
  const generator = generatorFor(rules, position);
  const end = generator.steps(0, position.turn, NODE);
  const steps: Move[] = [];
  for (let node = NODE; node < end; node += NODE) {
    const move = at(generator.nodes, node + MOVE);
    steps.push({
      path: [move & 31, move >> 5],
      victims: [],
      after: generator.positionAt(node, otherSide(position.turn)),
    });
  }
  return steps;
}

/** Keeps the first route of each different result. */
export function distinctMoves(moves: readonly Move[]): Move[] {
  return moves.filter((move, index) => moves.findIndex((other) => samePosition(other.after, move.after)) === index);
}

/** The index in `path` from which the piece is a king: 0 if it was one already, and -1 if it stays a man. */
export function kingFrom(rules: RuleSet, before: Position, path: readonly Square[]): number {
  if (has(before.kings, at(path, 0))) return 0;
  const lastRank = at(LAST_RANK, before.turn);
  return path.findIndex(
    (square, index) => index > 0 && has(lastRank, square) && (rules.crownsInPassing || index === path.length - 1),
  );
}

export function squareText(rules: RuleSet, square: Square): string {
  return rules.numbered ? `${squareNumber(square)}` : squareName(square);
}

/** A capture is written with its whole route, so it is never ambiguous. */
export function moveText(rules: RuleSet, move: Move): string {
  return move.path.map((square) => squareText(rules, square)).join(move.victims.length > 0 ? rules.captureMark : '-');
}

function generatorFor(rules: RuleSet, position: Position): MoveGenerator {
  const generator = generators.get(rules) ?? new MoveGenerator(rules, 1024);
  generators.set(rules, generator);
  generator.load(0, position);
  return generator;
}

function makeMove(rules: RuleSet, before: Position, path: Square[], victims: Square[]): Move {
  const cleared = [at(path, 0), ...victims].reduce(
    (position, square) => withPiece(position, square, undefined),
    before,
  );
  const piece = { side: before.turn, king: kingFrom(rules, before, path) >= 0 };
  const after = withPiece(cleared, at(path, path.length - 1), piece);
  return { path, victims, after: { ...after, turn: otherSide(before.turn) } };
}
