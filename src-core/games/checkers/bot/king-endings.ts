import { count, highest, WHITE } from '../board.ts';
import { KINGS, MoveGenerator, NODE, WAITING } from '../move-generator.ts';
import type { RuleSet } from '../rule-sets.ts';

export const MAX_KINGS = 4;
export const DRAWN = -1;

/** Sets of one, two and three squares, in the order of `rankOfSet`. */
const SETS: number[][] = [[0], [], [], []];
for (let size = 1; size < MAX_KINGS; size++) {
  for (let top = 0; top < 32; top++) {
    for (const rest of SETS[size - 1] ?? []) if (highest(rest) < top) SETS[size]?.push(rest | (1 << top));
  }
}
const setsOf = (size: number) => SETS[size] as number[];

/** Where the positions of each balance of kings begin, at `own * 4 + enemy`. */
const OFFSETS = new Int32Array(16);
let total = 0;
for (let own = 1; own < MAX_KINGS; own++) {
  for (let enemy = 1; own + enemy <= MAX_KINGS; enemy++) {
    OFFSETS[own * 4 + enemy] = total;
    total += setsOf(own).length * setsOf(enemy).length;
  }
}

/** The combinatorial number system. */
function rankOfSet(mask: number): number {
  let rank = 0;
  for (let rest = mask, size = count(mask); size > 0; size--) {
    const top = highest(rest);
    rest ^= 1 << top;
    rank += size === 1 ? top : size === 2 ? (top * (top - 1)) / 2 : (top * (top - 1) * (top - 2)) / 6;
  }
  return rank;
}

function indexOf(own: number, enemy: number): number {
  const enemies = count(enemy);
  return (OFFSETS[count(own) * 4 + enemies] as number) + rankOfSet(own) * setsOf(enemies).length + rankOfSet(enemy);
}

/**
 * Perfect play with up to four kings and no men, by retrograde analysis. Three flying kings catch one only by a
 * manoeuvre longer than a search sees, and within fifteen moves. Kings have no direction, so colours do not matter.
 */
export class KingEndings {
  private readonly plies = new Int8Array(total).fill(DRAWN);
  private readonly generator: MoveGenerator;

  constructor(rules: RuleSet) {
    this.generator = new MoveGenerator(rules, 128);
    for (let kings = 2; kings <= MAX_KINGS; kings++) this.solve(kings);
  }

  /** Plies to the end: odd if the side to move wins, even if it loses, or `DRAWN`. */
  probe(own: number, enemy: number): number {
    return own === 0 ? 0 : (this.plies[indexOf(own, enemy)] as number);
  }

  private solve(kings: number): void {
    const { generator, plies } = this;
    const { nodes } = generator;
    /** Steps not yet known to lose; 0 where a capture decides the matter. */
    const open = new Uint8Array(total);
    const settled: number[][] = [];
    const settle = (own: number, enemy: number, distance: number) => {
      plies[indexOf(own, enemy)] = distance;
      settled[distance] ??= [];
      settled[distance].push(own, enemy);
    };

    for (let ownKings = 1; ownKings < kings; ownKings++) {
      for (const own of setsOf(ownKings)) {
        for (const enemy of setsOf(kings - ownKings)) {
          if ((own & enemy) !== 0) continue;
          this.load(own, enemy);
          const end = generator.captures(0, WHITE, NODE);
          const steps = end > NODE ? 0 : generator.steps(0, WHITE, NODE) / NODE - 1;
          const distance = steps > 0 ? DRAWN : this.bestOf(end);
          open[indexOf(own, enemy)] = steps;
          if (distance !== DRAWN) settle(own, enemy, distance);
        }
      }
    }

    for (let distance = 0; distance < settled.length; distance++) {
      const positions = settled[distance] ?? [];
      for (let next = 0; next < positions.length; next += 2) {
        // A king's step is its own reverse, so the other side's steps lead to the positions that came before.
        this.load(positions[next + 1] as number, positions[next] as number);
        const end = generator.steps(0, WHITE, NODE);
        for (let node = NODE; node < end; node += NODE) {
          const own = nodes[node + WAITING] as number;
          const enemy = nodes[node] as number;
          const index = indexOf(own, enemy);
          if (open[index] === 0) continue;
          open[index] = distance % 2 === 0 ? 0 : (open[index] as number) - 1;
          if (open[index] === 0) settle(own, enemy, distance + 1);
        }
      }
    }
  }

  private load(own: number, enemy: number): void {
    const { nodes } = this.generator;
    nodes[0] = own;
    nodes[WAITING] = enemy;
    nodes[KINGS] = own | enemy;
  }

  /** The quickest win among the captures just generated, else a draw, else the slowest loss. */
  private bestOf(end: number): number {
    const { nodes } = this.generator;
    let win = Number.POSITIVE_INFINITY;
    let loss = 0;
    let drawn = false;
    for (let node = NODE; node < end; node += NODE) {
      const distance = this.probe(nodes[node] as number, nodes[node + WAITING] as number);
      if (distance === DRAWN) drawn = true;
      else if (distance % 2 === 0) win = Math.min(win, distance + 1);
      else loss = Math.max(loss, distance + 1);
    }
    return Number.isFinite(win) ? win : drawn ? DRAWN : loss;
  }
}

const solved = new Map<RuleSet, KingEndings>();

export function kingEndings(rules: RuleSet): KingEndings {
  const endings = solved.get(rules) ?? new KingEndings(rules);
  solved.set(rules, endings);
  return endings;
}
