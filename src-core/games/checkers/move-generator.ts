import {
  count,
  highest,
  LAST_RANK,
  NEIGHBOURS,
  northEast,
  northWest,
  otherSide,
  type Position,
  piecesOf,
  type Side,
  type Square,
  southEast,
  southWest,
  WHITE,
} from './board.ts';
import type { RuleSet } from './rule-sets.ts';

/**
 * A node is four words of `nodes`: the pieces of the side to move, the other side's, the kings, and the move that led
 * to it (from | to << 5 | pieces taken << 10). Searches pass offsets, because Chromium boxes 32-bit arguments.
 */
export const NODE = 4;
export const WAITING = 1;
export const KINGS = 2;
export const MOVE = 3;
export const TAKEN_SHIFT = 10;

/** The one statement of how pieces move. It writes the positions that moves lead to, so nothing is ever unmade. */
export class MoveGenerator {
  readonly rules: RuleSet;
  readonly nodes: Int32Array;
  /** Hears every route of every capture, before the majority rule and before routes with one result are merged. */
  onRoute: ((route: Square[], victims: Square[]) => void) | undefined;

  private readonly route = new Int8Array(34);
  private readonly victims = new Int8Array(34);
  private parent = 0;
  private side: Side = WHITE;
  private first = 0;
  private end = 0;
  private most = 0;

  constructor(rules: RuleSet, maxNodes: number) {
    this.rules = rules;
    this.nodes = new Int32Array(maxNodes * NODE);
  }

  load(node: number, position: Position): void {
    this.nodes[node] = piecesOf(position, position.turn);
    this.nodes[node + WAITING] = piecesOf(position, otherSide(position.turn));
    this.nodes[node + KINGS] = position.kings;
  }

  positionAt(node: number, turn: Side): Position {
    const own = this.nodes[node] as number;
    const enemy = this.nodes[node + WAITING] as number;
    const kings = this.nodes[node + KINGS] as number;
    return turn === WHITE ? { white: own, black: enemy, kings, turn } : { white: enemy, black: own, kings, turn };
  }

  /** Writes the legal moves of `node` from offset `out`, and returns the offset after the last. */
  generate(node: number, side: Side, out: number): number {
    const end = this.captures(node, side, out);
    return end > out ? end : this.steps(node, side, out);
  }

  mustCapture(node: number, side: Side): boolean {
    const { nodes } = this;
    return (
      this.jumpers(nodes[node] as number, nodes[node + WAITING] as number, nodes[node + KINGS] as number, side) !== 0
    );
  }

  /** Whether the side that has just moved could capture if it moved again. */
  threatens(node: number, side: Side): boolean {
    const { nodes } = this;
    const kings = nodes[node + KINGS] as number;
    return this.jumpers(nodes[node + WAITING] as number, nodes[node] as number, kings, otherSide(side)) !== 0;
  }

  captures(node: number, side: Side, out: number): number {
    const { nodes } = this;
    const own = nodes[node] as number;
    const kings = nodes[node + KINGS] as number;
    let jumpers = this.jumpers(own, nodes[node + WAITING] as number, kings, side);
    if (jumpers === 0) return out;
    this.parent = node;
    this.side = side;
    this.first = out;
    this.end = out;
    this.most = 0;
    while (jumpers !== 0) {
      const from = highest(jumpers);
      jumpers ^= 1 << from;
      this.route[0] = from;
      this.jump(from, (kings & (1 << from)) !== 0, 0, 0);
    }
    return this.end;
  }

  /** The moves that take nothing, whether or not a capture forbids them. */
  steps(node: number, side: Side, out: number): number {
    const { nodes } = this;
    const own = nodes[node] as number;
    const kings = nodes[node + KINGS] as number;
    const empty = ~(own | (nodes[node + WAITING] as number));
    const men = own & ~kings;
    let end = out;
    if (side === WHITE) {
      end = this.menSteps(node, side, men & southWest(empty), 1, end);
      end = this.menSteps(node, side, men & southEast(empty), 7, end);
    } else {
      end = this.menSteps(node, side, men & northEast(empty), 31, end);
      end = this.menSteps(node, side, men & northWest(empty), 25, end);
    }
    for (let rest = own & kings; rest !== 0; ) {
      const from = highest(rest);
      rest ^= 1 << from;
      for (let direction = 0; direction < 4; direction++) {
        let to = NEIGHBOURS[from * 4 + direction] as number;
        while (to >= 0 && (empty & (1 << to)) !== 0) {
          const moved = (1 << from) | (1 << to);
          nodes[end] = nodes[node + WAITING] as number;
          nodes[end + WAITING] = own ^ moved;
          nodes[end + KINGS] = kings ^ moved;
          nodes[end + MOVE] = from | (to << 5);
          end += NODE;
          to = this.rules.kingsFly ? (NEIGHBOURS[to * 4 + direction] as number) : -1;
        }
      }
    }
    return end;
  }

  /** The positions `depth` plies on. As is usual, the last ply is counted and not played. */
  perft(node: number, side: Side, depth: number, out: number): number {
    const { nodes } = this;
    let end = this.captures(node, side, out);
    if (end === out) {
      const own = nodes[node] as number;
      if (depth === 1 && (own & (nodes[node + KINGS] as number)) === 0) {
        return menMobility(own, ~(own | (nodes[node + WAITING] as number)), side);
      }
      end = this.steps(node, side, out);
    }
    if (depth === 1) return (end - out) / NODE;
    let leaves = 0;
    for (let child = out; child < end; child += NODE) leaves += this.perft(child, otherSide(side), depth - 1, end);
    return leaves;
  }

  private menSteps(node: number, side: Side, movers: number, turnBy: number, out: number): number {
    const { nodes } = this;
    let end = out;
    for (let rest = movers; rest !== 0; end += NODE) {
      const from = highest(rest);
      const to = (from + turnBy) & 31;
      rest ^= 1 << from;
      nodes[end] = nodes[node + WAITING] as number;
      nodes[end + WAITING] = (nodes[node] as number) ^ (1 << from) ^ (1 << to);
      nodes[end + KINGS] = (nodes[node + KINGS] as number) | ((1 << to) & (LAST_RANK[side] as number));
      nodes[end + MOVE] = from | (to << 5);
    }
    return end;
  }

  private jumpers(own: number, enemy: number, kings: number, side: Side): number {
    const empty = ~(own | enemy);
    const ownKings = own & kings;
    let a = southWest(enemy & southWest(empty));
    let b = southEast(enemy & southEast(empty));
    let c = northWest(enemy & northWest(empty));
    let d = northEast(enemy & northEast(empty));
    const forward = side === WHITE ? a | b : c | d;
    let jumpers = (own & forward) | ((this.rules.menCaptureBackward ? own : ownKings) & (a | b | c | d));
    if (ownKings === 0 || !this.rules.kingsFly) return jumpers;
    // Walk back from the squares next to a victim, through empty ones, to the kings that can fly there.
    while ((a | b | c | d) !== 0) {
      a = southWest(a & empty);
      b = southEast(b & empty);
      c = northWest(c & empty);
      d = northEast(d & empty);
      jumpers |= ownKings & (a | b | c | d);
    }
    return jumpers;
  }

  /** Follows every capture from `square`; false if there is none. Taken pieces still block the way. */
  private jump(square: Square, king: boolean, taken: number, jumps: number): boolean {
    const { nodes, rules, route, side } = this;
    const enemy = nodes[this.parent + WAITING] as number;
    const empty = ~((nodes[this.parent] as number) | enemy) | (1 << (route[0] as number));
    const anyWay = king || rules.menCaptureBackward;
    const lastDirection = anyWay ? 3 : side * 2 + 1;
    let found = false;
    for (let direction = anyWay ? 0 : side * 2; direction <= lastDirection; direction++) {
      let victim = NEIGHBOURS[square * 4 + direction] as number;
      if (king && rules.kingsFly) victim = firstBlocked(victim, direction, empty);
      if (victim < 0 || (enemy & ~taken & (1 << victim)) === 0) continue;
      const behind = NEIGHBOURS[victim * 4 + direction] as number;
      if (behind < 0 || (empty & (1 << behind)) === 0) continue;
      found = true;
      this.victims[jumps] = victim;
      const nowTaken = taken | (1 << victim);
      const crowned = king || ((LAST_RANK[side] as number) & (1 << behind)) !== 0;
      const stop =
        king && rules.kingsLandAnywhere
          ? firstBlocked(behind, direction, empty)
          : (NEIGHBOURS[behind * 4 + direction] as number);
      // A king must land where the capture goes on, if there is such a square.
      let goesOn = false;
      for (let to = behind; to !== stop; to = NEIGHBOURS[to * 4 + direction] as number) {
        route[jumps + 1] = to;
        if (this.jump(to, rules.crownsInPassing ? crowned : king, nowTaken, jumps + 1)) goesOn = true;
      }
      for (let to = behind; !goesOn && to !== stop; to = NEIGHBOURS[to * 4 + direction] as number) {
        route[jumps + 1] = to;
        this.finish(crowned, nowTaken, jumps + 1);
      }
    }
    return found;
  }

  private finish(king: boolean, taken: number, jumps: number): void {
    const { nodes, parent, route } = this;
    this.onRoute?.([...route.subarray(0, jumps + 1)], [...this.victims.subarray(0, jumps)]);
    if (this.rules.mustTakeMost) {
      if (jumps < this.most) return;
      if (jumps > this.most) this.end = this.first;
      this.most = jumps;
    }
    const from = route[0] as number;
    const to = route[jumps] as number;
    const left = (nodes[parent + WAITING] as number) ^ taken;
    const kings = ((nodes[parent + KINGS] as number) & ~taken & ~(1 << from)) | (king ? 1 << to : 0);
    const move = from | (to << 5) | (jumps << TAKEN_SHIFT);
    const { end } = this;
    for (let other = this.first; jumps > 1 && other < end; other += NODE) {
      if (nodes[other + MOVE] === move && nodes[other] === left && nodes[other + KINGS] === kings) return;
    }
    nodes[end] = left;
    nodes[end + WAITING] = (nodes[parent] as number) ^ (1 << from) ^ (1 << to);
    nodes[end + KINGS] = kings;
    nodes[end + MOVE] = move;
    this.end = end + NODE;
  }
}

/** The first square from `start` on that is not empty, or -1 past the edge. */
function firstBlocked(start: number, direction: number, empty: number): number {
  let square = start;
  while (square >= 0 && (empty & (1 << square)) !== 0) square = NEIGHBOURS[square * 4 + direction] as number;
  return square;
}

/** How many steps `men` have on to the squares of `open`. */
export function menMobility(men: number, open: number, side: Side): number {
  return side === WHITE
    ? count(northEast(men) & open) + count(northWest(men) & open)
    : count(southEast(men) & open) + count(southWest(men) & open);
}

export function perft(rules: RuleSet, position: Position, depth: number): number {
  const generator = new MoveGenerator(rules, 256 * depth);
  generator.load(0, position);
  return generator.perft(0, position.turn, depth, NODE);
}
