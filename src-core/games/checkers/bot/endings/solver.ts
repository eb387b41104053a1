import { BLACK, count, otherSide, type Position, type Side, WHITE } from '../../board.ts';
import { KINGS, MOVE, MoveGenerator, NODE, WAITING } from '../../move-generator.ts';
import type { RuleSet } from '../../rule-sets.ts';
import { MATERIALS, materialOf, rankOfSet, setsOf, turnRound } from './square-sets.ts';
import {
  DRAW,
  DrawLimits,
  distanceOf,
  fits,
  greaterNeeds,
  LOSS,
  NEEDS,
  needsBefore,
  OVER,
  QUIET_COUNTER,
  RESULT_SHIFT,
  WIN,
} from './values.ts';

/** While a stage is being solved, a result of `OPEN + n` has `n` moves left that are not yet known to lose. */
const OPEN = 4;
/** More moves than a position has, for one that has a draw in hand. */
const CANNOT_LOSE = 58;

/** Results that are known already, which spare the solver most of its work. */
export interface Results {
  /** The mover has no capture. */
  resultAt(nodes: Int32Array, node: number, side: Side): number;
}

/** Every placing of the kings around one placing of the men. No move leads back into a stage once it is left. */
interface Stage {
  whiteMen: number;
  blackMen: number;
  whiteKings: Int32Array;
  blackKings: Int32Array;
  /** At `(rank of White's kings * blackKings.length + rank of Black's) * 2 + side`, from `first`. */
  values: Int32Array;
  first: number;
  /** For each distance, the places in `values` that were settled at it. */
  settled: number[][];
}

/**
 * Retrograde analysis under the draw rules, a stage at a time and only of the stages that are asked for. It builds
 * the tables, which keep only results, and in play it finds again how far off a win is.
 */
export class Solver {
  readonly limits: DrawLimits;
  /** How many values it holds. */
  size = 0;
  private readonly generator: MoveGenerator;
  private readonly known: Results | undefined;
  /** By material, and then by the rank of White's men. Each holds a stage for every placing of Black's. */
  private readonly parts = Array.from({ length: MATERIALS }, (): { values: Int32Array; solved: Uint8Array }[] => []);
  /** The first node of the generator that no unfinished stage is using. */
  private free = 0;

  constructor(rules: RuleSet, known?: Results) {
    this.generator = new MoveGenerator(rules, 8192);
    this.limits = new DrawLimits(rules);
    this.known = known;
  }

  /** See `values.ts`. Both sides have a piece. */
  valueOf(white: number, black: number, kings: number, side: Side): number {
    if (count(black) > count(white)) {
      return this.valueOf(turnRound(black), turnRound(white), turnRound(kings), otherSide(side));
    }
    const whiteMen = white & ~kings;
    const blackMen = black & ~kings;
    const whiteKings = setsOf(count(white & kings));
    const blackKings = setsOf(count(black & kings));
    const size = whiteKings.length * blackKings.length * 2;
    const parts = this.parts[materialOf(white, black, kings)] ?? [];
    const whiteRank = rankOfSet(whiteMen);
    let part = parts[whiteRank];
    if (!part) {
      const stages = setsOf(count(blackMen)).length;
      part = { values: new Int32Array(stages * size), solved: new Uint8Array(stages) };
      parts[whiteRank] = part;
    }
    const { values, solved } = part;
    const stage = rankOfSet(blackMen);
    const first = stage * size;
    if (solved[stage] === 0) {
      this.solve({ whiteMen, blackMen, whiteKings, blackKings, values, first, settled: [] });
      solved[stage] = 1;
      this.size += size;
    }
    const place = first + (rankOfSet(white & kings) * blackKings.length + rankOfSet(black & kings)) * 2 + side;
    const value = values[place] as number;
    return value >> RESULT_SHIFT >= OPEN ? DRAW : value;
  }

  /** The value of a move for the side that makes it. */
  valueOfMove(before: Position, after: Position): number {
    const men = ({ white, black, kings }: Position) => (white | black) & ~kings;
    const captures = count(after.white | after.black) < count(before.white | before.black);
    const limits = this.limits.of(before.white, before.black, before.kings);
    if (captures || men(before) !== men(after)) {
      this.generator.load(0, after);
      this.free = NODE;
      return this.valueThrough(0, before.turn, limits, captures || count(after.kings) > count(before.kings));
    }
    this.free = 0;
    const running = this.limits.runningThrough(limits, this.limits.of(after.white, after.black, after.kings), false);
    return valueBefore(this.valueOf(after.white, after.black, after.kings, after.turn), QUIET_COUNTER | running);
  }

  private solve(stage: Stage): void {
    const { whiteMen, blackMen, whiteKings, blackKings, values, settled } = stage;
    const node = this.free;
    let place = stage.first;
    for (let whiteRank = 0; whiteRank < whiteKings.length; whiteRank++) {
      for (let blackRank = 0; blackRank < blackKings.length; blackRank++, place += 2) {
        const ours = whiteKings[whiteRank] as number;
        const theirs = blackKings[blackRank] as number;
        if (((ours & theirs) | ((ours | theirs) & (whiteMen | blackMen))) !== 0) continue;
        const limits = this.limits.of(whiteMen | ours, blackMen | theirs, ours | theirs);
        for (let side: Side = WHITE; side <= BLACK; side++) {
          this.load(node + side, node + 1 - side, whiteMen | ours, blackMen | theirs, node, ours | theirs);
          record(stage, place + side, this.valueByExits(node, side as Side, limits, node + NODE));
        }
      }
    }
    this.free = node;
    for (let distance = 0; distance < settled.length; distance++) {
      for (const each of settled[distance] ?? []) {
        // A quicker win may have been found since it was listed.
        if (distanceOf(values[each] as number) === distance) this.stepBack(stage, each, node);
      }
    }
  }

  private load(whiteAt: number, blackAt: number, white: number, black: number, node: number, kings: number): void {
    const { nodes } = this.generator;
    nodes[whiteAt] = white;
    nodes[blackAt] = black;
    nodes[node + KINGS] = kings;
  }

  /** The value as far as captures and moves of men decide it. Its moves are written from `first`. */
  private valueByExits(node: number, side: Side, limits: number, first: number): number {
    const { nodes } = this.generator;
    let end = this.generator.captures(node, side, first);
    const capturing = end > first;
    if (!capturing && this.known?.resultAt(nodes, node, side) === DRAW) return DRAW;
    if (!capturing) end = this.generator.steps(node, side, first);
    if (end === first) return OVER << RESULT_SHIFT;
    const allowed = this.limits.allowed(limits);
    const kings = nodes[node + KINGS] as number;
    let quickestWin = -1;
    let slowestLoss = 0;
    let open = 0;
    let child = first;
    // The generator writes the steps of men before those of kings.
    for (; child < end && (capturing || (kings & (1 << ((nodes[child + MOVE] as number) & 31))) === 0); child += NODE) {
      this.free = end;
      const value = this.valueThrough(child, side, limits, capturing || nodes[child + KINGS] !== kings);
      const needs = value & NEEDS;
      if (value === DRAW || !fits(needs, allowed)) open = CANNOT_LOSE;
      else if (value >> RESULT_SHIFT === LOSS) slowestLoss = greaterNeeds(slowestLoss, needs);
      else if (needs === 0) return value;
      else if (quickestWin < 0 || isQuicker(value, quickestWin)) quickestWin = value;
    }
    if (quickestWin >= 0) return quickestWin;
    if (child === end) return open === 0 ? (LOSS << RESULT_SHIFT) | slowestLoss : DRAW;
    return ((OPEN + (open || (end - child) / NODE)) << RESULT_SHIFT) | slowestLoss;
  }

  /** The value, for the side that makes it, of a move that leaves the stage. */
  private valueThrough(child: number, mover: Side, limits: number, changesMaterial: boolean): number {
    const { nodes } = this.generator;
    if (nodes[child] === 0) return WIN << RESULT_SHIFT;
    const white = nodes[child + 1 - mover] as number;
    const black = nodes[child + mover] as number;
    const kings = nodes[child + KINGS] as number;
    const side = otherSide(mover);
    const limitsAfter = this.limits.of(white, black, kings);
    const running = this.limits.runningThrough(limits, limitsAfter, changesMaterial);
    if (this.known) {
      if (this.generator.mustCapture(child, side)) {
        return valueBefore(this.valueByExits(child, side, limitsAfter, this.free), running);
      }
      const result = this.known.resultAt(nodes, child, side);
      if (result === DRAW || running === 0) return valueBefore(result << RESULT_SHIFT, 0);
    }
    return valueBefore(this.valueOf(white, black, kings, side), running);
  }

  /** Passes a settled value on to the positions from which a king's step leads to it. */
  private stepBack(stage: Stage, place: number, node: number): void {
    const { whiteMen, blackMen, whiteKings, blackKings, values, first } = stage;
    const { nodes } = this.generator;
    const mover = otherSide((place & 1) as Side);
    const whiteRank = (((place - first) >> 1) / blackKings.length) | 0;
    const blackRank = ((place - first) >> 1) - whiteRank * blackKings.length;
    const ours = whiteKings[whiteRank] as number;
    const theirs = blackKings[blackRank] as number;
    const moving = mover === WHITE ? ours : theirs;
    if (moving === 0) return;
    const stride = mover === WHITE ? blackKings.length * 2 : 2;
    const base = (place ^ 1) - stride * (mover === WHITE ? whiteRank : blackRank);
    const limitsAfter = this.limits.of(whiteMen | ours, blackMen | theirs, ours | theirs);
    // Only a lone king changes the limits by moving, on to the long diagonal or off it.
    const alone = limitsAfter !== 0 && mover === BLACK && blackMen === 0 && blackKings.length === 32;
    const settled = values[place] as number;
    // A king's step is its own reverse.
    this.load(node, node + WAITING, moving, (whiteMen | blackMen | ours | theirs) ^ moving, node, moving);
    const end = this.generator.steps(node, mover, node + NODE);
    for (let before = node + NODE; before < end; before += NODE) {
      const moved = nodes[before + WAITING] as number;
      const earlier = base + stride * rankOfSet(moved);
      const old = values[earlier] as number;
      const state = old >> RESULT_SHIFT;
      if (state < OPEN && (state !== WIN || settled >> RESULT_SHIFT === WIN)) continue;
      const limits = alone ? this.limits.of(whiteMen | ours, moved, ours | moved) : limitsAfter;
      const value = valueBefore(settled, QUIET_COUNTER | this.limits.runningThrough(limits, limitsAfter, false));
      if (!fits(value & NEEDS, this.limits.allowed(limits))) continue;
      if (value >> RESULT_SHIFT === LOSS) {
        const result = state === OPEN + 1 ? LOSS : state - 1;
        record(stage, earlier, (result << RESULT_SHIFT) | greaterNeeds(old & NEEDS, value & NEEDS));
      } else if (
        state >= OPEN ||
        (isQuicker(value, old) && !this.mustCapture(stage, moved, mover, ours, theirs, end))
      ) {
        if (state === WIN && distanceOf(value) === distanceOf(old)) values[earlier] = value;
        else record(stage, earlier, value);
      }
    }
  }

  private mustCapture(stage: Stage, moved: number, mover: Side, ours: number, theirs: number, node: number): boolean {
    const white = mover === WHITE ? moved : ours;
    const black = mover === WHITE ? theirs : moved;
    this.load(node + mover, node + 1 - mover, stage.whiteMen | white, stage.blackMen | black, node, white | black);
    return this.generator.mustCapture(node, mover);
  }
}

/** The value for the side that moved, given that of the position that it moved to. */
function valueBefore(value: number, running: number): number {
  if (value === DRAW) return DRAW;
  return ((value >> RESULT_SHIFT === WIN ? LOSS : WIN) << RESULT_SHIFT) | needsBefore(value, running);
}

function isQuicker(value: number, other: number): boolean {
  return (distanceOf(value) - distanceOf(other) || value - other) < 0;
}

function record({ values, settled }: Stage, place: number, value: number): void {
  values[place] = value;
  if (value === DRAW || value >> RESULT_SHIFT >= OPEN) return;
  const distance = distanceOf(value);
  const places = settled[distance];
  if (places) places.push(place);
  else settled[distance] = [place];
}
