import { lines } from '#core/games/lines/game.ts';
import { STANDARD_SIZE } from '#core/games/lines/modes.ts';
import type { GameEntry, Traits } from '#runtime/game-module.ts';
import { LOOKS } from './model/looks.ts';
import { t } from './text.ts';

const cursor = { repeats: true, hint: 'cursor' };

function traits(mode: string): Traits {
  const all = { undo: true, unlisted: ['redo', 'rewind', 'save', 'load', 'newGame'] };
  if (mode === 'blitz') return { ...all, quickRestart: true, opening: 'countdown', hiddenWhenPaused: true };
  if (mode === 'duel') return { ...all, without: ['rewind', 'save', 'load'] };
  return mode === 'puzzles' ? { ...all, quickRestart: true, learn: true } : all;
}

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
  traits,
  firstGame: () => ({ mode: 'classic', options: { size: STANDARD_SIZE } }),
  looks: LOOKS,
  familyRound: { setUp: () => ({ mode: 'blitz', options: {} }), merit: ({ score }) => score },
  load: async () => (await import('./module.ts')).linesModule,
};
