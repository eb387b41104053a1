import { at } from '#core/at.ts';
import { clamp, lerp } from '#graphics/easing.ts';
import { rgbOf } from '#graphics/paint.ts';

/** Every colour of the table and the cue, as #rrggbb. */
export interface Look {
  /** Under the lamp, half way out, and in the corners. */
  cloth: { lit: string; middle: string; dim: string };
  wood: { light: string; dark: string };
  /** The fittings at the pockets, and the cue's rings. */
  metal: { glint: string; light: string; middle: string; dark: string; lettering: string };
  /** Lines the pockets. */
  leather: string;
  cue: {
    tip: string;
    /** At the tip and at the joint. */
    shaft: readonly [string, string];
    butt: string;
    /** The points let into the butt, from the longest. */
    inlays: readonly [string, string, string];
    wrap: string;
  };
}

interface Choice {
  id: string;
  goals: number;
  look?: Look;
}

export const GREEN: Look = {
  cloth: { lit: '#2aa367', middle: '#15804e', dim: '#084a2e' },
  wood: { light: '#8a3d1c', dark: '#4a1a0c' },
  metal: { glint: '#fbe7ae', light: '#d2aa5a', middle: '#c0923f', dark: '#68481a', lettering: '#3a2208' },
  leather: '#4a2c1a',
  cue: {
    tip: '#4d9be0',
    shaft: ['#f6e2b6', '#e0b877'],
    butt: '#5c1c12',
    inlays: ['#f3dfb2', '#168a72', '#140c0a'],
    wrap: '#17171c',
  },
};

export const BLUE: Look = {
  ...GREEN,
  cloth: { lit: '#2f9fd0', middle: '#1877ad', dim: '#0b436c' },
  wood: { light: '#6d3a22', dark: '#33170d' },
};

export const PYRAMID: Look = {
  ...GREEN,
  cloth: { lit: '#4a9d48', middle: '#2c7a35', dim: '#124520' },
  wood: { light: '#94592a', dark: '#4d2810' },
};

const CLARET: Look = {
  ...GREEN,
  cloth: { lit: '#a83a55', middle: '#86243f', dim: '#4a1023' },
  wood: { light: '#c08a4c', dark: '#744520' },
  cue: { ...GREEN.cue, butt: '#1b1412', inlays: ['#f3dfb2', '#a83a55', '#c08a4c'], wrap: '#6a1a30' },
};

/** After a Windows program of the nineties. */
const DESKTOP: Look = {
  cloth: { lit: '#008a00', middle: '#008000', dim: '#005c00' },
  wood: { light: '#b4b4b4', dark: '#808080' },
  metal: { glint: '#1084d0', light: '#0a58b0', middle: '#000080', dark: '#000060', lettering: '#ffffff' },
  leather: '#404040',
  cue: {
    tip: '#0000ff',
    shaft: ['#ffff80', '#e0e000'],
    butt: '#800000',
    inlays: ['#ffffff', '#008080', '#000000'],
    wrap: '#000080',
  },
};

const MIDNIGHT: Look = {
  cloth: { lit: '#76869c', middle: '#56657c', dim: '#2a3446' },
  wood: { light: '#30303a', dark: '#121218' },
  metal: { glint: '#ffffff', light: '#ccd3de', middle: '#98a2b2', dark: '#48505e', lettering: '#22222a' },
  leather: '#22222a',
  cue: {
    tip: '#4fd69c',
    shaft: ['#3c3e46', '#24252b'],
    butt: '#e8e6df',
    inlays: ['#98a2b2', '#4fd69c', '#121218'],
    wrap: '#121218',
  },
};

/** The first has a cloth for each kind of game. */
export const LOOKS: readonly [Choice, ...Choice[]] = [
  { id: 'club', goals: 0 },
  { id: 'claret', goals: 2, look: CLARET },
  { id: 'desktop', goals: 5, look: DESKTOP },
  { id: 'midnight', goals: 8, look: MIDNIGHT },
];

/** `share` of the way from one #rrggbb to another. */
export function blend(from: string, to: string, share: number): string {
  const [start, end] = [rgbOf(from), rgbOf(to)];
  const channels = start.map((channel, index) => Math.round(lerp(channel, at(end, index), clamp(share))));
  return `#${channels.map((channel) => channel.toString(16).padStart(2, '0')).join('')}`;
}
