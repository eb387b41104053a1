import { at } from '#core/at.ts';
import { CONTEXTS, TABLES, walkBlock } from '#core/games/checkers/bot/endings/blocks.ts';
import type { Results } from '#core/games/checkers/bot/endings/solver.ts';
import { CERTAIN, LEAST_RANGE, MIXED } from '#core/games/checkers/bot/endings/tables.ts';
import { DRAW, WIN } from '#core/games/checkers/bot/endings/values.ts';
import { MoveGenerator } from '#core/games/checkers/move-generator.ts';
import type { RuleSet } from '#core/games/checkers/rule-sets.ts';

/** The file that `Tables` reads. */
export function packEndings(rules: RuleSet, results: Results): Uint8Array {
  const generator = new MoveGenerator(rules, 1);
  const counts = new Int32Array(CONTEXTS * 4);
  const heard = new Uint16Array(1 << 16);
  // Each block is its one result, or `context * 4 + result` for each position.
  const blocks = TABLES.flatMap((table) =>
    Array.from({ length: table.blocks }, (_, block) => {
      let length = 0;
      walkBlock(generator, table, block, {
        code(context) {
          const result = results.resultAt(generator.nodes, 0, table.side);
          heard[length++] = context * 4 + result;
          return result;
        },
      });
      const symbols = heard.slice(0, length);
      const first = (symbols[0] ?? DRAW) & 3;
      if (symbols.every((symbol) => (symbol & 3) === first)) return first;
      for (const symbol of symbols) counts[symbol] = (counts[symbol] as number) + 1;
      return symbols;
    }),
  );

  const chances = Buffer.alloc(CONTEXTS * 4);
  for (let context = 0; context < CONTEXTS; context++) {
    const [draws = 0, wins = 0, losses = 0] = counts.subarray(context * 4);
    chances.writeUint16LE(chanceOf(draws, wins + losses), context * 4);
    chances.writeUint16LE(chanceOf(wins, losses), context * 4 + 2);
  }
  const packed = blocks.map((block) => (typeof block === 'number' ? block : packBlock(block, chances)));
  const headers = packed.flatMap((block) => {
    const header = typeof block === 'number' ? block : MIXED + block.length;
    return header < 128 ? [header] : [128 + (header >> 8), header & 255];
  });
  return Buffer.concat([chances, Uint8Array.from(headers), ...packed.filter((block) => typeof block !== 'number')]);
}

function chanceOf(yes: number, no: number): number {
  return Math.max(1, Math.min(CERTAIN - 1, Math.round((CERTAIN * yes) / (yes + no || 1))));
}

/** A range coder. `bytes` is the low end of the range, as one long number whose last byte counts units of `range`. */
function packBlock(symbols: Uint16Array, chances: Buffer): Uint8Array {
  const bytes: number[] = [];
  let range = 1;
  /** Not yet carried into `bytes`. */
  let low = 0;

  function carry(): void {
    for (let index = bytes.length - 1; low > 0; index--) {
      const sum = at(bytes, index) + low;
      bytes[index] = sum % 256;
      low = Math.floor(sum / 256);
    }
  }

  function write(happens: boolean, chanceAt: number): void {
    for (; range < LEAST_RANGE; range *= 256) {
      carry();
      bytes.push(0);
    }
    const bound = Math.floor((range * chances.readUint16LE(chanceAt)) / CERTAIN);
    if (!happens) low += bound;
    range = happens ? bound : range - bound;
  }

  for (const symbol of symbols) {
    write((symbol & 3) === DRAW, symbol & ~3);
    if ((symbol & 3) !== DRAW) write((symbol & 3) === WIN, (symbol & ~3) + 2);
  }
  // Of the numbers in the range it keeps one that ends in zeros, which the reader supplies.
  const spare = Math.floor(Math.log2(range) / 8);
  low += 256 ** spare - 1;
  carry();
  return Uint8Array.from(bytes.slice(0, bytes.length - spare));
}
