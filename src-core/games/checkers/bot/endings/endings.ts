import { at } from '#core/at.ts';
import { otherSide, type Position, type Side } from '../../board.ts';
import { MoveGenerator, NODE } from '../../move-generator.ts';
import type { RuleSet } from '../../rule-sets.ts';
import type { Question } from '../question.ts';
import { Solver } from './solver.ts';
import { Tables } from './tables.ts';
import { DRAW, distanceOf, fits, LOSS, NEEDS, WIN } from './values.ts';

/** The solver starts afresh once it holds this many values, of four bytes each. */
const MOST_SOLVED = 40_000_000;
const ORDER = [LOSS, DRAW, WIN];

/** What the tables say of a move, for the side that makes it. */
export interface Ruling {
  result: number;
  /** Higher is better. */
  grade: number;
  /** It brings a win nearest, or puts a loss furthest off. */
  surest?: boolean;
}

/** The tables as a player uses them, in a position of up to five pieces. */
export class Endings {
  readonly tables: Tables;
  private readonly rules: RuleSet;
  private readonly generator: MoveGenerator;
  private solver: Solver;

  constructor(rules: RuleSet, file: Uint8Array) {
    this.rules = rules;
    this.tables = new Tables(rules, file);
    this.generator = new MoveGenerator(rules, 256);
    this.solver = new Solver(rules, this.tables);
  }

  /** For the side to move, with no draw counter running. */
  resultOf(position: Position): number {
    this.generator.load(0, position);
    return this.resultAt(0, position.turn, NODE);
  }

  /**
   * Rules on the moves that lead to `afters`. A result that is not drawn anyway is held against the plies already
   * counted, so a move that is ruled a win does win in time.
   */
  rule({ position, earlier, counted = [] }: Question, afters: Position[], hurried: boolean): Ruling[] {
    const results = afters.map((after) => turned(this.resultOf(after)));
    const best = bestOf(results);
    if (hurried || best === DRAW) return results.map((result) => ({ result, grade: ORDER.indexOf(result) }));

    if (this.solver.size > MOST_SOLVED) this.solver = new Solver(this.rules, this.tables);
    const { solver } = this;
    const limits = solver.limits.of(position.white, position.black, position.kings);
    const allowed = solver.limits.allowedAfter(limits, { reversible: [...earlier], endings: [...counted] });
    const values = afters.map((after, index) => (results[index] === best ? solver.valueOfMove(position, after) : -1));
    const inTime = (value: number) => value > 0 && fits(value & NEEDS, allowed);
    const distances = values.filter(inTime).map(distanceOf);
    const wanted = best === WIN ? Math.min(...distances) : Math.max(...distances);
    return values.map((value, index) => {
      if (value < 0) return { result: at(results, index), grade: 2 * ORDER.indexOf(at(results, index)) };
      // A win that is out of time may still be had from a defender who errs.
      if (!inTime(value)) return { result: DRAW, grade: best === WIN ? 3 : 2 };
      return { result: best, grade: 2 * ORDER.indexOf(best), surest: distanceOf(value) === wanted };
    });
  }

  private resultAt(node: number, side: Side, out: number): number {
    const { nodes } = this.generator;
    if (nodes[node] === 0) return LOSS;
    const end = this.generator.captures(node, side, out);
    if (end === out) return this.tables.resultAt(nodes, node, side);
    const children = Array.from({ length: (end - out) / NODE }, (_, index) => out + index * NODE);
    return bestOf(children.map((child) => turned(this.resultAt(child, otherSide(side), end))));
  }
}

/** The result for the other side. */
export const turned = (result: number) => (result === DRAW ? DRAW : result === WIN ? LOSS : WIN);
const bestOf = (results: number[]) => ORDER.findLast((result) => results.includes(result)) ?? LOSS;
