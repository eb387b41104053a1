import { computed } from '@preact/signals';
import { at } from '#core/at.ts';
import { lookOf } from '#runtime/looks.ts';
import { settings } from '#runtime/settings.ts';
import { BLOCK_LOOKS, type BlockLook } from './looks.ts';

/** A new object whenever the blocks must be baked afresh. */
export const blockLook = computed((): BlockLook => {
  const look = lookOf('tetris', BLOCK_LOOKS);
  return { ...look, figures: settings.figures.value ?? look.figures };
});

export function colourOf({ paints }: BlockLook, paint: number, lighter = 0, alpha = 1): string {
  const [hue, saturation, lightness] = at(paints, paint);
  return `hsl(${hue} ${saturation}% ${lightness + lighter}% / ${alpha})`;
}
