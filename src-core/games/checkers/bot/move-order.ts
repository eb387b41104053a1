import type { Side } from '../board.ts';
import { MOVE, NODE, TAKEN_SHIFT } from '../move-generator.ts';

const FAVOURITE = 1 << 29;
const TAKEN = -(1 << 29);
const SQUARE_PAIRS = 1024;

/** Which of a node's moves to try first. It learns from the moves that have caused cuts. */
export class MoveOrder {
  private readonly nodes: Int32Array;
  private readonly merits: Int32Array;
  /** For each side's move from one square to another. */
  private readonly history = new Int16Array(2 * SQUARE_PAIRS);
  /** The same, for each square that the other side has just moved to. */
  private readonly replies = new Int16Array(2 * 32 * SQUARE_PAIRS);

  constructor(nodes: Int32Array) {
    this.nodes = nodes;
    this.merits = new Int32Array(nodes.length / NODE);
  }

  clear(): void {
    this.history.fill(0);
    this.replies.fill(0);
  }

  /** The moves of `node` lie from `first` to `end`. */
  rank(node: number, side: Side, first: number, end: number, favourite: number): void {
    const { nodes, history, replies } = this;
    const context = this.contextOf(node, side);
    for (let child = first; child < end; child += NODE) {
      const move = nodes[child + MOVE] as number;
      const pair = move & 1023;
      const merit = (history[(side << 10) | pair] as number) + (replies[context | pair] as number);
      this.merits[child >> 2] = child === favourite ? FAVOURITE : ((move >> TAKEN_SHIFT) << 20) + merit;
    }
  }

  /** The best of the moves that it has not yet given out. */
  takeBest(first: number, end: number): number {
    const { merits } = this;
    let best = first >> 2;
    let most = merits[best] as number;
    for (let index = best + 1; index < end >> 2; index++) {
      if ((merits[index] as number) <= most) continue;
      best = index;
      most = merits[index] as number;
    }
    merits[best] = TAKEN;
    return best * NODE;
  }

  /** `best` caused a cut, and the moves that were tried before it did not. */
  reward(node: number, side: Side, first: number, end: number, best: number, depth: number): void {
    const context = this.contextOf(node, side);
    const merit = Math.min(depth * depth + 2 * depth, 400);
    for (let child = first; child < end; child += NODE) {
      if (this.merits[child >> 2] !== TAKEN) continue;
      const pair = (this.nodes[child + MOVE] as number) & 1023;
      remember(this.history, (side << 10) | pair, child === best ? merit : -merit);
      remember(this.replies, context | pair, child === best ? merit : -merit);
    }
  }

  private contextOf(node: number, side: Side): number {
    return ((side << 5) | (((this.nodes[node + MOVE] as number) >> 5) & 31)) << 10;
  }
}

/** Old merit fades as new comes, which keeps it within 16,384. */
function remember(table: Int16Array, index: number, merit: number): void {
  const old = table[index] as number;
  table[index] = old + 16 * merit - ((old * Math.abs(merit)) >> 10);
}
