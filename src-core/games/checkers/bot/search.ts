import { count, highest, otherSide, type Position, type Side } from '../board.ts';
import { KINGS, MOVE, MoveGenerator, NODE, TAKEN_SHIFT, WAITING } from '../move-generator.ts';
import type { RuleSet } from '../rule-sets.ts';
import type { Results } from './endings/solver.ts';
import { DRAW, WIN as WON } from './endings/values.ts';
import { MoveOrder } from './move-order.ts';
import type { Evaluate } from './network.ts';
import { PROVEN, TABLE_WIN, WIN } from './question.ts';
import { AT_LEAST, AT_MOST, EXACT, NO_ENTRY, Transpositions } from './transpositions.ts';

const MAX_PLY = 100;
const MAX_NODES = 128 * (MAX_PLY + 100);

/** A position that stands this far above beta for each ply left is not searched. */
const STANDING_MARGIN = 28;
const STANDING_DEPTH = 3;
/** In one that stands this far below, only the first move and those that force a capture are tried. */
const HOPELESS_MARGIN = 19;
/** One that a search of half the depth puts this far above beta is searched no further. */
const TRIAL_MARGIN = 22;
const TRIAL_MARGIN_PER_PLY = 2;
const TRIAL_DEPTH = 4;

/** Principal-variation alpha-beta. `Deepening` drives it. */
export class Search {
  readonly rules: RuleSet;
  readonly generator: MoveGenerator;
  readonly table = new Transpositions();
  visited = 0;
  /** When `visited` reaches it, the search unwinds and its score means nothing. What it stored stays true. */
  pauseAt = 0;
  /** Positions with up to `tablePieces` pieces are looked up in `tables`. */
  tables: Results | undefined;
  tablePieces = 0;
  private readonly order: MoveOrder;
  private readonly evaluate: Evaluate;
  /** The nodes from the last irreversible move of the game, through the root, to the one being searched. */
  private readonly trail = new Int32Array(MAX_PLY + 128);
  private root = 0;

  constructor(rules: RuleSet, evaluate: Evaluate) {
    this.rules = rules;
    this.generator = new MoveGenerator(rules, MAX_NODES);
    this.order = new MoveOrder(this.generator.nodes);
    this.evaluate = evaluate;
  }

  get paused(): boolean {
    return this.visited >= this.pauseAt;
  }

  forget(tableBits: number): void {
    this.table.clear(tableBits);
    this.order.clear();
  }

  /** Returns the root's node. The nodes after it are free. */
  setRoot(position: Position, earlier: readonly Position[]): number {
    const known = [...earlier.slice(-this.rules.quietPlyLimit), position];
    for (const [index, each] of known.entries()) {
      this.generator.load(index * NODE, each);
      this.trail[index] = index * NODE;
    }
    this.root = known.length - 1;
    this.visited = 0;
    return this.root * NODE;
  }

  /** The score of one of the root's moves, which `side` makes. At depth 0 it does not look at the reply. */
  scoreMove(child: number, side: Side, depth: number, alpha: number, beta: number, out: number): number {
    if (depth === 0) return -this.standing(child, otherSide(side));
    const quiet = this.isReversible(this.root * NODE, child) ? this.root + 1 : 0;
    return -this.search(child, otherSide(side), depth - 1, -beta, -alpha, 1, quiet, out);
  }

  /** `quiet` counts the reversible plies that led here, and `out` is where this node's moves may be written. */
  private search(
    node: number,
    side: Side,
    depth: number,
    floor: number,
    beta: number,
    ply: number,
    quiet: number,
    out: number,
  ): number {
    const { generator, table, order } = this;
    const { nodes } = generator;
    if (++this.visited >= this.pauseAt) return 0;
    if (nodes[node] === 0) return ply - WIN;
    this.trail[this.root + ply] = node;
    if (quiet >= 4 && (quiet >= this.rules.quietPlyLimit || this.repeats(node, ply, quiet))) return 0;
    if (ply >= MAX_PLY) return this.standing(node, side);

    // Captures are always followed to the end, and a threat earns one more ply, so only still positions are judged.
    const other = otherSide(side);
    const narrow = beta - floor === 1;
    let end = generator.captures(node, side, out);
    const capturing = end > out;
    if (end === out + NODE) return -this.search(out, other, depth, -beta, -floor, ply + 1, 0, end);
    if (!capturing) {
      if (this.tables && count((nodes[node] as number) | (nodes[node + WAITING] as number)) <= this.tablePieces) {
        return this.tableScore(this.tables.resultAt(nodes, node, side), node, ply);
      }
      if (depth < 0 || (depth === 0 && !generator.threatens(node, side))) return this.standing(node, side);
    }

    let entry = depth > 0 ? table.find(nodes, node, side) : NO_ENTRY;
    if (entry !== NO_ENTRY && narrow && table.depth(entry) >= depth) {
      const stored = shiftWin(table.score(entry), -ply);
      if (table.bound(entry) & (stored >= beta ? AT_LEAST : AT_MOST)) return stored;
    }

    let hopeless = false;
    if (!capturing) {
      if (narrow && depth > 0 && Math.abs(beta) < PROVEN) {
        const lead = this.standing(node, side) - beta;
        if (depth <= STANDING_DEPTH && lead >= STANDING_MARGIN * depth && !generator.threatens(node, side)) {
          return beta + (lead >> 1);
        }
        hopeless = depth <= STANDING_DEPTH && lead < -HOPELESS_MARGIN * depth;
        if (depth >= TRIAL_DEPTH && lead >= 0) {
          const margin = TRIAL_MARGIN + TRIAL_MARGIN_PER_PLY * depth;
          const score = this.search(node, side, (depth - 1) >> 1, beta + margin - 1, beta + margin, ply, quiet, out);
          if (this.visited >= this.pauseAt) return 0;
          if (score >= beta + margin) return score > PROVEN ? score : score - margin;
          entry = table.find(nodes, node, side);
        }
      }
      end = generator.steps(node, side, out);
      if (end === out) return ply - WIN;
    }
    order.rank(node, side, out, end, entry === NO_ENTRY ? -1 : out + table.move(entry) * NODE);

    let alpha = floor;
    let best = -WIN;
    let bestChild = out;
    for (let tried = 0; tried * NODE < end - out; tried++) {
      const child = order.takeBest(out, end);
      if (hopeless && best > -PROVEN && !generator.mustCapture(child, other)) continue;
      const childQuiet = !capturing && this.isReversible(node, child) ? quiet + 1 : 0;
      const reduction = capturing ? 0 : reductionOf(depth, tried, narrow);
      let score = alpha + 1;
      if (reduction > 0) {
        score = -this.search(child, other, depth - 1 - reduction, -alpha - 1, -alpha, ply + 1, childQuiet, end);
      }
      if (score > alpha && tried > 0 && !narrow) {
        score = -this.search(child, other, depth - 1, -alpha - 1, -alpha, ply + 1, childQuiet, end);
      }
      if (score > alpha) score = -this.search(child, other, depth - 1, -beta, -alpha, ply + 1, childQuiet, end);
      if (this.visited >= this.pauseAt) return 0;
      if (score <= best) continue;
      best = score;
      bestChild = child;
      alpha = Math.max(alpha, score);
      if (best >= beta) break;
    }
    if (depth > 0) {
      if (best >= beta && !capturing) order.reward(node, side, out, end, bestChild, depth);
      const bound = best >= beta ? AT_LEAST : best > floor ? EXACT : AT_MOST;
      table.store(nodes, node, side, shiftWin(best, ply), depth, (bestChild - out) / NODE, bound);
    }
    return best;
  }

  private standing(node: number, side: Side): number {
    const { nodes } = this.generator;
    return this.evaluate(nodes[node] as number, nodes[node + WAITING] as number, nodes[node + KINGS] as number, side);
  }

  private tableScore(result: number, node: number, ply: number): number {
    if (result !== DRAW) return result === WON ? TABLE_WIN - ply : ply - TABLE_WIN;
    const { nodes } = this.generator;
    // In a drawn ending it still keeps its pieces, for the other side may yet go wrong.
    return 2 * (count(nodes[node] as number) - count(nodes[node + WAITING] as number));
  }

  private isReversible(parent: number, child: number): boolean {
    const { nodes } = this.generator;
    const move = nodes[child + MOVE] as number;
    return move >> TAKEN_SHIFT === 0 && ((nodes[parent + KINGS] as number) & (1 << (move & 31))) !== 0;
  }

  private repeats(node: number, ply: number, quiet: number): boolean {
    const { nodes } = this.generator;
    for (let back = 4; back <= quiet; back += 2) {
      const other = this.trail[this.root + ply - back] as number;
      if (nodes[other] === nodes[node] && nodes[other + WAITING] === nodes[node + WAITING]) return true;
    }
    return false;
  }
}

/** The binary logarithm, taken as straight between powers of two. */
const LOGARITHMS = Float32Array.from({ length: 256 }, (_, value) => {
  const whole = highest(value);
  return whole + value / (1 << whole) - 1;
});

/** Moves that are tried late are first searched less deeply. */
function reductionOf(depth: number, tried: number, narrow: boolean): number {
  if (depth < 2 || tried < (narrow ? 1 : 2)) return 0;
  const plies = 0.3 * (LOGARITHMS[depth] as number) * (LOGARITHMS[tried + 1] as number) + (narrow ? 0.5 : -0.2);
  return Math.min(depth - 1, plies | 0);
}

/** The table counts a win from its own position, and the search from the root. */
function shiftWin(score: number, plies: number): number {
  return score > PROVEN ? score + plies : score < -PROVEN ? score - plies : score;
}
