import { at } from '#core/at.ts';
import { COLOURS, EMPTY, type Field, LINE_LENGTH, type Move, runsOn, WITH_DIAGONALS } from '../field.ts';
import { BotBoard } from './board.ts';

/** Two lines of five that share a ball. No puzzle has more balls of one colour, so each colour vanishes in one move. */
export const CROSS = 2 * LINE_LENGTH - 1;
/** A few seconds at worst. */
const DEFAULT_BUDGET = 400_000;

const shapeTables = new Map<string, number[][]>();

/** Every way in which `count` balls can vanish together on a field no wider than eight. */
export function shapesOf(size: number, count: number): number[][] {
  const key = `${size} ${count}`;
  const shapes = shapeTables.get(key) ?? (count === CROSS ? crossesOn(size) : runsOn(size, count, WITH_DIAGONALS));
  shapeTables.set(key, shapes);
  return shapes;
}

function crossesOn(size: number): number[][] {
  const runs = shapesOf(size, LINE_LENGTH);
  const strideOf = (run: number[]) => at(run, 1) - at(run, 0);
  return runs.flatMap((one) =>
    runs
      .filter((other) => strideOf(other) < strideOf(one))
      .map((other) => [...new Set([...one, ...other])])
      .filter((cells) => cells.length === CROSS),
  );
}

/** The shapes that a colour is nearest to, and how many of its balls must move at least. */
interface Plan {
  moves: number;
  shapes: number[][];
}

/** Iterative deepening under a bound that never overestimates, so the first solution found is a shortest one. */
export class Solver {
  /** Positions looked at so far. */
  effort = 0;
  /** The moves needed if no ball were ever in another's way. */
  readonly bound: number;
  private readonly board: BotBoard;
  private readonly budget: number;
  private readonly plans: Plan[];
  /** For each position that failed, the most moves that it failed with. */
  private readonly failed = new Map<string, number>();

  constructor(field: Field, budget = DEFAULT_BUDGET) {
    this.board = new BotBoard(field, WITH_DIAGONALS);
    this.budget = budget;
    this.plans = Array.from({ length: COLOURS + 1 }, (_, colour) => this.planFor(colour));
    this.bound = this.plans.reduce((sum, plan) => sum + plan.moves, 0);
  }

  /** Undefined if there is no solution in `maxMoves`, or the budget ran out first. */
  solve(maxMoves: number): Move[] | undefined {
    for (let moves = this.bound; moves <= maxMoves; moves++) {
      const solution = this.search(moves, this.bound);
      if (solution) return solution;
    }
    return undefined;
  }

  private planFor(colour: number): Plan {
    const { cells, size } = this.board;
    let count = 0;
    for (const held of cells) if (held === colour) count++;
    if (colour === EMPTY || count === 0) return { moves: 0, shapes: [] };
    const plan: Plan = { moves: Number.POSITIVE_INFINITY, shapes: [] };
    for (const shape of count < LINE_LENGTH ? [] : shapesOf(size, count)) {
      let moves = count;
      for (const cell of shape) if (cells[cell] === colour) moves--;
      if (moves < plan.moves) Object.assign(plan, { moves, shapes: [shape] });
      else if (moves === plan.moves) plan.shapes.push(shape);
    }
    return plan;
  }

  private search(movesLeft: number, bound: number): Move[] | undefined {
    if (bound === 0) return [];
    if (++this.effort > this.budget || bound > movesLeft) return undefined;
    const { board, plans } = this;
    const key = String.fromCharCode(...board.cells);
    if ((this.failed.get(key) ?? 0) >= movesLeft) return undefined;
    for (const [from, to] of this.moves(movesLeft > bound)) {
      const colour = at(board.cells, from);
      const plan = at(plans, colour);
      const rest = board.trying(() => {
        board.put(from, EMPTY);
        board.land(to, colour);
        const next = this.planFor(colour);
        plans[colour] = next;
        return this.search(movesLeft - 1, bound - plan.moves + next.moves);
      });
      plans[colour] = plan;
      if (rest) return [[from, to], ...rest];
    }
    this.failed.set(key, movesLeft);
    return undefined;
  }

  /** The moves that lower the bound, then the others if there is a move to spare. */
  private moves(spare: boolean): Move[] {
    const { board, plans } = this;
    const direct: Move[] = [];
    const others: Move[] = [];
    for (const { balls, empty } of board.areas()) {
      for (const from of balls) {
        const wanted = at(plans, at(board.cells, from)).shapes.filter((shape) => !shape.includes(from));
        for (const to of empty) {
          if (wanted.some((shape) => shape.includes(to))) direct.push([from, to]);
          else if (spare) others.push([from, to]);
        }
      }
    }
    return direct.concat(others);
  }
}
