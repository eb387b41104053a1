// Trying pieces one after another visits the same stacks by millions of ways. So this first tiles the empty cells with
// the pieces in sight, which has few answers, and then looks for an order in which one tiling can be played.
import { at } from '#core/at.ts';
import { countBits } from '#core/bits.ts';
import { type Columns, clearRows, columnsOf, lowestBit } from '../bot/columns.ts';
import { listPlacements, MAX_PLACEMENTS, unpackInto } from '../bot/placements.ts';
import type { Move, Sight } from '../bot/search.ts';
import { cellsOf, KINDS, type Piece, placeOf, shapeOf } from '../pieces.ts';
import { heightOf, WIDTH } from '../stack.ts';
import { choicesOf, type Hand, piecesLeft } from './choices.ts';

const MAX_HEIGHT = 6;

/** A piece as it lies in the finished picture, where rows that vanish before it is played may run through it. */
interface Tile {
  kind: number;
  facing: number;
  /** Its cells in each column, from the left. */
  masks: number[];
  bottomRow: number;
  /** The rows that run through it. */
  skipped: number;
}

interface LaidTile {
  tile: Tile;
  x: number;
}

const placements = new Int32Array(MAX_PLACEMENTS);

function tileOver(kind: number, facing: number, rowMask: number): Tile {
  const { cells, left, right, bottom } = shapeOf(kind, facing);
  const rows = Array.from({ length: MAX_HEIGHT }, (_, y) => y).filter((y) => (rowMask >> y) & 1);
  const masks = new Array<number>(right - left + 1).fill(0);
  for (const [x, y] of cells) masks[x - left] = at(masks, x - left) | (1 << at(rows, y - bottom));
  const bottomRow = at(rows, 0);
  const span = (2 << at(rows, rows.length - 1)) - (1 << bottomRow);
  return { kind, facing, masks, bottomRow, skipped: span & ~rowMask };
}

/** By the lowest cell of their first column. */
function tilesFor(height: number): Tile[][] {
  const tiles = Array.from({ length: height }, (): Tile[] => []);
  for (let rowMask = 1; rowMask < 1 << height; rowMask++) {
    for (const kind of KINDS) {
      for (let facing = 0; shapeOf(kind, facing % 4).outline === facing; facing++) {
        const { bottom, top } = shapeOf(kind, facing);
        if (countBits(rowMask) !== top - bottom + 1) continue;
        const tile = tileOver(kind, facing, rowMask);
        at(tiles, lowestBit(at(tile.masks, 0))).push(tile);
      }
    }
  }
  // Whole pieces are likelier to be playable.
  return tiles.map((list) => list.sort((a, b) => countBits(a.skipped) - countBits(b.skipped)));
}

/** Lays a tile, or takes it up again. */
function toggle(columns: Columns, { masks }: Tile, x: number): void {
  for (let index = 0; index < masks.length; index++) {
    columns[x + index] = (columns[x + index] as number) ^ (masks[index] as number);
  }
}

function overlaps(columns: Columns, { masks }: Tile, x: number): boolean {
  if (x + masks.length > WIDTH) return true;
  for (let index = 0; index < masks.length; index++) {
    if ((columns[x + index] as number) & (masks[index] as number)) return true;
  }
  return false;
}

/** The piece that makes this tile, if it can be brought to rest there now. `picture` still has its full rows. */
function pieceFor(picture: Columns, { tile, x }: LaidTile): Piece | undefined {
  const columns = picture.slice();
  const full = clearRows(columns);
  if (tile.skipped & ~full) return undefined;
  const { left, bottom } = shapeOf(tile.kind, tile.facing);
  const row = tile.bottomRow - countBits(full & ((1 << tile.bottomRow) - 1));
  const piece = { kind: tile.kind, facing: tile.facing, x: x - left, y: row - bottom };
  const cells = cellsOf(piece);
  const columnAt = (column: number) => columns[column] as number;
  if (row > 0 && !cells.some(([column, y]) => (columnAt(column) >> (y - 1)) & 1)) return undefined;
  if (cells.every(([column, y]) => columnAt(column) >> y === 0)) return piece;
  const reachable = placements.subarray(0, listPlacements(columns, tile.kind, placements));
  const scratch = { ...piece };
  return reachable.some((each) => placeOf(unpackInto(scratch, each)) === placeOf(piece)) ? piece : undefined;
}

function findOrder(sight: Sight, picture: Columns, tiling: readonly LaidTile[]): Move[] | undefined {
  const failed = new Set<number>();
  function playOn(played: number, hand: Hand): Move[] | undefined {
    if (countBits(played) === tiling.length) return [];
    const key = played * 8 + (hand.held ?? 7);
    if (failed.has(key)) return undefined;
    for (const choice of choicesOf(sight, hand)) {
      for (const [index, laid] of tiling.entries()) {
        const piece = laid.tile.kind === choice.kind && !((played >> index) & 1) && pieceFor(picture, laid);
        if (!piece) continue;
        toggle(picture, laid.tile, laid.x);
        const rest = playOn(played | (1 << index), choice);
        toggle(picture, laid.tile, laid.x);
        if (rest) return [{ hold: choice.hold, piece, spin: 'none' }, ...rest];
      }
    }
    failed.add(key);
    return undefined;
  }
  return playOn(0, { next: 0, held: sight.held });
}

function clearTo(sight: Sight, height: number, needed: number): Move[] | undefined {
  const tiles = tilesFor(height);
  const start = columnsOf(sight.rows);
  const picture = start.slice();
  const whole = (1 << height) - 1;
  // With the hold, any one of the first pieces can be left over.
  const usable = [...(sight.held === null ? [] : [sight.held]), ...sight.pieces].slice(0, needed + 1);
  const stock = KINDS.map((kind) => usable.filter((each) => each === kind).length);
  const tiling: LaidTile[] = [];

  function tileFrom(x: number): Move[] | undefined {
    if (x === WIDTH) return findOrder(sight, start, tiling);
    const free = whole & ~(picture[x] as number);
    if (free === 0) return tileFrom(x + 1);
    for (const tile of tiles[lowestBit(free)] as Tile[]) {
      const count = stock[tile.kind] as number;
      if (count === 0 || overlaps(picture, tile, x)) continue;
      stock[tile.kind] = count - 1;
      toggle(picture, tile, x);
      tiling.push({ tile, x });
      const moves = tileFrom(x);
      if (moves) return moves;
      tiling.pop();
      toggle(picture, tile, x);
      stock[tile.kind] = count;
    }
    return undefined;
  }
  return tileFrom(0);
}

/** The fewest moves that empty the well with the pieces in sight, within six rows, or nothing if there are none. */
export function findPerfectClear(sight: Sight): Move[] | undefined {
  const blocks = sight.rows.reduce((sum, row) => sum + countBits(row), 0);
  const available = piecesLeft(sight, { next: 0, held: sight.held });
  for (let height = Math.max(1, heightOf(sight.rows)); height <= MAX_HEIGHT; height++) {
    const needed = (height * WIDTH - blocks) / 4;
    const moves = Number.isInteger(needed) && needed <= available && clearTo(sight, height, needed);
    if (moves) return moves;
  }
  return undefined;
}
