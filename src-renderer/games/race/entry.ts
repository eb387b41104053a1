import { race } from '#core/games/race/race.ts';
import type { GameEntry } from '#runtime/game-module.ts';
import { t } from './text.ts';

export const raceEntry: GameEntry = {
  game: race,
  accent: '#ff7a59',
  t,
  actions: [
    { id: 'left', keys: ['ArrowLeft'], buttons: ['Left', 'StickLeft'], hint: 'lane' },
    { id: 'right', keys: ['ArrowRight'], buttons: ['Right', 'StickRight'], hint: 'lane' },
    { id: 'gas', keys: ['ArrowUp'], buttons: ['RT', 'A'], continuous: true },
    { id: 'brake', keys: ['ArrowDown'], buttons: ['LT', 'B'], continuous: true },
    { id: 'pause', keys: ['KeyP'], buttons: ['Y'], hint: 'button' },
    { id: 'give-up', keys: ['KeyE'], buttons: ['RS'] },
  ],
  traits: () => ({ realTime: true, opening: 'countdown', quickRestart: true, gradesAreMedals: true, ghost: true }),
  load: async () => (await import('./module.ts')).raceModule,
};
