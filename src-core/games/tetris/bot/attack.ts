import { countBits } from '#core/bits.ts';
import { T } from '../pieces.ts';
import { comboAttack } from '../scoring.ts';
import { type Spin, WIDTH } from '../stack.ts';
import { type Columns, clearRows, columnHeight, holesOf, lowestBit } from './columns.ts';
import type { Style } from './style.ts';

// The choice of features follows ideas from the Cold Clear bot.

/** By spin and rows cleared. Small clears spend the stack and break the chain for next to nothing. */
const CLEAR: Record<Spin, number[]> = {
  none: [0, -170, -140, -90, 400],
  mini: [0, -120, -60],
  full: [0, 110, 480, 640],
};
const BACK_TO_BACK = 110;
const COMBO_ROW = 130;
const PERFECT = 1000;
const WASTED_T = -150;

const CHAINED = 90;
const HEIGHT = -22;
const ABOVE_HALF = -130;
const NEAR_TOP = -500;
const STEP = -22;
const STEP_SQUARED = -6;
const ROW_TRANSITIONS = -6;
const SEALED_CELL = -190;
const OVERHUNG_CELL = -60;
const COVERING_CELL = -18;
const READY_ROW = 45;
const MAX_READY_ROWS = 6;
/** By the column of the well: one with room on both sides can take spins as well as fours. */
const WELL_PLACE = [15, 0, 25, 45, 40, 40, 45, 25, 0, 15];
/** By the rows that a T spun into the slot would clear. */
const SLOT = [20, 130, 260];

const afterSpin = new Int32Array(WIDTH);
const heights = new Int32Array(WIDTH);

/**
 * Finds an open slot for a T pointing down: a notch with a roof over one side. If there is one, `afterSpin` is the
 * stack with the T in it and its rows cleared, and the result is how many; otherwise it is -1.
 */
function spinIntoSlot(columns: Columns): number {
  for (let x = 1; x < WIDTH - 1; x++) {
    const left = columns[x - 1] as number;
    const middle = columns[x] as number;
    const right = columns[x + 1] as number;
    const y = columnHeight(Math.min(left, right)) - 1;
    if (y < 0 || middle >> y !== 0 || ((Math.max(left, right) >> y) & 7) !== 0b101) continue;
    afterSpin.set(columns);
    afterSpin[x - 1] = left | (2 << y);
    afterSpin[x] = middle | (3 << y);
    afterSpin[x + 1] = right | (2 << y);
    return countBits(clearRows(afterSpin));
  }
  return -1;
}

function holeCost(columns: Columns, x: number): number {
  const column = columns[x] as number;
  const holes = holesOf(column);
  if (holes === 0) return 0;
  // A piece can be slid under an overhang from the side where two columns are no higher than it.
  const fromLeft = x > 1 ? Math.max(heights[x - 1] as number, heights[x - 2] as number) : 31;
  const fromRight = x < WIDTH - 2 ? Math.max(heights[x + 1] as number, heights[x + 2] as number) : 31;
  const overhung = countBits(holes >> Math.min(fromLeft, fromRight));
  const covering = Math.min(6, countBits(column >> lowestBit(holes)));
  return OVERHUNG_CELL * overhung + SEALED_CELL * (countBits(holes) - overhung) + COVERING_CELL * covering;
}

function shapeValue(columns: Columns): number {
  let well = 0;
  let all = 0;
  for (let x = 0; x < WIDTH; x++) {
    heights[x] = columnHeight(columns[x] as number);
    if ((heights[x] as number) <= (heights[well] as number)) well = x;
    all |= columns[x] as number;
  }
  const wall = (1 << columnHeight(all)) - 1;
  let value = ROW_TRANSITIONS * (countBits(wall ^ (columns[WIDTH - 1] as number)) - 2 * columnHeight(all));
  let ready = -1;
  let previous = -1;
  for (let x = 0; x < WIDTH; x++) {
    const column = columns[x] as number;
    value += ROW_TRANSITIONS * countBits(column ^ (x === 0 ? wall : (columns[x - 1] as number))) + holeCost(columns, x);
    if (x === well) continue;
    ready &= column;
    const height = heights[x] as number;
    const step = previous < 0 ? 0 : Math.abs(height - previous);
    value += (STEP + STEP_SQUARED * step) * step;
    previous = height;
  }
  const readyRows = Math.min(MAX_READY_ROWS, lowestBit(~(ready >> (heights[well] as number))));
  return value + READY_ROW * readyRows + (readyRows > 0 ? (WELL_PLACE[well] as number) : 0);
}

/** Builds for fours and T-spins back to back, and digs when the stack grows tall. */
export const attack: Style = {
  tucks: true,

  reward(piece, { rows, spin, combo, chain, perfect }) {
    if (perfect) return PERFECT;
    const wasted = piece.kind === T && (spin !== 'full' || rows === 0);
    const extras = (chain > 0 ? BACK_TO_BACK : 0) + (wasted ? WASTED_T : 0) + COMBO_ROW * comboAttack(combo);
    return (CLEAR[spin][rows] as number) + extras;
  },

  outlook(columns, { ceiling, pending, chained }) {
    let all = 0;
    for (let x = 0; x < WIDTH; x++) all |= columns[x] as number;
    const height = columnHeight(all) + pending;
    const danger = ABOVE_HALF * Math.max(0, height - ceiling / 2) + NEAR_TOP * Math.max(0, height - ceiling + 5);
    const slotRows = spinIntoSlot(columns);
    const shape = shapeValue(slotRows > 0 ? afterSpin : columns) + (slotRows < 0 ? 0 : (SLOT[slotRows] ?? 0));
    return HEIGHT * height + danger + shape + (chained ? CHAINED : 0);
  },
};
