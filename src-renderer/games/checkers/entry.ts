import { checkers } from '#core/games/checkers/game.ts';
import type { GameEntry } from '#runtime/game-module.ts';
import { t } from './text.ts';

export const checkersEntry: GameEntry = {
  game: checkers,
  accent: '#f0b35c',
  t,
  actions: [
    { id: 'up', keys: ['KeyW', 'ArrowUp'], buttons: ['Up', 'StickUp'], repeats: true, hint: 'cursor' },
    { id: 'left', keys: ['KeyA', 'ArrowLeft'], buttons: ['Left', 'StickLeft'], repeats: true, hint: 'cursor' },
    { id: 'down', keys: ['KeyS', 'ArrowDown'], buttons: ['Down', 'StickDown'], repeats: true, hint: 'cursor' },
    { id: 'right', keys: ['KeyD', 'ArrowRight'], buttons: ['Right', 'StickRight'], repeats: true, hint: 'cursor' },
    { id: 'select', keys: ['Space', 'Enter'], buttons: ['A'] },
    { id: 'cancel', keys: ['KeyX'], buttons: ['B'], hint: 'none' },
    { id: 'hint', keys: ['KeyH'], buttons: ['Y'] },
    { id: 'offerDraw', keys: ['KeyJ'], buttons: [], hint: 'none' },
    { id: 'resign', keys: ['KeyK'], buttons: [], hint: 'none' },
    { id: 'panel', keys: ['Tab'], buttons: ['X'], hint: 'none' },
    { id: 'stepBack', keys: ['Comma'], buttons: ['LB'], repeats: true, hint: 'none' },
    { id: 'stepOn', keys: ['Period'], buttons: ['RB'], repeats: true, hint: 'none' },
    { id: 'turnLeft', keys: ['KeyQ'], buttons: ['RightStickLeft'], hint: 'turn' },
    { id: 'turnRight', keys: ['KeyE'], buttons: ['RightStickRight'], hint: 'turn' },
    { id: 'tiltUp', keys: ['PageUp'], buttons: ['RightStickDown'], hint: 'none' },
    { id: 'tiltDown', keys: ['PageDown'], buttons: ['RightStickUp'], hint: 'none' },
    { id: 'zoomOut', keys: ['Minus', 'NumpadSubtract'], buttons: ['LT'], repeats: true, hint: 'none' },
    { id: 'zoomIn', keys: ['Equal', 'NumpadAdd'], buttons: ['RT'], repeats: true, hint: 'none' },
    { id: 'flip', keys: ['KeyF'], buttons: [], hint: 'none' },
    { id: 'overhead', keys: ['KeyT'], buttons: [], hint: 'none' },
    { id: 'resetView', keys: ['KeyV'], buttons: [], hint: 'none' },
  ],
  traits: () => ({ undo: true }),
  load: async () => (await import('./module.ts')).checkersModule,
};
