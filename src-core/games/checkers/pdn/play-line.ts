import { at } from '#core/at.ts';
import { has, maskWhere, type Position, parseSquare } from '../board.ts';
import { latinFiles } from '../fen.ts';
import { distinctMoves, endOf, type Move, startOf } from '../moves.ts';
import type { WrittenMove } from './syntax.ts';

/** For each square that a move names, the squares that it may be: short notation gives only a file. */
export type Route = readonly number[];

export interface Reading {
  move: Move;
  /** How many written moves it uses up: some sites write each jump as one. */
  tokens: number;
}

/** Bounds the trying of moves that are written ambiguously. */
const MAX_RETREATS = 2000;
const FILES = new Map(Array.from('abcdefgh', (name, index) => [name, maskWhere((file) => file === index)]));

export function squareNames(text: string): string[] {
  return latinFiles(text).match(/[a-wyzа-фц-я]\d*|\d+/g) ?? [];
}

export function routeOf({ text }: WrittenMove, rename = (name: string) => name): Route {
  return squareNames(text).map((name) => {
    const square = parseSquare(rename(name));
    return square === undefined ? (FILES.get(name) ?? 0) : 1 << square;
  });
}

/** Plays as many of `routes` as can be. Where one could be either of two moves, the moves after it decide. */
export function playLine(
  movesIn: (position: Position) => Move[],
  start: Position,
  routes: readonly Route[],
): Reading[] {
  const line: { chosen: Reading; others: Reading[] }[] = [];
  let longest: Reading[] = [];
  let used = 0;
  for (let retreats = 0; used < routes.length; ) {
    let options = readings(movesIn(line.at(-1)?.chosen.move.after ?? start), routes, used);
    if (options.length === 0 && line.length > longest.length) longest = line.map(({ chosen }) => chosen);
    while (options.length === 0) {
      const last = line.pop();
      if (!last || (last.others.length > 0 && ++retreats > MAX_RETREATS)) return longest;
      used -= last.chosen.tokens;
      options = last.others;
    }
    const chosen = at(options, 0);
    line.push({ chosen, others: options.slice(1) });
    used += chosen.tokens;
  }
  return line.map(({ chosen }) => chosen);
}

export function tokensUsed(line: readonly Reading[]): number {
  return line.reduce((sum, { tokens }) => sum + tokens, 0);
}

function readings(moves: readonly Move[], routes: readonly Route[], index: number): Reading[] {
  const found: Reading[] = [];
  let route = at(routes, index);
  if (route.length < 2) return found;
  for (let tokens = 1; ; tokens++) {
    let fitting = moves.filter((move) => follows(move, route));
    // A route written in full means that route, though a longer one may pass through the same squares.
    if (fitting.length > 1)
      fitting = distinctMoves([...fitting.filter((move) => move.path.length === route.length), ...fitting]);
    found.unshift(...fitting.map((move) => ({ move, tokens })));
    const next = routes[index + tokens];
    const landing = route.at(-1) ?? 0;
    const isOneSquare = (landing & (landing - 1)) === 0;
    if (!next || next[0] !== landing || !isOneSquare || route.length > 12) return found;
    route = [...route, ...next.slice(1)];
  }
}

function follows(move: Move, route: Route): boolean {
  if (!has(route[0] ?? 0, startOf(move)) || !has(route.at(-1) ?? 0, endOf(move))) return false;
  let reached = 0;
  for (const squares of route.slice(1, -1)) {
    reached = move.path.findIndex((square, index) => index > reached && has(squares, square));
    if (reached < 0 || reached === move.path.length - 1) return false;
  }
  return true;
}
