import type { Side } from '../board.ts';
import { KINGS, WAITING } from '../move-generator.ts';

export const AT_LEAST = 1;
export const AT_MOST = 2;
export const EXACT = AT_LEAST | AT_MOST;
export const NO_ENTRY = -1;
export const MOST_BITS = 20;

/**
 * What earlier searches found. An entry is the whole position, so that no two are ever confused, and one word:
 * score << 18 | age << 16 | depth << 10 | best move's index << 3 | bound << 1 | side.
 */
export class Transpositions {
  private readonly entries = new Int32Array(4 << MOST_BITS);
  private shift = 32 - MOST_BITS;
  private age = 0;

  /** Forgets everything, and uses `2 ** bits` entries from now on: a short search should not wait for all to be cleared. */
  clear(bits: number): void {
    this.entries.fill(0, 0, 4 << bits);
    this.shift = 32 - bits;
    this.age = 0;
  }

  get bits(): number {
    return 32 - this.shift;
  }

  /** What is stored so far stays of use, but gives way to anything new. */
  growOld(): void {
    this.age = (this.age + 1) & 3;
  }

  find(nodes: Int32Array, node: number, side: Side): number {
    const slot = this.slotOf(nodes, node);
    if (this.holds(slot, nodes, node, side)) return slot;
    return this.holds(slot ^ 4, nodes, node, side) ? slot ^ 4 : NO_ENTRY;
  }

  /** Of the two slots that a position may use, it takes its own old one, or else the older or shallower. */
  store(nodes: Int32Array, node: number, side: Side, score: number, depth: number, move: number, bound: number): void {
    let slot = this.find(nodes, node, side);
    if (slot === NO_ENTRY) {
      slot = this.slotOf(nodes, node);
      if (this.worth(slot ^ 4) < this.worth(slot)) slot ^= 4;
    }
    const { entries } = this;
    entries[slot] = nodes[node] as number;
    entries[slot + WAITING] = nodes[node + WAITING] as number;
    entries[slot + KINGS] = nodes[node + KINGS] as number;
    entries[slot + 3] = (score << 18) | (this.age << 16) | (depth << 10) | ((move & 127) << 3) | (bound << 1) | side;
  }

  score(slot: number): number {
    return (this.entries[slot + 3] as number) >> 18;
  }

  depth(slot: number): number {
    return ((this.entries[slot + 3] as number) >> 10) & 63;
  }

  move(slot: number): number {
    return ((this.entries[slot + 3] as number) >> 3) & 127;
  }

  bound(slot: number): number {
    return ((this.entries[slot + 3] as number) >> 1) & 3;
  }

  private worth(slot: number): number {
    const word = this.entries[slot + 3] as number;
    return ((word >> 10) & 63) + (((word >> 16) & 3) === this.age ? 64 : 0);
  }

  private slotOf(nodes: Int32Array, node: number): number {
    let hash = Math.imul(nodes[node] as number, 0x9e3779b1);
    hash = Math.imul(hash ^ (hash >>> 15) ^ (nodes[node + WAITING] as number), 0x85ebca6b);
    hash = Math.imul(hash ^ (hash >>> 13) ^ (nodes[node + KINGS] as number), 0xc2b2ae35);
    return (hash >>> this.shift) << 2;
  }

  private holds(slot: number, nodes: Int32Array, node: number, side: Side): boolean {
    const { entries } = this;
    return (
      entries[slot] === nodes[node] &&
      entries[slot + WAITING] === nodes[node + WAITING] &&
      entries[slot + KINGS] === nodes[node + KINGS] &&
      ((entries[slot + 3] as number) & 1) === side
    );
  }
}
