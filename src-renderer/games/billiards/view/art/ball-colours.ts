import { at } from '#core/at.ts';
import type { TableId } from '#core/games/billiards/physics/table.ts';
import { CUE_BALL } from '#core/games/billiards/state.ts';
import type { Rgb } from '#graphics/paint.ts';

export const IVORY: Rgb = [252, 247, 232];
const CHERRY: Rgb = [158, 22, 38];
const DOT_RED: Rgb = [214, 40, 40];
const POOL: readonly Rgb[] = [
  [255, 196, 18],
  [24, 72, 208],
  [226, 34, 30],
  [112, 44, 168],
  [255, 116, 16],
  [8, 128, 66],
  [136, 30, 34],
  [22, 22, 26],
];

/** A ball's markings: `colour` is all over, or in a band; `dots` are six spots that show a cue ball's spin. */
export interface Livery {
  colour: Rgb;
  striped: boolean;
  dots: Rgb | null;
}

export function liveryOf(number: number, table: TableId): Livery {
  if (number === CUE_BALL) {
    return table === 'pool'
      ? { colour: IVORY, striped: false, dots: DOT_RED }
      : { colour: CHERRY, striped: false, dots: IVORY };
  }
  return { colour: table === 'pool' ? at(POOL, (number - 1) % 8) : IVORY, striped: number > 8, dots: null };
}
