import { count, otherSide, type Position, type Side } from '#core/games/checkers/board.ts';
import { KINGS, MoveGenerator, NODE, WAITING } from '#core/games/checkers/move-generator.ts';
import type { RuleSet } from '#core/games/checkers/rule-sets.ts';

const MAX_SACRIFICES = 5;
const OUTRIGHT = 100;

/** Searches only the lines in which every reply is a capture. They are few, so it can try all of them. */
export class Forcing {
  private readonly generator: MoveGenerator;
  private readonly kingExtra: number;

  constructor(rules: RuleSet) {
    this.generator = new MoveGenerator(rules, 8192);
    this.kingExtra = rules.kingsFly ? 2 : 1;
  }

  /** The mover's lead, in men. */
  lead(position: Position): number {
    this.generator.load(0, position);
    return this.material(0);
  }

  /** The fewest sacrifices that leave the mover ahead whatever is taken, or 0 if none do. */
  sacrificesToLead(position: Position): number {
    const { generator } = this;
    generator.load(0, position);
    if (generator.captures(0, position.turn, NODE) > NODE || this.material(0) > 0) return 0;
    if (!this.attacks(0, position.turn, MAX_SACRIFICES, NODE)) return 0;
    let sacrifices = 1;
    while (!this.attacks(0, position.turn, sacrifices, NODE)) sacrifices++;
    return sacrifices;
  }

  private material(node: number): number {
    const { nodes } = this.generator;
    const worth = (pieces: number) => count(pieces) + this.kingExtra * count(pieces & (nodes[node + KINGS] as number));
    if (nodes[node] === 0) return -OUTRIGHT;
    return worth(nodes[node] as number) - worth(nodes[node + WAITING] as number);
  }

  private attacks(node: number, side: Side, sacrifices: number, out: number): boolean {
    let end = this.generator.captures(node, side, out);
    const capturing = end > out;
    if (!capturing) {
      if (this.material(node) > 0) return true;
      if (sacrifices === 0) return false;
      end = this.generator.steps(node, side, out);
    }
    for (let child = out; child < end; child += NODE) {
      const last = this.generator.captures(child, otherSide(side), end);
      let wins = last > end || (capturing && this.material(child) < 0);
      for (let reply = end; wins && reply < last; reply += NODE) {
        wins = this.attacks(reply, side, sacrifices - Number(!capturing), last);
      }
      if (wins) return true;
    }
    return false;
  }
}
