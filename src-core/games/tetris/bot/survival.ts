import { countBits } from '#core/bits.ts';
import { shapeOf } from '../pieces.ts';
import { WIDTH } from '../stack.ts';
import { columnHeight, holesOf, lowestBit } from './columns.ts';
import type { Style } from './style.ts';

// The features of Dellacherie and of Thiery and Scherrer, with the DT-10 weights of Gabillon, Ghavamzadeh and Scherrer.
const LANDING_HEIGHT = -2.18;
const ERODED_CELLS = 2.42;
const ROW_TRANSITIONS = -2.17;
const COLUMN_TRANSITIONS = -3.31;
const HOLES = 0.95;
const WELL_DEPTHS = -2.22;
const HOLE_DEPTH = -0.81;
const ROWS_WITH_HOLES = -9.65;
const DIFFERENT_STEPS = 1.27;

/** Keeps the stack low and whole, and takes any row that it can. */
export const survival: Style = {
  tucks: false,

  reward(piece, clear, fullRows) {
    const { cells, bottom, top } = shapeOf(piece.kind, piece.facing);
    let eroded = 0;
    if (fullRows !== 0) for (const cell of cells) eroded += (fullRows >> (piece.y + cell[1])) & 1;
    return LANDING_HEIGHT * (piece.y + (bottom + top) / 2) + ERODED_CELLS * eroded * clear.rows;
  },

  outlook(columns, { ceiling }) {
    const wall = (1 << ceiling) - 1;
    let value = ROW_TRANSITIONS * countBits(wall ^ (columns[WIDTH - 1] as number));
    let holeRows = 0;
    let steps = 0;
    let left = wall;
    for (let x = 0; x < WIDTH; x++) {
      const column = columns[x] as number;
      const right = x === WIDTH - 1 ? wall : (columns[x + 1] as number);
      value += ROW_TRANSITIONS * countBits(left ^ column);
      const holes = holesOf(column);
      if (holes !== 0) {
        holeRows |= holes;
        value += HOLES * countBits(holes) + COLUMN_TRANSITIONS * 2 * countBits(holes & (column >> 1));
        value += HOLE_DEPTH * countBits(column >> lowestBit(holes));
      }
      // Each cell of a well counts once for itself and once for every empty cell straight below it.
      for (let well = left & right & ~column; well !== 0; well = (well >> 1) & ~column) {
        value += WELL_DEPTHS * countBits(well);
      }
      const step = columnHeight(column) - columnHeight(left);
      if (x > 0 && Math.abs(step) <= 2) steps |= 1 << (step + 2);
      left = column;
    }
    return value + ROWS_WITH_HOLES * countBits(holeRows) + DIFFERENT_STEPS * countBits(steps);
  },
};
