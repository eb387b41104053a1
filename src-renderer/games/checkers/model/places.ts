import { fileOf, rankOf, type Square } from '#core/games/checkers/board.ts';
import type { Vector } from '#graphics/camera.ts';

/** In squares from the board's centre: x towards file h, y towards rank 8, and z up from the playing surface. */
export type Spot = Vector;

/** A light square or a dark one. */
export interface Cell {
  file: number;
  rank: number;
}

/** Half the slab's width, and how far below the surface it rests. */
export const SLAB_EDGE = 4.66;
export const SLAB_BOTTOM = -0.42;
export const PIECE_RADIUS = 0.395;
export const PIECE_HEIGHT = 0.23;
/** Of a lifted piece. */
export const HELD_HEIGHT = 0.45;

export const cellOf = (square: Square): Cell => ({ file: fileOf(square), rank: rankOf(square) });
export const spotOf = ({ file, rank }: Cell, z = 0): Spot => ({ x: file - 3.5, y: rank - 3.5, z });
export const centreOf = (square: Square, z = 0): Spot => spotOf(cellOf(square), z);
