import { at } from '#core/at.ts';
import {
  COLOURS,
  type Direction,
  EMPTY,
  type Field,
  LINE_LENGTH,
  linesThrough,
  neighboursOn,
  runsOn,
} from '../field.ts';

const BITS = 3;
const PATTERNS = 1 << (BITS * LINE_LENGTH);

/** The worth of a run of five cells to one colour, by how many of its balls are in it. */
const OWN = [0, 0.1, 1, 4, 11, 11];
/** What remains of that worth, by how many other balls are in the way. */
const HINDERED = [1, 0.3, 0.07, 0.01, 0, 0];
export const BALL_COST = 9;
/** Empty cells that touch keep ways open. */
const OPEN_SIDE = 0.2;

/** What five cells in a row promise, by their colours packed into three bits each. */
function patternWorths(): Float32Array {
  const counts = new Uint8Array(COLOURS + 1);
  return Float32Array.from({ length: PATTERNS }, (_, pattern) => {
    counts.fill(0);
    for (let place = 0; place < LINE_LENGTH; place++) (counts[(pattern >> (BITS * place)) & COLOURS] as number)++;
    const balls = LINE_LENGTH - at(counts, EMPTY);
    let worth = 0;
    for (let colour = 1; colour <= COLOURS; colour++) {
      const count = at(counts, colour);
      worth += at(OWN, count) * at(HINDERED, balls - count);
    }
    return worth;
  });
}

let sharedWorths: Float32Array | undefined;

/** A field that keeps its worth to the bot up to date as balls come and go. */
export class BotBoard {
  readonly size: number;
  readonly cells: Uint8Array;
  worth = 0;
  private readonly directions: readonly Direction[];
  private readonly neighbours: readonly (readonly number[])[];
  private readonly worths: Float32Array;
  /** The pattern in each run of five cells. */
  private readonly patterns: Uint16Array;
  /** For each cell, the runs through it, each as its index times 16 plus the cell's bit offset in its pattern. */
  private readonly places: number[][];
  /** Pairs of a cell and what it held, for `trying` to take back. */
  private readonly changes: number[] = [];

  constructor(field: Field, directions: readonly Direction[]) {
    const runs = runsOn(field.size, LINE_LENGTH, directions);
    sharedWorths ??= patternWorths();
    this.worths = sharedWorths;
    this.size = field.size;
    this.directions = directions;
    this.neighbours = neighboursOn(field.size);
    this.cells = new Uint8Array(field.cells.length);
    this.patterns = new Uint16Array(runs.length);
    this.places = field.cells.map(() => []);
    for (const [index, run] of runs.entries()) {
      for (const [place, cell] of run.entries()) at(this.places, cell).push(index * 16 + place * BITS);
    }
    for (const [cell, colour] of field.cells.entries()) this.put(cell, colour);
  }

  /** How the worth would change if `cell` held `colour`. */
  gain(cell: number, colour: number): number {
    const { cells, patterns, worths } = this;
    const old = cells[cell] as number;
    let gain = 0;
    for (const place of this.places[cell] as number[]) {
      const pattern = patterns[place >> 4] as number;
      gain += (worths[pattern ^ ((old ^ colour) << (place & 15))] as number) - (worths[pattern] as number);
    }
    let cost = BALL_COST;
    for (const next of this.neighbours[cell] as number[]) if (cells[next] === EMPTY) cost += OPEN_SIDE;
    return gain + cost * (Math.sign(old) - Math.sign(colour));
  }

  /** Whether a ball of `colour` on `cell` would make five in a row. */
  completes(cell: number, colour: number): boolean {
    const five = colour * 0b001_001_001_001_001;
    for (const place of this.places[cell] as number[]) {
      const others = ~(COLOURS << (place & 15));
      if ((((this.patterns[place >> 4] as number) ^ five) & others) === 0) return true;
    }
    return false;
  }

  put(cell: number, colour: number): void {
    this.worth += this.gain(cell, colour);
    this.changes.push(cell, this.cells[cell] as number);
    this.write(cell, colour);
  }

  /** Puts a ball on an empty cell and removes the lines that it makes. True if it made any. */
  land(cell: number, colour: number): boolean {
    const clears = this.completes(cell, colour);
    this.put(cell, colour);
    if (clears) for (const gone of linesThrough(this, cell, this.directions)) this.put(gone, EMPTY);
    return clears;
  }

  /** Runs `trial` and then takes back whatever it changed. */
  trying<T>(trial: () => T): T {
    const { worth, changes } = this;
    const kept = changes.length;
    const result = trial();
    while (changes.length > kept) {
      const colour = changes.pop() as number;
      this.write(changes.pop() as number, colour);
    }
    this.worth = worth;
    return result;
  }

  /** Each connected area of empty cells, with the balls that can enter it. */
  areas(): { empty: number[]; balls: number[] }[] {
    const { cells } = this;
    const seenBy = new Uint8Array(cells.length);
    const areas = [];
    for (let first = 0; first < cells.length; first++) {
      if (cells[first] !== EMPTY || seenBy[first] !== 0) continue;
      const area = { empty: [first], balls: [] as number[] };
      const mark = areas.push(area);
      seenBy[first] = mark;
      for (const cell of area.empty) {
        for (const next of this.neighbours[cell] as number[]) {
          if (seenBy[next] === mark) continue;
          seenBy[next] = mark;
          (cells[next] === EMPTY ? area.empty : area.balls).push(next);
        }
      }
    }
    return areas;
  }

  private write(cell: number, colour: number): void {
    const flipped = (this.cells[cell] as number) ^ colour;
    for (const place of this.places[cell] as number[]) (this.patterns[place >> 4] as number) ^= flipped << (place & 15);
    this.cells[cell] = colour;
  }
}
