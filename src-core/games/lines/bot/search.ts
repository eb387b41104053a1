import { at } from '#core/at.ts';
import { type Ball, COLOURS, EMPTY, type Field, LINE_LENGTH, type Move } from '../field.ts';
import { directionsOf } from '../rules.ts';
import { type FieldState, NO_CELL } from '../state.ts';
import { BALL_COST, BotBoard } from './board.ts';

/** All that a player sees. The random stream is not part of it. */
export type Sight = Pick<FieldState, keyof Field | 'rules' | 'seedlings'>;

/** How many moves are looked into at each depth. */
type Breadths = readonly number[];
const FULL_STRENGTH: Breadths = [10, 3, 1];

interface Candidate {
  move: Move;
  promise: number;
}

interface RatedCell {
  cell: number;
  promise: number;
}

/** For each colour in each empty area, how many balls and how many cells are paired into moves. */
const SOURCES = 3;
const TARGETS = 4;
const RESPITE = 20;
const DISCOUNT = 0.8;
const LOSS = 1000;

/** Keeps `best` sorted and no longer than `limit`. */
function offer<T extends { promise: number }>(best: T[], limit: number, item: T): void {
  let place = best.length;
  while (place > 0 && (best[place - 1] as T).promise < item.promise) place--;
  if (place >= limit) return;
  best.splice(place, 0, item);
  if (best.length > limit) best.pop();
}

class Search {
  private readonly board: BotBoard;
  private readonly breadths: Breadths;
  /** What a clearing move gains by bringing no new balls. */
  private readonly respite: number;
  private readonly colours: readonly number[] | undefined;

  constructor(sight: Sight, breadths: Breadths, colours: readonly number[] | undefined) {
    this.colours = colours;
    this.board = new BotBoard(sight, directionsOf(sight.rules));
    this.breadths = breadths;
    this.respite = sight.rules.newBalls === 'always' ? 0 : RESPITE;
  }

  /** The best line of play from here, with the gains of its later moves discounted for the balls yet unknown. */
  best(depth: number, seedlings: readonly Ball[]): Candidate | undefined {
    const { board } = this;
    const before = board.worth;
    let best: Candidate | undefined;
    for (const { move, promise: atOnce } of this.candidates(at(this.breadths, depth), seedlings)) {
      const promise =
        depth + 1 === this.breadths.length
          ? atOnce
          : board.trying(() => {
              const spared = this.play(move, seedlings);
              const gain = this.gainSince(before, spared, seedlings);
              return gain + DISCOUNT * (this.best(depth + 1, spared ? seedlings : [])?.promise ?? 0);
            });
      if (!best || promise > best.promise) best = { move, promise };
    }
    return best;
  }

  /** New balls are charged for as the respite that is missed, so that it costs the same whether they are known or not. */
  private gainSince(before: number, spared: boolean, seedlings: readonly Ball[]): number {
    return this.board.worth - before + (spared ? this.respite : seedlings.length * BALL_COST);
  }

  /** True if the move is spared new balls. */
  private play([from, to]: Move, seedlings: readonly Ball[]): boolean {
    const { board } = this;
    const colour = at(board.cells, from);
    board.put(from, EMPTY);
    if (board.land(to, colour) && this.respite > 0) return true;
    for (const seedling of seedlings) {
      if (seedling.cell === NO_CELL || seedling.cell === to) board.worth -= BALL_COST;
      else board.land(seedling.cell, seedling.colour);
    }
    if (!board.cells.includes(EMPTY)) board.worth -= LOSS;
    return false;
  }

  /** A rough worth of bringing `colour` to `cell`, on a board where the seedlings have come up. */
  private promiseOf(cell: number, colour: number): number {
    const { board } = this;
    const displaced = board.cells[cell] === EMPTY ? 0 : BALL_COST;
    const cleared = board.completes(cell, colour) ? RESPITE + LINE_LENGTH * BALL_COST : 0;
    return board.gain(cell, colour) - displaced + cleared;
  }

  /** Pairs the balls that are least missed with the cells where their colour is most wanted. */
  private candidates(limit: number, seedlings: readonly Ball[]): Candidate[] {
    const { board } = this;
    const before = board.worth;
    const rough: Candidate[] = [];
    const areas = board.areas();
    const colours = board.cells.slice();
    board.trying(() => {
      for (const { cell, colour } of seedlings) if (cell !== NO_CELL) board.put(cell, colour);
      for (const { empty, balls } of areas) {
        const sources = Array.from({ length: COLOURS + 1 }, () => [] as RatedCell[]);
        for (const cell of balls) {
          offer(at(sources, at(colours, cell)), SOURCES, { cell, promise: board.gain(cell, EMPTY) });
        }
        for (const [colour, movable] of sources.entries()) {
          if (movable.length === 0 || this.colours?.includes(colour) === false) continue;
          const targets: RatedCell[] = [];
          for (const cell of empty) {
            offer(targets, TARGETS, { cell, promise: this.promiseOf(cell, colour) });
          }
          for (const from of movable) {
            for (const to of targets) {
              offer(rough, 2 * limit + 4, { move: [from.cell, to.cell], promise: from.promise + to.promise });
            }
          }
        }
      }
    });
    const best: Candidate[] = [];
    for (const { move } of rough) {
      const promise = board.trying(() => this.gainSince(before, this.play(move, seedlings), seedlings));
      offer(best, limit, { move, promise });
    }
    return best;
  }
}

/** With `colours`, it moves only balls of those. Undefined when none can move. */
export function chooseMove(sight: Sight, breadths = FULL_STRENGTH, colours?: readonly number[]): Move | undefined {
  return new Search(sight, breadths, colours).best(0, sight.seedlings)?.move;
}
