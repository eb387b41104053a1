import {
  BLACK,
  count,
  fileOf,
  has,
  highest,
  maskWhere,
  northEast,
  northWest,
  rankOf,
  type Side,
  SQUARES,
  type Square,
  southEast,
  southWest,
  squareNumber,
  WHITE,
} from '../board.ts';
import { KINGS, menMobility, WAITING } from '../move-generator.ts';
import type { RuleSet } from '../rule-sets.ts';

/**
 * A weight for a man on each square, for a king on each square and its opposite, and for each term of `measure`.
 * A score blends the two lists by the number of pieces left. A man is worth about 100.
 */
export interface Weights {
  opening: readonly number[];
  ending: readonly number[];
}

export const FIRST_KING_WEIGHT = 32;
export const FIRST_TERM_WEIGHT = 48;
const TERMS = 10;
export const ALL_PIECES = 24;

export function weightIndex(square: Square, side: Side, king: boolean): number {
  const index = side === WHITE ? squareNumber(square) - 1 : 32 - squareNumber(square);
  return king ? FIRST_KING_WEIGHT + Math.min(index, 31 - index) : index;
}

const LEFT_WING = maskWhere((file) => file < 4);
const RIGHT_WING = ~LEFT_WING;
const FAR_HALF = Int32Array.of(
  maskWhere((_, rank) => rank > 3),
  maskWhere((_, rank) => rank < 4),
);

export class Evaluation {
  /** What `measure` found, as the mover's count less the other side's. */
  readonly terms = new Int32Array(TERMS);
  private readonly rules: RuleSet;
  /** Both phases of a weight share a word, the opening's in the high half, so one sum adds both. */
  private readonly termWeights: Int32Array;
  /** Summed weights for each byte of a bitboard: of White's men, Black's men and kings. */
  private readonly bytes = new Int32Array(3 * 1024);

  constructor(rules: RuleSet, { opening, ending }: Weights) {
    this.rules = rules;
    const packed = Int32Array.from(opening, (weight, index) => (weight << 16) + (ending[index] as number));
    this.termWeights = packed.slice(FIRST_TERM_WEIGHT);
    this.bytes = this.bytes.map((_, index) => {
      const kind = index >> 10;
      const mask = (index & 255) << (8 * ((index >> 8) & 3));
      const weightOf = (square: Square) =>
        packed[weightIndex(square, kind === 1 ? BLACK : WHITE, kind === 2)] as number;
      return SQUARES.reduce((sum, square) => (has(mask, square) ? sum + weightOf(square) : sum), 0);
    });
  }

  /** For the side to move, in a position where it has no capture. */
  score(nodes: Int32Array, node: number, side: Side): number {
    const own = nodes[node] as number;
    const enemy = nodes[node + WAITING] as number;
    const kings = nodes[node + KINGS] as number;
    this.measure(nodes, node, side);
    let packed = this.placed(side, own & ~kings) - this.placed(1 - side, enemy & ~kings);
    if (kings !== 0) packed += this.placed(2, own & kings) - this.placed(2, enemy & kings);
    for (let term = 0; term < TERMS; term++) {
      packed = (packed + Math.imul(this.terms[term] as number, this.termWeights[term] as number)) | 0;
    }
    const pieces = count(own | enemy);
    const score =
      ((((packed + 0x8000) >> 16) * pieces + ((packed << 16) >> 16) * (ALL_PIECES - pieces)) / ALL_PIECES) | 0;
    if (kings === 0) return score;
    const strong = score > 0 ? own : enemy;
    const weak = score > 0 ? enemy : own;
    // A flying king holds the draw against three pieces from almost anywhere.
    if (this.rules.kingsFly) return (weak & kings) !== 0 && count(strong) <= 3 ? (score / 8) | 0 : score;
    // Kings that step must walk up to what they hunt, which is further off than a search sees.
    return count(strong) > count(weak) ? score - Math.sign(score) * distances(strong & kings, weak) : score;
  }

  measure(nodes: Int32Array, node: number, side: Side): void {
    const { terms } = this;
    for (let term = 1; term < TERMS; term++) terms[term] = 0;
    terms[0] = 1;
    this.measureSide(nodes, node, node + WAITING, node + KINGS, side, 1);
    this.measureSide(nodes, node + WAITING, node, node + KINGS, side === WHITE ? BLACK : WHITE, -1);
  }

  private measureSide(nodes: Int32Array, ownAt: number, enemyAt: number, kingsAt: number, side: Side, sign: number) {
    const own = nodes[ownAt] as number;
    const enemy = nodes[enemyAt] as number;
    const kings = nodes[kingsAt] as number;
    const men = own & ~kings;
    const empty = ~(own | enemy);
    const backedLeft = men & northEast(men);
    const backedRight = men & northWest(men);
    const touched = side === WHITE ? southEast(enemy) | southWest(enemy) : northEast(enemy) | northWest(enemy);
    const safeSteps = menMobility(men, empty & ~touched, side);
    // Two steps ahead, where no enemy piece stands or can step in the way.
    const open = empty & ~touched;
    const near = side === WHITE ? southEast(open) | southWest(open) : northEast(open) | northWest(open);
    const clear = near & open;
    const far = side === WHITE ? southEast(clear) | southWest(clear) : northEast(clear) | northWest(clear);
    const paired = backedLeft | backedRight | southWest(backedLeft) | southEast(backedRight);

    this.add(1, sign * menMobility(men, empty, side));
    this.add(2, sign * safeSteps);
    this.add(3, safeSteps === 0 && men === own ? sign : 0);
    this.add(4, sign * (count(backedLeft & southWest(men)) + count(backedRight & southEast(men))));
    this.add(5, sign * count(men & ~paired));
    this.add(6, sign * Math.abs(count(men & LEFT_WING) - count(men & RIGHT_WING)));
    this.add(7, sign * count(men & far & (FAR_HALF[side] as number)));
    if (men === own) return;
    const ownKings = own & kings;
    this.add(8, sign);
    this.add(9, sign * (menMobility(ownKings, empty, WHITE) + menMobility(ownKings, empty, BLACK)));
  }

  private add(term: number, value: number): void {
    this.terms[term] = (this.terms[term] as number) + value;
  }

  private placed(kind: number, mask: number): number {
    const { bytes } = this;
    const base = kind << 10;
    const low = (bytes[base + (mask & 255)] as number) + (bytes[base + 256 + ((mask >>> 8) & 255)] as number);
    return (
      (low + (bytes[base + 512 + ((mask >>> 16) & 255)] as number) + (bytes[base + 768 + (mask >>> 24)] as number)) | 0
    );
  }
}

/** The steps from each hunter to its nearest prey, summed. */
function distances(hunters: number, prey: number): number {
  let sum = 0;
  for (let rest = hunters; rest !== 0; rest ^= 1 << highest(rest)) {
    const hunter = highest(rest);
    let nearest = 7;
    for (let others = prey; others !== 0; others ^= 1 << highest(others)) {
      const other = highest(others);
      const steps = Math.max(Math.abs(fileOf(hunter) - fileOf(other)), Math.abs(rankOf(hunter) - rankOf(other)));
      nearest = Math.min(nearest, steps);
    }
    sum += 2 * nearest;
  }
  return sum;
}
