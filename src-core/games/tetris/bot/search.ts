import { at } from '#core/at.ts';
import { countBits } from '#core/bits.ts';
import { type Cell, type Piece, shapeOf } from '../pieces.ts';
import { type Clear, isDifficult } from '../scoring.ts';
import { type Spin, VISIBLE_ROWS, WIDTH } from '../stack.ts';
import { type Columns, clearRows, columnsOf } from './columns.ts';
import {
  listDrops,
  listPlacements,
  MAX_PLACEMENTS,
  type Placement,
  placementOf,
  spinOfPlacement,
  unpackInto,
} from './placements.ts';
import type { Context, Style } from './style.ts';

/** All that the bot is told, which is what the screen shows a person. */
export interface Sight {
  rows: readonly number[];
  /** The kind of the falling piece, then the previews. */
  pieces: readonly number[];
  held: number | null;
  canHold: boolean;
  combo: number;
  chain: number;
  pending: number;
}

export interface Effort {
  style: Style;
  /** How many lines of play are kept after each piece. */
  width: number;
  /** How many pieces it looks at, if it can see that many. */
  depth: number;
  holds: boolean;
  /** A stack higher than this is lost. */
  ceiling?: number;
}

export interface Move {
  hold: boolean;
  piece: Piece;
  spin: Spin;
}

/** A line of play. */
interface Line {
  columns: Columns;
  /** The index in `Sight.pieces` of the piece to play. */
  next: number;
  held: number | null;
  combo: number;
  chain: number;
  rewards: number;
  value: number;
  /** Equal for lines that have come to the same position. */
  hash: number;
  first: Placement;
}

const OVERFLOW = -1e6;

const placements = new Int32Array(MAX_PLACEMENTS);
const scratch = new Int32Array(WIDTH);
const piece: Piece = { kind: 0, facing: 0, x: 0, y: 0 };
const clear: Clear = { rows: 0, spin: 'none', combo: 0, chain: 0, perfect: false };

/** The best `width` lines offered to it, best first, each position once. */
class Beam {
  readonly lines: Line[] = [];
  private readonly width: number;

  constructor(width: number) {
    this.width = width;
  }

  wants(value: number): boolean {
    return this.lines.length < this.width || value > (this.lines[this.width - 1] as Line).value;
  }

  add(line: Line): void {
    const { lines } = this;
    const twin = lines.findIndex(({ hash }) => hash === line.hash);
    if (twin >= 0 && at(lines, twin).value >= line.value) return;
    let place = twin >= 0 ? twin : Math.min(lines.length, this.width - 1);
    for (; place > 0 && (lines[place - 1] as Line).value < line.value; place--) lines[place] = lines[place - 1] as Line;
    line.columns = line.columns.slice();
    lines[place] = line;
  }
}

/** Offers the beam the first `count` of `placements` after `line`, each of which leaves `next` and `held`. */
function extend(
  beam: Beam,
  line: Line,
  count: number,
  next: number,
  held: number | null,
  style: Style,
  context: Context,
) {
  for (let index = 0; index < count; index++) {
    const placement = placements[index] as number;
    unpackInto(piece, placement);
    for (let x = 0; x < WIDTH; x++) scratch[x] = line.columns[x] as number;
    const { cells } = shapeOf(piece.kind, piece.facing);
    for (let corner = 0; corner < 4; corner++) {
      const cell = cells[corner] as Cell;
      scratch[piece.x + cell[0]] = (scratch[piece.x + cell[0]] as number) | (1 << (piece.y + cell[1]));
    }
    const fullRows = clearRows(scratch);
    let all = 0;
    let hash = next * 8 + (held ?? 7);
    for (let x = 0; x < WIDTH; x++) {
      all |= scratch[x] as number;
      hash = Math.imul(hash ^ (hash >>> 15) ^ (scratch[x] as number), 0x2c1b3c6d);
    }

    const rows = countBits(fullRows);
    clear.rows = rows;
    clear.spin = spinOfPlacement(placement);
    const combo = rows > 0 ? line.combo + 1 : -1;
    const chain = rows === 0 ? line.chain : isDifficult(rows, clear.spin) ? line.chain + 1 : -1;
    clear.combo = Math.max(0, combo);
    clear.chain = rows > 0 ? Math.max(0, chain) : 0;
    clear.perfect = all === 0;
    context.chained = chain >= 0;
    const rewards = line.rewards + style.reward(piece, clear, fullRows) + (all >> context.ceiling ? OVERFLOW : 0);
    const value = rewards + style.outlook(scratch, context);
    if (!beam.wants(value)) continue;
    const first = line.first < 0 ? placement : line.first;
    beam.add({ columns: scratch, next, held, combo, chain, rewards, value, hash, first });
  }
}

/** A beam search through the pieces in sight. Returns the best lines after each piece. `only` fixes the first move. */
function explore(sight: Sight, effort: Effort, firstWidth: number, only?: Move): Line[][] {
  const { style, width } = effort;
  const { pieces, held, combo, chain } = sight;
  const context = { ceiling: effort.ceiling ?? VISIBLE_ROWS, pending: sight.pending, chained: false };
  const list = (line: Line, kind: number) => {
    if (!only || line.first >= 0) return (style.tucks ? listPlacements : listDrops)(line.columns, kind, placements);
    placements[0] = placementOf(only.piece, only.spin);
    return kind === only.piece.kind ? 1 : 0;
  };
  const columns = columnsOf(sight.rows);
  let lines: Line[] = [{ columns, next: 0, held, combo, chain, rewards: 0, value: 0, hash: 0, first: -1 }];
  const beams: Line[][] = [];
  for (let depth = 0; depth < effort.depth; depth++) {
    const beam = new Beam(depth === 0 ? Math.max(width, firstWidth) : width);
    const mayHold = effort.holds && (depth > 0 || sight.canHold);
    for (const line of lines) {
      const kind = pieces[line.next];
      if (kind === undefined) continue;
      extend(beam, line, list(line, kind), line.next + 1, line.held, style, context);
      const other = line.held ?? pieces[line.next + 1];
      if (!mayHold || other === undefined || other === kind) continue;
      extend(beam, line, list(line, other), line.next + (line.held === null ? 2 : 1), kind, style, context);
    }
    if (beam.lines.length === 0) break;
    beams.push(beam.lines);
    lines = beam.lines.slice(0, width);
  }
  return beams;
}

/** Up to `choices` first moves, the best first. */
export function search(sight: Sight, effort: Effort, choices = MAX_PLACEMENTS): Move[] {
  const ranked = explore(sight, effort, choices)
    .reverse()
    .flatMap((lines) => lines.map(({ first }) => first));
  return [...new Set(ranked)].slice(0, choices).map((placement) => {
    const placed = unpackInto({ ...piece }, placement);
    return { hold: placed.kind !== sight.pieces[0], piece: placed, spin: spinOfPlacement(placement) };
  });
}

/** What the best line that starts with `move` is worth, or nothing if its piece is not in sight. */
export function valueOfMove(sight: Sight, effort: Effort, move: Move): number | undefined {
  return explore(sight, effort, 1, move).at(-1)?.[0]?.value;
}
