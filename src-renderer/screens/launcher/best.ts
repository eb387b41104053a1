import type { Best } from '#core/host-api.ts';
import { findMode, variantOf } from '#core/run/game.ts';
import type { GameEntry } from '#runtime/game-module.ts';

/** The best for the mode and variant that Start would play; else for its default variant, any variant, or any mode. */
export function bestToShow(
  { game, traits }: GameEntry,
  usual: { mode: string; options: unknown },
  all: Best[],
): Best | undefined {
  function closeness({ mode: modeId, variant }: Best): number {
    const mode = findMode(game, modeId);
    if (!mode) return 0;
    const isUsual = modeId === usual.mode;
    if (isUsual && variant === variantOf(mode, usual.options)) return 4;
    return 2 * Number(isUsual) + Number(variant === variantOf(mode, mode.defaults));
  }
  const bests = all.filter((best) => {
    const mode = best.game === game.id ? findMode(game, best.mode) : undefined;
    // Release 0.1.0 kept a score of 0 as a best, and a lesson's points are no record.
    return mode && best.score && !traits(mode.id, mode.defaults).learn;
  });
  return bests.sort((a, b) => closeness(b) - closeness(a))[0];
}
