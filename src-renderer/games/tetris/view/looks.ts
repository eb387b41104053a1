import type { Look } from '#runtime/game-module.ts';

/** All that sets one look of the blocks apart from another. Lengths are hundredths of a block. */
export interface BlockLook extends Look {
  /** Hue, saturation and lightness of I, O, T, J, L, S, Z and rubble. */
  paints: readonly (readonly [number, number, number])[];
  corner: number;
  /** The width of the facets. */
  bevel: number;
  /** How far the facets' light and shade stray from the paint; 0 is flat. */
  relief: number;
  /** How much lighter a piece's face is than its paint. Rubble stays solid, so that its gaps can be seen. */
  face: number;
  /** The face curves, and a reflection lies across it. */
  glossy: boolean;
  /** Each paint has its figure, unless the player has chosen otherwise. */
  figures: boolean;
}

export const BLOCK_LOOKS: readonly [BlockLook, ...BlockLook[]] = [
  {
    ...{ id: 'gems', goals: 0, corner: 11, bevel: 16, relief: 1, face: 0, glossy: true, figures: true },
    paints: [
      [190, 88, 52],
      [46, 96, 55],
      [283, 72, 60],
      [224, 86, 60],
      [26, 96, 55],
      [136, 62, 46],
      [353, 84, 57],
      [222, 13, 38],
    ],
  },
  {
    // Its paints differ in lightness as well as in hue, so that they stay apart for colour-blind eyes.
    ...{ id: 'plain', goals: 0, corner: 6, bevel: 8, relief: 0, face: 0, glossy: false, figures: true },
    paints: [
      [195, 90, 80],
      [56, 90, 62],
      [326, 55, 68],
      [214, 95, 50],
      [38, 100, 50],
      [164, 90, 36],
      [12, 90, 46],
      [220, 6, 42],
    ],
  },
  {
    ...{ id: 'sweets', goals: 2, corner: 32, bevel: 9, relief: 0.7, face: 4, glossy: true, figures: false },
    paints: [
      [182, 70, 66],
      [50, 95, 70],
      [275, 80, 76],
      [218, 90, 72],
      [24, 100, 70],
      [125, 55, 66],
      [345, 95, 72],
      [260, 10, 48],
    ],
  },
  {
    ...{ id: 'desktop', goals: 5, corner: 0, bevel: 13, relief: 1.3, face: 0, glossy: false, figures: false },
    paints: [
      [180, 100, 42],
      [60, 100, 45],
      [300, 100, 42],
      [240, 100, 56],
      [30, 100, 46],
      [120, 100, 36],
      [0, 100, 46],
      [0, 0, 62],
    ],
  },
  {
    ...{ id: 'neon', goals: 8, corner: 20, bevel: 13, relief: 0.3, face: -32, glossy: false, figures: false },
    paints: [
      [182, 100, 58],
      [56, 100, 58],
      [292, 100, 66],
      [222, 100, 66],
      [28, 100, 58],
      [128, 100, 58],
      [348, 100, 62],
      [228, 18, 42],
    ],
  },
];
