import type { Rgb } from '#graphics/paint.ts';

export interface PieceMaterial {
  rgb: Rgb;
  ambient: number;
  gloss: number;
  /** Where the lathe cut a ring, as a share of the radius. The sides differ in pattern as well as colour. */
  grooves: readonly number[];
  /** Across the side, from left to right. */
  side: readonly [string, string, string, string];
  /** The small flat piece of the panels. */
  disc: { face: string; edge: string; ring: string };
}

/** All the colours and materials of a board and its pieces. */
export interface Look {
  light: Rgb;
  dark: Rgb;
  frame: Rgb;
  /** How strongly the wood's figure shows on each of those three. */
  grain: { light: number; dark: number; frame: number };
  /** The line round the squares, the strip beside it, and the frame's lit edge. */
  seam: number;
  inlay: number;
  edge: number;
  /** The files and ranks on the frame, and the numbers on the squares. */
  letters: string;
  numbers: string;
  /** White's and Black's. */
  pieces: readonly [PieceMaterial, PieceMaterial];
  /** A king's sphere, from its brightest to its darkest. */
  crown: readonly [string, string, string, string];
}

/** Maple and walnut in a mahogany frame, with boxwood and ebony pieces. */
export const WOOD: Look = {
  light: [226, 190, 138],
  dark: [122, 74, 43],
  frame: [84, 38, 24],
  grain: { light: 0.75, dark: 1.5, frame: 1.5 },
  seam: 0x1e0c05,
  inlay: 0xd9ac5f,
  edge: 0xe0a070,
  letters: '#ecc987',
  numbers: 'rgb(250 222 170 / 0.85)',
  pieces: [
    {
      rgb: [255, 238, 205],
      ambient: 0.56,
      gloss: 0.28,
      grooves: [0.72, 0.4],
      side: ['#b39a70', '#fbeccb', '#d2b88b', '#8a7048'],
      disc: { face: '#fff6e0', edge: '#d9c091', ring: '#a88d5e' },
    },
    {
      rgb: [62, 46, 48],
      ambient: 0.3,
      gloss: 0.5,
      grooves: [0.74, 0.56, 0.38, 0.2],
      side: ['#1b1214', '#66524f', '#251a1c', '#0c0708'],
      disc: { face: '#6a5856', edge: '#221819', ring: '#0d0809' },
    },
  ],
  crown: ['#ffeaa6', '#f2bd45', '#a8650f', '#4d2804'],
};

/** The look that every board and panel wears. A scene bakes afresh when it changes. */
export function currentLook(): Look {
  return WOOD;
}
