import { at } from '#core/at.ts';
import type { Position, Square } from '#core/games/checkers/board.ts';
import { endOf, kingFrom, type Move } from '#core/games/checkers/moves.ts';
import type { RuleSet } from '#core/games/checkers/rule-sets.ts';
import { clamp, easeInOut, lerp } from '#graphics/easing.ts';
import { cellOf, type Spot, spotOf } from './camera.ts';

const CLEARING_MS = 360;
const CROWNING_MS = 300;

export type Beat = { kind: 'land'; jump: number } | { kind: 'clear' | 'crown' };

interface Hop {
  from: Spot;
  to: Spot;
  /** The index in the path at which it lands. */
  index: number;
  startMs: number;
  endMs: number;
  arc: number;
}

/** One move as time unfolds it: an arc for each jump, and then the taken pieces leave together. */
export class Flight {
  readonly before: Position;
  readonly move: Move;
  private readonly hops: Hop[] = [];
  private readonly landedMs: number;
  private readonly crownedMs: number;
  private beats: { atMs: number; beat: Beat }[];
  private elapsedMs = 0;

  /** `held` is where a player's hand has the piece, after `jumps` jumps. */
  constructor(rules: RuleSet, before: Position, move: Move, held?: { spot: Spot; jumps: number }) {
    this.before = before;
    this.move = move;
    const spots = move.path.map((square) => spotOf(cellOf(square)));
    const end = spotOf(cellOf(endOf(move)));
    let from = held?.spot ?? at(spots, 0);
    const carried = held !== undefined && Math.hypot(from.x - end.x, from.y - end.y) < 0.75;
    let startMs = 0;
    for (let index = carried ? spots.length - 1 : (held?.jumps ?? 0) + 1; index < spots.length; index++) {
      const to = at(spots, index);
      const length = Math.hypot(to.x - from.x, to.y - from.y);
      const endMs = startMs + (carried ? 110 : 170 + 85 * Math.sqrt(length * 2));
      this.hops.push({ from, to, index, startMs, endMs, arc: carried ? 0 : move.victims.length > 0 ? 0.85 : 0.34 });
      from = to;
      startMs = endMs;
    }
    this.landedMs = startMs;

    const crownedAt = kingFrom(rules, before, move.path);
    const crowning = crownedAt >= at(this.hops, 0).index ? this.hops.find((hop) => hop.index === crownedAt) : undefined;
    this.crownedMs = crowning?.endMs ?? (crownedAt < 0 ? Number.POSITIVE_INFINITY : -CROWNING_MS);
    this.beats = this.hops.map(({ endMs, index }) => ({ atMs: endMs, beat: { kind: 'land', jump: index - 1 } }));
    if (move.victims.length > 0) this.beats.push({ atMs: this.landedMs + 40, beat: { kind: 'clear' } });
    if (crownedAt > 0) this.beats.push({ atMs: Math.max(this.crownedMs + CROWNING_MS, 0), beat: { kind: 'crown' } });
  }

  get done(): boolean {
    return (
      this.beats.length === 0 && this.elapsedMs >= this.landedMs + (this.move.victims.length > 0 ? CLEARING_MS : 0)
    );
  }

  /** Returns what has happened meanwhile. */
  advance(deltaMs: number): Beat[] {
    this.elapsedMs += deltaMs;
    const due = this.beats.filter(({ atMs }) => atMs <= this.elapsedMs);
    this.beats = this.beats.filter(({ atMs }) => atMs > this.elapsedMs);
    return due.map(({ beat }) => beat);
  }

  get spot(): Spot {
    const { from, to, startMs, endMs, arc } = this.hop;
    const time = clamp((this.elapsedMs - startMs) / (endMs - startMs));
    const share = lerp(time, easeInOut(time), 0.6);
    return {
      x: lerp(from.x, to.x, share),
      y: lerp(from.y, to.y, share),
      z: from.z * (1 - time) + arc * 4 * time * (1 - time),
    };
  }

  get crown(): number {
    return clamp((this.elapsedMs - this.crownedMs) / CROWNING_MS);
  }

  /** From 0 to 1 as a taken piece leaves the board. */
  leaving(square: Square): number {
    return this.move.victims.includes(square) ? clamp((this.elapsedMs - this.landedMs) / CLEARING_MS) : 0;
  }

  private get hop(): Hop {
    return this.hops.find(({ endMs }) => this.elapsedMs < endMs) ?? at(this.hops, this.hops.length - 1);
  }
}
