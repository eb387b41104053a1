import { computed } from '@preact/signals';
import { at } from '#core/at.ts';
import { settings } from '#runtime/settings.ts';

/** All that sets one look of the blocks apart from another. Lengths are hundredths of a block. */
export interface BlockLook {
  /** Hue, saturation and lightness of I, O, T, J, L, S, Z and rubble. */
  paints: readonly (readonly [number, number, number])[];
  corner: number;
  /** The width of the facets. */
  bevel: number;
  /** How far light and shade stray from the paint; 0 is flat. */
  relief: number;
  /** A reflection lies across the face. */
  glossy: boolean;
  /** Each paint has its figure, unless the player has chosen otherwise. */
  figures: boolean;
}

const GEMS: BlockLook = {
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
  corner: 11,
  bevel: 16,
  relief: 1,
  glossy: true,
  figures: true,
};

/** A new object whenever the blocks must be baked afresh. */
export const blockLook = computed((): BlockLook => ({ ...GEMS, figures: settings.figures.value ?? GEMS.figures }));

export function colourOf({ paints }: BlockLook, paint: number, lighter = 0, alpha = 1): string {
  const [hue, saturation, lightness] = at(paints, paint);
  return `hsl(${hue} ${saturation}% ${lightness + lighter}% / ${alpha})`;
}
