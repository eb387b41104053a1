import { at } from '#core/at.ts';
import { count, highest, otherSide, type Side } from '../../board.ts';
import { KINGS, MoveGenerator } from '../../move-generator.ts';
import type { RuleSet, RuleSetId } from '../../rule-sets.ts';
import { BLOCK_BITS, CONTEXTS, type Coder, ROWS, TABLES, type Table, walkBlock } from './blocks.ts';
import type { Results } from './solver.ts';
import { MATERIALS, materialOf, turnRound } from './square-sets.ts';
import { DRAW, LOSS, WIN } from './values.ts';

export const tablesFile = (rules: RuleSetId) => `${rules}.endings`;

/** A block's header is its one result, or else this plus its length in bytes. */
export const MIXED = 3;
/** Chances are counted in these parts. */
export const CERTAIN = 0x10000;
/** The range coder reads another byte when its range falls below this. */
export const LEAST_RANGE = 0x1000000;

const UNIFORM = [DRAW, WIN, LOSS].map((result) => new Uint8Array(ROWS * 8).fill(result * 0x55));

/**
 * Win, draw or loss for every position of up to five pieces, with no draw counter running yet. A block is unpacked
 * when it is first asked for. docs/reference/checkers-engine.md describes the file.
 */
export class Tables implements Results {
  private readonly generator: MoveGenerator;
  private readonly unpacker: Unpacker;
  /** By `material * 2 + side`: the table, and the number of its first block. */
  private readonly tables = new Array<Table>(MATERIALS * 2);
  private readonly firstBlocks = new Int32Array(MATERIALS * 2);
  private readonly starts: Int32Array;
  /** Two bits for each position. */
  private readonly blocks: (Uint8Array | undefined)[];

  constructor(rules: RuleSet, file: Uint8Array) {
    this.generator = new MoveGenerator(rules, 1);
    this.unpacker = new Unpacker(file);
    let total = 0;
    for (const table of TABLES) {
      this.tables[table.material * 2 + table.side] = table;
      this.firstBlocks[table.material * 2 + table.side] = total;
      total += table.blocks;
    }
    this.starts = new Int32Array(total + 1);
    this.blocks = new Array(total);
    let next = CONTEXTS * 4;
    for (let block = 0; block < total; block++) {
      let header = file[next++] as number;
      if (header >= 128) header = (header - 128) * 256 + (file[next++] as number);
      if (header < MIXED) this.blocks[block] = UNIFORM[header];
      this.starts[block + 1] = (this.starts[block] as number) + Math.max(0, header - MIXED);
    }
    this.starts = this.starts.map((start) => start + next);
    if (this.starts[total] !== file.length) throw new Error(`${tablesFile(rules.id)} is damaged`);
  }

  /** The mover has no capture. */
  resultAt(nodes: Int32Array, node: number, mover: Side): number {
    let white = nodes[node + mover] as number;
    let black = nodes[node + 1 - mover] as number;
    let kings = nodes[node + KINGS] as number;
    let side = mover;
    if (count(black) > count(white)) {
      [white, black] = [turnRound(black), turnRound(white)];
      kings = turnRound(kings);
      side = otherSide(side);
    }
    const index = digits(digits(digits(digits(0, white & ~kings), black & ~kings), white & kings), black & kings);
    const key = materialOf(white, black, kings) * 2 + side;
    const block = this.blocks[(this.firstBlocks[key] as number) + (index >> BLOCK_BITS)] ?? this.unpack(key, index);
    return ((block[(index >> 2) & (ROWS * 8 - 1)] as number) >> ((index & 3) * 2)) & 3;
  }

  private unpack(key: number, index: number): Uint8Array {
    const number = at(this.firstBlocks, key) + (index >> BLOCK_BITS);
    const results = this.unpacker.begin(at(this.starts, number), at(this.starts, number + 1));
    walkBlock(this.generator, at(this.tables, key), index >> BLOCK_BITS, this.unpacker);
    this.blocks[number] = results;
    return results;
  }
}

function digits(before: number, squares: number): number {
  let index = before;
  for (let rest = squares; rest !== 0; rest ^= 1 << highest(rest)) index = index * 32 + highest(rest);
  return index;
}

/** A range decoder. The file begins with two chances for each context: of a draw, and of a win if there is none. */
class Unpacker implements Coder {
  private readonly file: Uint8Array;
  private readonly chances: DataView;
  private results = new Uint8Array();
  private next = 0;
  private end = 0;
  private range = 0.5;
  private value = 0.5;

  constructor(file: Uint8Array) {
    this.file = file;
    this.chances = new DataView(file.buffer, file.byteOffset);
  }

  begin(start: number, end: number): Uint8Array {
    this.next = start;
    this.end = end;
    this.range = 1;
    this.value = 0;
    this.results = new Uint8Array(ROWS * 8);
    return this.results;
  }

  code(context: number, index: number): number {
    if (this.happens(context * 4)) return DRAW;
    const result = this.happens(context * 4 + 2) ? WIN : LOSS;
    const place = (index >> 2) & (ROWS * 8 - 1);
    this.results[place] = (this.results[place] as number) | (result << ((index & 3) * 2));
    return result;
  }

  private happens(chanceAt: number): boolean {
    while (this.range < LEAST_RANGE) {
      this.range *= 256;
      this.value = this.value * 256 + (this.next < this.end ? (this.file[this.next++] as number) : 0);
    }
    const bound = Math.floor((this.range * this.chances.getUint16(chanceAt, true)) / CERTAIN);
    if (this.value < bound) {
      this.range = bound;
      return true;
    }
    this.value -= bound;
    this.range -= bound;
    return false;
  }
}
