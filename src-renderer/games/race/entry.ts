import { race } from '#core/games/race/race.ts';
import { modeOf } from '#core/run/game.ts';
import type { GameEntry, Traits } from '#runtime/game-module.ts';
import { actions, hasRivals, isForTwo } from './input/actions.ts';
import { LOOKS } from './model/looks.ts';
import { t } from './text.ts';

/** A race against rivals has starting lights of its own. */
function traits(mode: string, options: unknown): Traits {
  const all = { realTime: true, gradesAreMedals: true, unlisted: ['give-up', 'pause'] };
  if (hasRivals(options)) return { ...all, quickRestart: mode === 'single' && !isForTwo(options) };
  return { ...all, opening: 'countdown', quickRestart: true, ghost: true };
}

const easiestCup = () => ({ mode: 'cup', options: modeOf(race, 'cup').defaults });

export const raceEntry: GameEntry = {
  game: race,
  accent: '#ff7a59',
  t,
  actions,
  traits,
  firstGame: easiestCup,
  looks: LOOKS,
  familyRound: { setUp: easiestCup, merit: ({ score }) => score },
  load: async () => (await import('./module.ts')).raceModule,
};
