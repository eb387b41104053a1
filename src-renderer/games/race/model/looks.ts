import type { CarId } from '#core/games/race/cars.ts';
import type { RivalId } from '#core/games/race/cup/rivals.ts';
import { isCup, type RaceState } from '#core/games/race/race.ts';

/** Every colour is `#rrggbb`. */
export interface Look {
  /** The first seat's car. */
  paint: Record<CarId, string>;
  secondPaint: string;
  rivalPaint: Record<RivalId, string>;
}

export const LOOKS = {
  works: {
    paint: { swift: '#e5303a', spark: '#ffc21a', bison: '#1f8fe8' },
    // The second person drives in place of the owl.
    secondPaint: '#12c2a8',
    rivalPaint: { fox: '#ff7a1f', bear: '#8a4fe0', magpie: '#ff5fb0', hare: '#8fd626', owl: '#12c2a8' },
  },
} satisfies Record<string, Look>;

export const LOOK: Look = LOOKS.works;

/** A colour for each racer. */
export function paintsOf(state: RaceState, look: Look = LOOK): string[] {
  if (!isCup(state)) return [look.paint[state.car]];
  return state.racers.map(({ car, rival }, index) => {
    if (rival) return look.rivalPaint[rival];
    return index === 0 ? look.paint[car] : look.secondPaint;
  });
}
