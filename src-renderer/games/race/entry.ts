import { race } from '#core/games/race/race.ts';
import type { GameEntry, Traits } from '#runtime/game-module.ts';
import { actions, hasRivals, isForTwo } from './input/actions.ts';
import { t } from './text.ts';

/** A race against rivals has starting lights of its own. */
function traits(mode: string, options: unknown): Traits {
  const all = { realTime: true, gradesAreMedals: true, unlisted: ['give-up'] };
  if (hasRivals(options)) return { ...all, quickRestart: mode === 'single' && !isForTwo(options) };
  return { ...all, opening: 'countdown', quickRestart: true, ghost: true };
}

export const raceEntry: GameEntry = {
  game: race,
  accent: '#ff7a59',
  t,
  actions,
  traits,
  load: async () => (await import('./module.ts')).raceModule,
};
