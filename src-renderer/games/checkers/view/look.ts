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
  id: string;
  /** How many of the game's goals unlock it. */
  goals: number;
  light: Rgb;
  dark: Rgb;
  frame: Rgb;
  /** How strongly the figure of wood or stone shows on each of those three. */
  grain: { light: number; dark: number; frame: number };
  /** The figure's dark and pale lines, each like `58 22 4`. */
  fibres: readonly [dark: string, pale: string];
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
const WOOD: Look = {
  id: 'wood',
  goals: 0,
  light: [226, 190, 138],
  dark: [122, 74, 43],
  frame: [84, 38, 24],
  grain: { light: 0.75, dark: 1.5, frame: 1.5 },
  fibres: ['58 22 4', '255 226 180'],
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

const PLAIN = { light: 0, dark: 0, frame: 0 };

const PORCELAIN: PieceMaterial = {
  rgb: [255, 255, 255],
  ambient: 0.7,
  gloss: 0.3,
  grooves: [0.7],
  side: ['#a4a9b3', '#ffffff', '#cdd1d9', '#7d838f'],
  disc: { face: '#ffffff', edge: '#d3d7df', ring: '#8d93a0' },
};

const JET: PieceMaterial = {
  rgb: [26, 28, 36],
  ambient: 0.35,
  gloss: 0.7,
  grooves: [0.72, 0.46, 0.2],
  side: ['#08090c', '#4a4f5e', '#12141a', '#030304'],
  disc: { face: '#565b6b', edge: '#111319', ring: '#030304' },
};

/** No grain, and squares of a middle tone on which both sides stand out. */
const CLEAR: Look = {
  ...WOOD,
  id: 'clear',
  light: [226, 231, 238],
  dark: [92, 128, 170],
  frame: [30, 38, 56],
  grain: PLAIN,
  seam: 0x0b0f18,
  inlay: 0xdfe6f0,
  edge: 0x8fa2c4,
  letters: '#ffffff',
  numbers: '#ffffff',
  pieces: [PORCELAIN, JET],
};

/** Green and buff, in an oak frame. */
const TOURNAMENT: Look = {
  ...WOOD,
  id: 'tournament',
  goals: 2,
  light: [230, 217, 176],
  dark: [62, 122, 82],
  frame: [158, 112, 62],
  grain: { light: 0.15, dark: 0.2, frame: 1.7 },
  inlay: 0x2c4a33,
  edge: 0xffe2b0,
  letters: '#fff4d6',
  pieces: [
    WOOD.pieces[0],
    {
      rgb: [118, 22, 26],
      ambient: 0.42,
      gloss: 0.55,
      grooves: [0.74, 0.56, 0.38, 0.2],
      side: ['#33080a', '#96303a', '#4d0d11', '#1f0405'],
      disc: { face: '#a3333b', edge: '#4a0c10', ring: '#220506' },
    },
  ],
};

/** The grey and teal of the desktop that the original game ran on. */
const DESKTOP: Look = {
  id: 'desktop',
  goals: 5,
  light: [222, 222, 222],
  dark: [0, 128, 128],
  frame: [186, 186, 186],
  grain: PLAIN,
  fibres: WOOD.fibres,
  seam: 0x000000,
  inlay: 0x808080,
  edge: 0xffffff,
  letters: '#000080',
  numbers: '#ffffff',
  pieces: [
    { ...PORCELAIN, gloss: 0.1, grooves: [] },
    { ...JET, rgb: [10, 10, 96], gloss: 0.3, grooves: [0.6], side: ['#03032a', '#2c2c9c', '#080850', '#020218'] },
  ],
  crown: ['#ffffb0', '#ffff00', '#a0a000', '#404000'],
};

/** White marble and red jasper in a black frame, with gold. */
const MARBLE: Look = {
  ...WOOD,
  id: 'marble',
  goals: 8,
  light: [228, 224, 218],
  dark: [140, 66, 62],
  frame: [30, 30, 36],
  grain: { light: 1.3, dark: 2, frame: 1.2 },
  fibres: ['44 40 56', '255 250 245'],
  seam: 0x08080a,
  inlay: 0xf0c460,
  edge: 0xf0c460,
  letters: '#f0c460',
  pieces: [
    { ...PORCELAIN, rgb: [244, 250, 240], ambient: 0.6, gloss: 0.5, grooves: [0.78, 0.62] },
    { ...JET, gloss: 0.9, grooves: [0.78, 0.62, 0.25] },
  ],
};

export const LOOKS = [WOOD, CLEAR, TOURNAMENT, DESKTOP, MARBLE] as const;
