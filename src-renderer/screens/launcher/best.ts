import type { Best } from '#core/host-api.ts';
import { findMode, type Game, variantOf } from '#core/run/game.ts';

/** The best for the mode and variant that Start would play; else for its default variant, any variant, or any mode. */
export function bestToShow(game: Game, usual: { mode: string; options: unknown }, all: Best[]): Best | undefined {
  function closeness({ mode: modeId, variant }: Best): number {
    const mode = findMode(game, modeId);
    if (!mode) return 0;
    const isUsual = modeId === usual.mode;
    if (isUsual && variant === variantOf(mode, usual.options)) return 4;
    return 2 * Number(isUsual) + Number(variant === variantOf(mode, mode.defaults));
  }
  // Release 0.1.0 kept a score of 0 as a best.
  const bests = all.filter((best) => best.game === game.id && best.score && findMode(game, best.mode));
  return bests.sort((a, b) => closeness(b) - closeness(a))[0];
}
