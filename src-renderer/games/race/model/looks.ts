import type { CarId } from '#core/games/race/cars.ts';
import type { RivalId } from '#core/games/race/cup/rivals.ts';
import { isCup, type RaceState } from '#core/games/race/options.ts';
import type { Look } from '#runtime/game-module.ts';

/** Every colour is `#rrggbb`. */
export interface RaceLook extends Look {
  /** The first seat's car. */
  paint: Record<CarId, string>;
  /** The second person drives in place of the owl, and in its colour. */
  rivalPaint: Record<RivalId, string>;
  panels: 'glass' | 'bevelled';
}

const USUAL = {
  rivalPaint: { cat: '#ff7a1f', teddy: '#8a4fe0', matryoshka: '#ff5fb0', bunny: '#8fd626', owl: '#12c2a8' },
  panels: 'glass',
} as const;

export const LOOKS: readonly [RaceLook, ...RaceLook[]] = [
  { id: 'works', goals: 0, ...USUAL, paint: { swift: '#e5303a', spark: '#ffc21a', bison: '#1f8fe8' } },
  {
    id: 'desktop',
    goals: 2,
    paint: { swift: '#ff0000', spark: '#ffff00', bison: '#0000ff' },
    rivalPaint: { cat: '#800000', teddy: '#800080', matryoshka: '#ff00ff', bunny: '#00ff00', owl: '#00ffff' },
    panels: 'bevelled',
  },
  { id: 'heritage', goals: 5, ...USUAL, paint: { swift: '#0f6b40', spark: '#8fd0f5', bison: '#8c1d35' } },
  { id: 'precious', goals: 8, ...USUAL, paint: { swift: '#d9a521', spark: '#f2f4fa', bison: '#c46a38' } },
];

/** A colour for each racer. */
export function paintsOf(state: RaceState, { paint, rivalPaint }: RaceLook): string[] {
  if (!isCup(state)) return [paint[state.car]];
  return state.racers.map(({ car, rival }, index) => (index === 0 ? paint[car] : rivalPaint[rival ?? 'owl']));
}
