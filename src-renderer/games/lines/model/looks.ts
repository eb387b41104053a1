import type { Look } from '#runtime/game-module.ts';

/** A wooden frame round tiles with hollows. */
export interface WoodenTray {
  kind: 'wooden';
  /** Its top, right, bottom and left lengths. */
  woods: readonly string[];
  tile: readonly [hue: number, saturation: number, lightness: number];
}

/** A flat frame round raised, flat tiles. */
export interface FlatTray {
  kind: 'flat';
  frame: string;
  gaps: string;
  tile: string;
  /** The edges that face the lamp, and those that do not. */
  lit: string;
  unlit: string;
  /** As shares of a cell. */
  bevel: number;
  corner: number;
}

export interface LinesLook extends Look {
  tray: WoodenTray | FlatTray;
  /** A pale tray needs dark marks. */
  pale: boolean;
  balls: 'glass' | 'glossy';
  /** The player's own setting overrides it. */
  figures: boolean;
  coordinates: boolean;
  largeDigits: boolean;
}

const GLASS = { pale: false, balls: 'glass', figures: true, coordinates: true, largeDigits: false } as const;
const PLAIN = { pale: true, balls: 'glossy', figures: false, coordinates: false, largeDigits: true } as const;

export const LOOKS: readonly [LinesLook, ...LinesLook[]] = [
  {
    id: 'walnut',
    goals: 0,
    ...GLASS,
    tray: { kind: 'wooden', woods: ['#70452a', '#5a3620', '#54311d', '#684026'], tile: [224, 19, 33] },
  },
  {
    id: 'plain',
    goals: 0,
    ...PLAIN,
    tray: {
      kind: 'flat',
      frame: '#e9e3d6',
      gaps: '#989183',
      tile: '#cdc9c0',
      lit: '#f7f4ec',
      unlit: '#b0aa9d',
      bevel: 0.03,
      corner: 0.08,
    },
  },
  {
    id: 'desktop',
    goals: 2,
    ...PLAIN,
    tray: {
      kind: 'flat',
      frame: '#008080',
      gaps: '#202020',
      tile: '#c0c0c0',
      lit: '#ffffff',
      unlit: '#808080',
      bevel: 0.05,
      corner: 0,
    },
  },
  {
    id: 'maple',
    goals: 5,
    ...GLASS,
    tray: { kind: 'wooden', woods: ['#b9854c', '#a3713c', '#996836', '#b07d46'], tile: [168, 26, 24] },
  },
  {
    id: 'neon',
    goals: 8,
    ...GLASS,
    coordinates: false,
    tray: {
      kind: 'flat',
      frame: '#1b1140',
      gaps: '#05030f',
      tile: '#120d2b',
      lit: '#2fb9e0',
      unlit: '#b03cc8',
      bevel: 0.018,
      corner: 0.14,
    },
  },
];
