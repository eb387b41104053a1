import { billiards } from '#core/games/billiards/game.ts';
import { hasSpin } from '#core/games/billiards/state.ts';
import { MAX_TICKS } from '#core/run/recording.ts';
import type { Action } from '#input/actions.ts';
import type { GameEntry } from '#runtime/game-module.ts';
import { t } from './text.ts';
import { LOOKS } from './view/look.ts';

const only = (wanted: string) => (mode: string) => mode === wanted;
const alone: Action['when'] = (_mode, _options, withFriend) => !withFriend;
const hasBallInHand = (mode: string) => !['original', 'pro', 'challenges'].includes(mode);

// On a pad the left stick aims too, and the right trigger sets the power. Practice takes every button, so there the
// pad shoots again by undoing, which also brings back the cue.
const actions: Action[] = [
  { id: 'aimLeft', keys: ['ArrowLeft'], buttons: ['Left'], hint: 'aim', continuous: true },
  { id: 'aimRight', keys: ['ArrowRight'], buttons: ['Right'], hint: 'aim', continuous: true },
  { id: 'fine', keys: ['ShiftLeft', 'ShiftRight'], buttons: [], hint: 'none', continuous: true },
  { id: 'harder', keys: ['ArrowUp'], buttons: ['Up'], hint: 'power', continuous: true },
  { id: 'softer', keys: ['ArrowDown'], buttons: ['Down'], hint: 'power', continuous: true },
  { id: 'spinUp', keys: ['KeyW'], buttons: ['RightStickUp'], hint: 'spin', continuous: true, when: hasSpin },
  { id: 'spinLeft', keys: ['KeyA'], buttons: ['RightStickLeft'], hint: 'spin', continuous: true, when: hasSpin },
  { id: 'spinDown', keys: ['KeyS'], buttons: ['RightStickDown'], hint: 'spin', continuous: true, when: hasSpin },
  { id: 'spinRight', keys: ['KeyD'], buttons: ['RightStickRight'], hint: 'spin', continuous: true, when: hasSpin },
  { id: 'raise', keys: ['KeyQ'], buttons: ['StickUp'], hint: 'none', repeats: true, when: hasSpin },
  { id: 'shoot', keys: ['Space'], buttons: ['A'] },
  { id: 'cancel', keys: ['KeyX'], buttons: ['B'], hint: 'none' },
  { id: 'nextBall', keys: ['KeyE'], buttons: ['LB'], hint: 'none', repeats: true },
  { id: 'fast', keys: ['KeyF'], buttons: ['RT'], hint: 'none', continuous: true, when: alone },
  { id: 'move', keys: ['KeyM'], buttons: ['X'], hint: 'none', when: hasBallInHand },
  { id: 'call', keys: ['KeyP'], buttons: ['Back'], hint: 'none', when: only('eight-ball') },
  { id: 'pushOut', keys: ['KeyP'], buttons: ['Back'], hint: 'none', when: only('nine-ball') },
  { id: 'again', keys: ['KeyP'], buttons: [], hint: 'none', when: only('practice') },
  { id: 'sight', keys: ['KeyC'], buttons: ['RS'], hint: 'none', when: hasSpin },
  { id: 'zoom', keys: ['KeyZ'], buttons: ['StickDown'], hint: 'none' },
  { id: 'guide', keys: ['KeyG'], buttons: ['RB'], hint: 'none' },
  { id: 'coach', keys: ['KeyH'], buttons: ['Y'], hint: 'none' },
  { id: 'watch', keys: ['KeyV'], buttons: ['LT'], hint: 'none' },
];

export const billiardsEntry: GameEntry = {
  game: billiards,
  accent: '#4fd69c',
  t,
  actions,
  traits: (mode) => ({
    undo: mode === 'practice',
    quickRestart: mode === 'challenges',
    learn: mode === 'practice' || mode === 'challenges',
  }),
  firstGame: () => ({ mode: 'eight-ball', options: { opponent: 1, breaker: 0, handicap: 0 } }),
  looks: LOOKS,
  familyRound: {
    setUp: () => ({ mode: 'challenges', options: { challenge: 'three-ball-run' } }),
    // Not the score, which counts a player's earlier tries.
    merit: ({ grade, ticks }) => (grade ? grade * MAX_TICKS - ticks + 1 : 0),
  },
  load: async () => (await import('./module.ts')).billiardsModule,
};
