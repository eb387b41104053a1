/** `x` is a share of the picture's width. Every other place and size is a share of its height. Colours are `#rrggbb`. */
export interface Layers {
  stars: { count: number; to: number };
  glow: { x: number; y: number; radius: number; colour: string; alpha: number; stretch?: number };
  orb: { x: number; y: number; radius: number; lit: string; dark: string; surface?: 'craters' | 'ringed' };
  /** Shafts of light that fan out from a point. */
  rays: { x: number; y: number; colour: string; towards: number; spread: number };
  aurora: { y: number; height: number; foot: string; top: string };
  /** Soft clouds along a line across the whole picture. */
  haze: { from: number; to: number; width: number; colours: string[] };
  galaxy: { x: number; y: number; radius: number; core: string; arms: string[] };
  motes: { count: number; from: number; to: number; size: number; colour: string };
  /** Land that fills the picture from about `y` down. `rim` lights its outline, or its windows. */
  land: { shape: LandShape; y: number; height: number; top: string; bottom: string; rim?: string };
  volcano: { x: number; y: number; rock: string; lava: string };
  /** Mirrors all that is above it. */
  water: { y: number; colour: string };
}

export type LandShape = 'peaks' | 'dunes' | 'pines' | 'towers' | 'clouds' | 'weed';

export type Layer = { [Kind in keyof Layers]: { kind: Kind } & Layers[Kind] }[keyof Layers];

export interface Landscape {
  /** The colour of the well's walls, sparks and figures. */
  light: string;
  /** The colour at the foot of the well's glass. */
  shade: string;
  /** From the top. */
  sky: string[];
  /** From back to front. */
  layers: Layer[];
}
