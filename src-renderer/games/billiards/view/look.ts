import { at } from '#core/at.ts';
import type { State } from '#core/games/billiards/state.ts';
import { clamp, lerp } from '#graphics/easing.ts';
import { rgbOf } from '#graphics/paint.ts';

/** Every colour of the table and the cue, as #rrggbb. */
export interface Look {
  /** Under the lamp, half way out, and in the corners. */
  cloth: { lit: string; middle: string; dim: string };
  wood: { light: string; dark: string };
  /** The fittings at the pockets, and the cue's rings. */
  metal: { glint: string; light: string; middle: string; dark: string };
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

const GREEN: Look = {
  cloth: { lit: '#2aa367', middle: '#15804e', dim: '#084a2e' },
  wood: { light: '#8a3d1c', dark: '#4a1a0c' },
  metal: { glint: '#fbe7ae', light: '#d2aa5a', middle: '#c0923f', dark: '#68481a' },
  leather: '#4a2c1a',
  cue: {
    tip: '#4d9be0',
    shaft: ['#f6e2b6', '#e0b877'],
    butt: '#5c1c12',
    inlays: ['#f3dfb2', '#168a72', '#140c0a'],
    wrap: '#17171c',
  },
};

const BLUE: Look = {
  ...GREEN,
  cloth: { lit: '#2f9fd0', middle: '#1877ad', dim: '#0b436c' },
  wood: { light: '#6d3a22', dark: '#33170d' },
};

const PYRAMID: Look = {
  ...GREEN,
  cloth: { lit: '#4a9d48', middle: '#2c7a35', dim: '#124520' },
  wood: { light: '#94592a', dark: '#4d2810' },
};

export function lookOf({ table, mode }: State): Look {
  if (table === 'pyramid') return PYRAMID;
  return mode === 'eight-ball' || mode === 'nine-ball' ? BLUE : GREEN;
}

/** `share` of the way from one #rrggbb to another. */
export function blend(from: string, to: string, share: number): string {
  const [start, end] = [rgbOf(from), rgbOf(to)];
  const channels = start.map((channel, index) => Math.round(lerp(channel, at(end, index), clamp(share))));
  return `#${channels.map((channel) => channel.toString(16).padStart(2, '0')).join('')}`;
}
