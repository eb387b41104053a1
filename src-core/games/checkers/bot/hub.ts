// The text of the Hub protocol, version 2, on a board of 32 squares that are numbered from b8.
import { BLACK, type Position, pieceAt, SQUARES, squareNumber, WHITE, withPiece } from '../board.ts';
import { endOf, legalMoves, type Move, startOf } from '../moves.ts';
import type { RuleSet } from '../rule-sets.ts';

export interface HubLine {
  command: string;
  /** A flag's value is empty. */
  values: Map<string, string>;
}

const IN_ORDER = SQUARES.toSorted((a, b) => squareNumber(a) - squareNumber(b));
/** By `side + 2 * king`. */
const LETTERS = 'wbWB';

export function parseHubLine(line: string): HubLine {
  const [first, ...rest] = line.matchAll(/([^\s="]+)(?:\s*=\s*(?:"([^"]*)"?|([^\s"]*)))?/g);
  const values = new Map(rest.map(([, name = '', quoted, bare]) => [name, quoted ?? bare ?? '']));
  return { command: first?.[1] ?? '', values };
}

export function makeHubLine(command: string, values: Record<string, string | number | undefined> = {}): string {
  const pairs = Object.entries(values).flatMap(([name, value]) => {
    const text = `${value}`.replaceAll('"', "'");
    return value === undefined ? [] : [/^[^\s=]+$/.test(text) ? `${name}=${text}` : `${name}="${text}"`];
  });
  return [command, ...pairs].join(' ');
}

/** It checks the form only. */
export function parseHubPosition(text: string): Position | undefined {
  if (!/^[WB][wbWBe]{32}$/.test(text)) return undefined;
  const empty: Position = { white: 0, black: 0, kings: 0, turn: text.startsWith('W') ? WHITE : BLACK };
  return IN_ORDER.reduce((position, square, index) => {
    const kind = LETTERS.indexOf(text.charAt(index + 1));
    return kind < 0 ? position : withPiece(position, square, { side: kind % 2 === 0 ? WHITE : BLACK, king: kind > 1 });
  }, empty);
}

export function makeHubPosition(position: Position): string {
  const pieces = IN_ORDER.map((square) => pieceAt(position, square));
  const letters = pieces.map((piece) => (piece ? LETTERS.charAt(piece.side + (piece.king ? 2 : 0)) : 'e'));
  return (position.turn === WHITE ? 'W' : 'B') + letters.join('');
}

/** A capture is its first square, its last, and the pieces that it takes. */
export function makeHubMove(move: Move): string {
  const ends = [startOf(move), endOf(move)].map(squareNumber);
  return joinSquares([...ends, ...move.victims.map(squareNumber)]);
}

/** Undefined unless it is legal. The pieces taken may come in any order. */
export function parseHubMove(rules: RuleSet, position: Position, text: string): Move | undefined {
  if (!/^\d+(-\d+|(x\d+){2,})$/.test(text)) return undefined;
  const wanted = joinSquares(text.split(/[-x]/).map(Number));
  return legalMoves(rules, position).find((move) => makeHubMove(move) === wanted);
}

function joinSquares([from, to, ...taken]: number[]): string {
  return [from, to, ...taken.toSorted((a, b) => a - b)].join(taken.length > 0 ? 'x' : '-');
}
