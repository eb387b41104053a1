import { lines } from '#core/games/lines/game.ts';
import type { GameEntry } from '#runtime/game-module.ts';
import { t } from './text.ts';

const cursor = { repeats: true, hint: 'cursor' };

export const linesEntry: GameEntry = {
  game: lines,
  accent: '#c792ff',
  t,
  actions: [
    { id: 'left', keys: ['ArrowLeft', 'KeyA'], buttons: ['Left', 'StickLeft'], ...cursor },
    { id: 'up', keys: ['ArrowUp', 'KeyW'], buttons: ['Up', 'StickUp'], ...cursor },
    { id: 'down', keys: ['ArrowDown', 'KeyS'], buttons: ['Down', 'StickDown'], ...cursor },
    { id: 'right', keys: ['ArrowRight', 'KeyD'], buttons: ['Right', 'StickRight'], ...cursor },
    { id: 'choose', keys: ['Space', 'Enter'], buttons: ['A'] },
    { id: 'deselect', keys: ['KeyX'], buttons: ['B'], hint: 'none' },
    { id: 'hint', keys: ['KeyH'], buttons: ['Y'], hint: 'button' },
  ],
  traits: (mode) =>
    mode === 'blitz'
      ? { undo: true, quickRestart: true, opening: 'countdown', hiddenWhenPaused: true }
      : { undo: true, quickRestart: mode === 'puzzles' },
  load: async () => (await import('./module.ts')).linesModule,
};
