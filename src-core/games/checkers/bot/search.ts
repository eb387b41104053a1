import { at } from '#core/at.ts';
import { count, otherSide, type Position, type Side, samePosition } from '../board.ts';
import { KINGS, MOVE, MoveGenerator, NODE, TAKEN_SHIFT, WAITING } from '../move-generator.ts';
import { legalMoves, type Move } from '../moves.ts';
import type { RuleSet } from '../rule-sets.ts';
import { Evaluation, type Weights } from './evaluation.ts';
import { DRAWN, type KingEndings, kingEndings, MAX_KINGS } from './king-endings.ts';
import { AT_LEAST, AT_MOST, EXACT, NO_ENTRY, Transpositions } from './transpositions.ts';

/** A win in `n` plies scores `WIN - n`. */
const WIN = 20_000;
export const PROVEN = WIN - 500;
const MAX_DEPTH = 60;
const MAX_PLY = 100;
const MAX_NODES = 128 * (MAX_PLY + 100);
const ENDINGS_FROM_PIECES = 7;
const NODES_BETWEEN_CHECKS = 1024;

export interface Limits {
  /** At 0 it judges its moves without looking at the reply, as a beginner does. */
  depth?: number;
  nodes?: number;
  shouldStop?(): boolean;
  /** Called once for each move: a liking that is added to its score until a win is in sight. */
  liking?(): number;
  /** Whether it knows the endings of kings. */
  endings?: boolean;
}

export interface Verdict {
  /** For the side to move. */
  score: number;
  /** The best move and the play expected after it. Empty if there is no move. */
  line: Move[];
  depth: number;
  nodes: number;
}

/** Iterative deepening over principal-variation alpha-beta. */
export class Search {
  readonly rules: RuleSet;
  private readonly generator: MoveGenerator;
  private readonly evaluation: Evaluation;
  private readonly table: Transpositions;
  /** How often each side's move from one square to another has caused a cut. */
  private readonly history = new Int32Array(2 * 1024);
  private readonly order = new Int32Array(MAX_NODES);
  /** The nodes from the last irreversible move of the game, through the root, to the one being searched. */
  private readonly trail = new Int32Array(MAX_PLY + 128);
  private root = 0;
  private endings: KingEndings | undefined;
  private limits: Limits = {};
  private visited = 0;
  private mayStop = false;
  private stopped = false;

  constructor(rules: RuleSet, weights: Weights, tableBits: number) {
    this.rules = rules;
    this.generator = new MoveGenerator(rules, MAX_NODES);
    this.evaluation = new Evaluation(rules, weights);
    this.table = new Transpositions(tableBits);
  }

  /** `earlier` are the positions since the last capture or move of a man. The same question gets the same answer. */
  run(position: Position, earlier: readonly Position[], limits: Limits): Verdict {
    const { generator } = this;
    const side = position.turn;
    const known = [...earlier.slice(-this.rules.quietPlyLimit), position];
    for (const [index, each] of known.entries()) {
      generator.load(index * NODE, each);
      this.trail[index] = index * NODE;
    }
    this.root = known.length - 1;
    const first = known.length * NODE;
    const end = generator.generate(this.root * NODE, side, first);
    if (end === first) return { score: -WIN, line: [], depth: 0, nodes: 0 };

    const few = count(position.white | position.black) <= ENDINGS_FROM_PIECES;
    this.endings = limits.endings && few ? kingEndings(this.rules) : undefined;
    this.limits = limits;
    this.visited = 0;
    this.stopped = false;
    this.table.clear();
    this.history.fill(0);
    const choices = Array.from({ length: (end - first) / NODE }, (_, index) => ({
      node: first + index * NODE,
      liking: Math.round(limits.liking?.() ?? 0),
    }));

    const deepest = Math.min(limits.depth ?? MAX_DEPTH, MAX_DEPTH);
    let score = 0;
    let depth = Math.min(1, deepest);
    for (; ; depth++) {
      this.mayStop = depth > 1;
      score = this.searchRoot(choices, side, depth, end) ?? score;
      if (Math.abs(score) > PROVEN && choices.some((choice) => choice.liking !== 0)) {
        for (const choice of choices) choice.liking = 0;
        score = this.searchRoot(choices, side, depth, end) ?? score;
      }
      if (this.stopped || depth >= deepest || WIN - Math.abs(score) <= depth) break;
    }
    const line = this.lineFrom(position, generator.positionAt(at(choices, 0).node, otherSide(side)), depth);
    return { score, line, depth: this.stopped ? depth - 1 : depth, nodes: this.visited };
  }

  /** Puts the best choice first and returns its score, unless stopped before any was searched to the end. */
  private searchRoot(choices: { node: number; liking: number }[], side: Side, depth: number, out: number) {
    const other = otherSide(side);
    let best: number | undefined;
    let alpha = -2 * WIN;
    for (const [index, { node, liking }] of [...choices].entries()) {
      const quiet = this.isReversible(this.root * NODE, node) ? this.root + 1 : 0;
      const floor = alpha - liking;
      let score = floor + 1;
      if (depth === 0) score = -this.evaluation.score(this.generator.nodes, node, other);
      else {
        if (index > 0) score = -this.search(node, other, depth - 1, -floor - 1, -floor, 1, quiet, out);
        if (score > floor) score = -this.search(node, other, depth - 1, -2 * WIN, -floor, 1, quiet, out);
      }
      if (this.stopped) break;
      if (score <= floor) continue;
      best = score;
      alpha = score + liking;
      choices.unshift(...choices.splice(index, 1));
    }
    return best;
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
    const { generator, table } = this;
    const { nodes } = generator;
    if (++this.visited % NODES_BETWEEN_CHECKS === 0 && this.mayStop) {
      this.stopped ||= this.visited >= (this.limits.nodes ?? Number.POSITIVE_INFINITY) || !!this.limits.shouldStop?.();
    }
    if (this.stopped) return 0;
    if (nodes[node] === 0) return ply - WIN;
    this.trail[this.root + ply] = node;
    if (quiet >= 4 && (quiet >= this.rules.quietPlyLimit || this.repeats(node, ply, quiet))) return 0;
    const exact = this.endings ? this.probeEndings(this.endings, node, ply) : undefined;
    if (exact !== undefined) return exact;
    if (ply >= MAX_PLY) return this.evaluation.score(nodes, node, side);

    // Captures are always followed to the end, and a threat earns one more ply, so only still positions are judged.
    let end = generator.captures(node, side, out);
    const capturing = end > out;
    if (!capturing) {
      const still = depth < 0 || (depth <= 3 && !generator.threatens(node, side));
      if (still && (depth <= 0 || beta - floor === 1)) {
        const standing = this.evaluation.score(nodes, node, side);
        if (depth <= 0 || (standing - 45 * depth >= beta && beta > -PROVEN)) return standing;
      }
      end = generator.steps(node, side, out);
      if (end === out) return ply - WIN;
    }
    const other = otherSide(side);
    if (capturing && end === out + NODE) return -this.search(out, other, depth, -beta, -floor, ply + 1, 0, end);

    const entry = depth > 0 ? table.find(nodes, node, side) : NO_ENTRY;
    if (entry !== NO_ENTRY && table.depth(entry) >= depth && beta - floor === 1) {
      const stored = shiftWin(table.score(entry), -ply);
      if (table.bound(entry) & (stored >= beta ? AT_LEAST : AT_MOST)) return stored;
    }
    this.rankMoves(out, end, side, entry === NO_ENTRY ? -1 : out + table.move(entry) * NODE);

    let alpha = floor;
    let best = -2 * WIN;
    let bestChild = out;
    for (let tried = 0; tried * NODE < end - out; tried++) {
      const child = this.takeBest(out, end);
      const childQuiet = !capturing && this.isReversible(node, child) ? quiet + 1 : 0;
      const late = !capturing && depth >= 3 && tried >= 2;
      const reduction = late ? (tried >= 5 && depth >= 6 ? 2 : 1) : 0;
      let score = alpha + 1;
      if (reduction > 0) {
        score = -this.search(child, other, depth - 1 - reduction, -alpha - 1, -alpha, ply + 1, childQuiet, end);
      }
      if (score > alpha && tried > 0 && beta - alpha > 1) {
        score = -this.search(child, other, depth - 1, -alpha - 1, -alpha, ply + 1, childQuiet, end);
      }
      if (score > alpha) score = -this.search(child, other, depth - 1, -beta, -alpha, ply + 1, childQuiet, end);
      if (this.stopped) return 0;
      if (score > best) {
        best = score;
        bestChild = child;
        alpha = Math.max(alpha, score);
      }
      if (depth > 0 && !capturing) this.remember(child, side, best >= beta ? depth * depth : -depth);
      if (best >= beta) break;
    }
    if (depth > 0) {
      const bound = best >= beta ? AT_LEAST : best > floor ? EXACT : AT_MOST;
      table.store(nodes, node, side, shiftWin(best, ply), depth, (bestChild - out) / NODE, bound);
    }
    return best;
  }

  private probeEndings(endings: KingEndings, node: number, ply: number): number | undefined {
    const { nodes } = this.generator;
    const own = nodes[node] as number;
    const enemy = nodes[node + WAITING] as number;
    if (nodes[node + KINGS] !== (own | enemy) || count(own | enemy) > MAX_KINGS) return undefined;
    const plies = endings.probe(own, enemy);
    // In a drawn ending it still keeps its kings, for a person may yet go wrong.
    if (plies === DRAWN) return 3 * (count(own) - count(enemy));
    return plies % 2 === 1 ? WIN - ply - plies : ply + plies - WIN;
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

  private rankMoves(out: number, end: number, side: Side, favourite: number): void {
    for (let child = out; child < end; child += NODE) {
      const move = this.generator.nodes[child + MOVE] as number;
      const merit = ((move >> TAKEN_SHIFT) << 20) + (this.history[(side << 10) | (move & 1023)] as number);
      this.order[child / NODE] = child === favourite ? 1 << 29 : merit;
    }
  }

  private takeBest(out: number, end: number): number {
    const { order } = this;
    let best = out >> 2;
    for (let index = best + 1; index < end >> 2; index++) {
      if ((order[index] as number) > (order[best] as number)) best = index;
    }
    order[best] = -(1 << 29);
    return best * NODE;
  }

  /** Old merit fades as new comes, which keeps it within 16,384. */
  private remember(child: number, side: Side, merit: number): void {
    const index = (side << 10) | ((this.generator.nodes[child + MOVE] as number) & 1023);
    const old = this.history[index] as number;
    this.history[index] = old + 4 * merit - ((old * Math.abs(merit)) >> 12);
  }

  /** Reads the expected play out of the table, following forced moves too. */
  private lineFrom(start: Position, second: Position, depth: number): Move[] {
    const { generator, table } = this;
    const line: Move[] = [];
    let position = start;
    let next: Position | undefined = second;
    while (next && line.length < Math.max(2, depth)) {
      const target = next;
      const move = legalMoves(this.rules, position).find(({ after }) => samePosition(after, target));
      if (!move) break;
      line.push(move);
      position = target;
      generator.load(0, position);
      const moves = generator.generate(0, position.turn, NODE) / NODE - 1;
      const entry = table.find(generator.nodes, 0, position.turn);
      const index = moves === 1 ? 0 : entry === NO_ENTRY ? moves : table.move(entry);
      next = index < moves ? generator.positionAt((index + 1) * NODE, otherSide(position.turn)) : undefined;
    }
    return line;
  }
}

/** The table counts a win from its own position, and the search from the root. */
function shiftWin(score: number, plies: number): number {
  return score > PROVEN ? score + plies : score < -PROVEN ? score - plies : score;
}
