import { type Cell, entering, kicksOf, LAST_KICK, type Piece, shapeOf, T } from '../pieces.ts';
import { type Spin, T_CORNERS, VISIBLE_ROWS, WIDTH } from '../stack.ts';
import { type Columns, columnHeight, holesOf, lowestBit, SEARCH_ROWS } from './columns.ts';

/** A piece's box may hang over the left wall and the floor by this much, so positions are stored shifted by it. */
const MARGIN = 2;
const LANES = 16;
const IN_SIGHT = (1 << SEARCH_ROWS) - 1;
const SPINS: readonly Spin[] = ['none', 'mini', 'full'];
const TURNS = [1, 3] as const;

/** A piece at rest, packed into one number so that the search allocates nothing for it. */
export type Placement = number;

export const MAX_PLACEMENTS = 256;

function pack(kind: number, facing: number, x: number, y: number, spin: number): Placement {
  return kind | (facing << 3) | ((x + MARGIN) << 5) | ((y + MARGIN) << 9) | (spin << 14);
}

export function placementOf({ kind, facing, x, y }: Piece, spin: Spin): Placement {
  return pack(kind, facing, x, y, SPINS.indexOf(spin));
}

export function unpackInto(piece: Piece, placement: Placement): Piece {
  piece.kind = placement & 7;
  piece.facing = (placement >> 3) & 3;
  piece.x = ((placement >> 5) & 15) - MARGIN;
  piece.y = ((placement >> 9) & 31) - MARGIN;
  return piece;
}

export function spinOfPlacement(placement: Placement): Spin {
  return SPINS[placement >> 14] as Spin;
}

/** Every place that a piece reaches by falling straight down. Returns how many it wrote to `out`. */
export function listDrops(columns: Columns, kind: number, out: Int32Array): number {
  let count = 0;
  for (let facing = 0; facing < 4; facing++) {
    const { cells, left, right, outline } = shapeOf(kind, facing);
    if (outline !== facing) break;
    for (let x = -left; x + right < WIDTH; x++) {
      let y = -MARGIN;
      for (let index = 0; index < 4; index++) {
        const cell = cells[index] as Cell;
        y = Math.max(y, columnHeight(columns[x + cell[0]] as number) - cell[1]);
      }
      if (y < VISIBLE_ROWS) out[count++] = pack(kind, facing, x, y, 0);
    }
  }
  return count;
}

// For each facing and x, a mask of heights: where the piece fits, has been, got by a turn, and by the last kick.
const free = new Int32Array(4 * LANES);
const reached = new Int32Array(4 * LANES);
const byTurn = new Int32Array(4 * LANES);
const byLastKick = new Int32Array(4 * LANES);
const unexplored = new Int32Array(4 * LANES);
const listed = new Int32Array(4 * LANES);
const agenda: number[] = [];

/** The heights of a box at `x` for which its cell is a block, wall or floor. */
function solidAt(columns: Columns, x: number, cell: Cell): number {
  const column = x + cell[0];
  if (column < 0 || column >= WIDTH) return -1;
  return (((columns[column] as number) << MARGIN) | ((1 << MARGIN) - 1)) >> cell[1];
}

function reach(lane: number, heights: number): void {
  const fresh = heights & (free[lane] as number) & ~(reached[lane] as number);
  if (fresh === 0) return;
  reached[lane] = (reached[lane] as number) | fresh;
  if (unexplored[lane] === 0) agenda.push(lane);
  unexplored[lane] = (unexplored[lane] as number) | fresh;
}

function restingHeights(lane: number): number {
  const room = free[lane] as number;
  return room & ~(room << 1);
}

function explore(kind: number, lane: number): void {
  const heights = unexplored[lane] as number;
  unexplored[lane] = 0;
  const facing = lane >> 4;
  const x = lane & (LANES - 1);
  if (x > 0) reach(lane - 1, heights);
  reach(lane + 1, heights);

  let fallen = heights;
  for (let room = free[lane] as number, step = 1; step < 32; room &= room >> step, step *= 2) {
    fallen |= room & (fallen >> step);
  }
  reach(lane, fallen & restingHeights(lane));

  for (const turn of TURNS) {
    const kicks = kicksOf(kind, facing, turn);
    let waiting = heights;
    for (let kick = 0; kick < kicks.length && waiting !== 0; kick++) {
      const offset = kicks[kick] as Cell;
      if (x + offset[0] < 0) continue;
      const target = ((facing + turn) & 3) * LANES + x + offset[0];
      const dy = offset[1];
      const arrived = (dy < 0 ? waiting >> -dy : waiting << dy) & (free[target] as number);
      waiting &= ~(dy < 0 ? arrived << -dy : arrived >> dy);
      byTurn[target] = (byTurn[target] as number) | arrived;
      if (kick === LAST_KICK) byLastKick[target] = (byLastKick[target] as number) | arrived;
      reach(target, arrived);
    }
  }
}

function hasOverhang(columns: Columns): boolean {
  for (let x = 0; x < WIDTH; x++) if (holesOf(columns[x] as number) !== 0) return true;
  return false;
}

function flood(columns: Columns, kind: number): void {
  for (let facing = 0; facing < 4; facing++) {
    const { cells } = shapeOf(kind, facing);
    for (let lane = 0; lane < WIDTH + MARGIN; lane++) {
      let solid = 0;
      for (let index = 0; index < 4; index++) solid |= solidAt(columns, lane - MARGIN, cells[index] as Cell);
      free[facing * LANES + lane] = ~solid & IN_SIGHT;
    }
  }
  reached.fill(0);
  byTurn.fill(0);
  byLastKick.fill(0);
  const start = entering(kind, VISIBLE_ROWS - 1);
  reach(start.x + MARGIN, 1 << (start.y + MARGIN));
  for (let next = 0; next < agenda.length; next++) explore(kind, agenda[next] as number);
  agenda.length = 0;
}

/** Every place that shifts, turns and soft drops to the floor reach, tucks and spins included, each with its best spin. */
export function listPlacements(columns: Columns, kind: number, out: Int32Array): number {
  if (!hasOverhang(columns)) return listDrops(columns, kind, out);
  flood(columns, kind);
  listed.fill(0);
  let count = 0;
  for (let lane = 0; lane < 4 * LANES; lane++) {
    const resting = (reached[lane] as number) & restingHeights(lane);
    if (resting === 0) continue;
    const facing = lane >> 4;
    const x = (lane & (LANES - 1)) - MARGIN;
    let spun = 0;
    let full = 0;
    if (kind === T) {
      const a = solidAt(columns, x, T_CORNERS[facing] as Cell);
      const b = solidAt(columns, x, T_CORNERS[(facing + 1) & 3] as Cell);
      const c = solidAt(columns, x, T_CORNERS[(facing + 2) & 3] as Cell);
      const d = solidAt(columns, x, T_CORNERS[(facing + 3) & 3] as Cell);
      spun = (byTurn[lane] as number) & ((a & b & (c | d)) | (c & d & (a | b)));
      full = spun & ((a & b) | (byLastKick[lane] as number));
    }
    const shape = shapeOf(kind, facing);
    const twin = shape.outline * LANES + x + shape.left;
    const fresh = resting & ~((listed[twin] as number) >> shape.bottom);
    listed[twin] = (listed[twin] as number) | (resting << shape.bottom);
    for (let left = fresh; left !== 0; left &= left - 1) {
      const bit = lowestBit(left);
      out[count++] = pack(kind, facing, x, bit - MARGIN, ((spun >> bit) & 1) + ((full >> bit) & 1));
    }
  }
  return count;
}
