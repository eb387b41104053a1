import { at } from '#core/at.ts';
import type { Position, Square } from '#core/games/checkers/board.ts';
import { endOf, kingFrom, type Move } from '#core/games/checkers/moves.ts';
import type { RuleSet } from '#core/games/checkers/rule-sets.ts';
import { clamp, easeInOut, lerp } from '#graphics/easing.ts';
import { centreOf, type Spot } from './places.ts';

const CLEARING_MS = 360;
const CROWNING_MS = 300;

/** A moment of a flight that is heard or sparkles. `jump` counts the landings from 0. */
export type Moment = { kind: 'land'; jump: number } | { kind: 'start' | 'clear' | 'crown' };

interface Hop {
  from: Spot;
  to: Spot;
  /** The index in the path at which it lands. */
  index: number;
  startMs: number;
  endMs: number;
  arc: number;
}

/** The animation of one move: an arc for each jump, and then the taken pieces leave together. */
export interface Flight {
  before: Position;
  move: Move;
  hops: Hop[];
  landedMs: number;
  crownedMs: number;
  /** Those that have not come yet. */
  moments: { atMs: number; moment: Moment }[];
  elapsedMs: number;
}

/** `held` is where a player has carried the piece, after `jumps` jumps. */
export function newFlight(rules: RuleSet, before: Position, move: Move, held?: { spot: Spot; jumps: number }): Flight {
  const spots = move.path.map((square) => centreOf(square));
  const end = centreOf(endOf(move));
  let from = held?.spot ?? at(spots, 0);
  const carried = held !== undefined && Math.hypot(from.x - end.x, from.y - end.y) < 0.75;
  const hops: Hop[] = [];
  let startMs = 0;
  for (let index = carried ? spots.length - 1 : (held?.jumps ?? 0) + 1; index < spots.length; index++) {
    const to = at(spots, index);
    const length = Math.hypot(to.x - from.x, to.y - from.y);
    const endMs = startMs + (carried ? 110 : 170 + 85 * Math.sqrt(length * 2));
    hops.push({ from, to, index, startMs, endMs, arc: carried ? 0 : move.victims.length > 0 ? 0.85 : 0.34 });
    from = to;
    startMs = endMs;
  }
  const landedMs = startMs;

  const crownedAt = kingFrom(rules, before, move.path);
  const crowning = hops.find((hop) => hop.index === crownedAt);
  const crownedMs = crowning?.endMs ?? (crownedAt < 0 ? Number.POSITIVE_INFINITY : Number.NEGATIVE_INFINITY);
  const moments: Flight['moments'] = [{ atMs: 0, moment: { kind: 'start' } }];
  for (const { endMs, index } of hops) moments.push({ atMs: endMs, moment: { kind: 'land', jump: index - 1 } });
  if (move.victims.length > 0) moments.push({ atMs: landedMs + 40, moment: { kind: 'clear' } });
  if (crownedAt > 0) moments.push({ atMs: Math.max(crownedMs + CROWNING_MS, 0), moment: { kind: 'crown' } });
  return { before, move, hops, landedMs, crownedMs, moments, elapsedMs: 0 };
}

export function hasEnded({ moments, elapsedMs, landedMs, move }: Flight): boolean {
  return moments.length === 0 && elapsedMs >= landedMs + (move.victims.length > 0 ? CLEARING_MS : 0);
}

/** Returns what has happened meanwhile. */
export function advanceFlight(flight: Flight, deltaMs: number): Moment[] {
  flight.elapsedMs += deltaMs;
  const due = flight.moments.filter(({ atMs }) => atMs <= flight.elapsedMs);
  flight.moments = flight.moments.filter(({ atMs }) => atMs > flight.elapsedMs);
  return due.map(({ moment }) => moment);
}

/** Where the moving piece is, and how far its crown has come down, from 0 to 1. */
export function flyingPiece({ hops, elapsedMs, crownedMs }: Flight): Spot & { crown: number } {
  const { from, to, startMs, endMs, arc } = hops.find((hop) => elapsedMs < hop.endMs) ?? at(hops, hops.length - 1);
  const time = clamp((elapsedMs - startMs) / (endMs - startMs));
  const share = lerp(time, easeInOut(time), 0.6);
  return {
    x: lerp(from.x, to.x, share),
    y: lerp(from.y, to.y, share),
    z: from.z * (1 - time) + arc * 4 * time * (1 - time),
    crown: clamp((elapsedMs - crownedMs) / CROWNING_MS),
  };
}

/** From 0 to 1 as a taken piece leaves the board. */
export function leavingShare({ move, elapsedMs, landedMs }: Flight, square: Square): number {
  return move.victims.includes(square) ? clamp((elapsedMs - landedMs) / CLEARING_MS) : 0;
}
