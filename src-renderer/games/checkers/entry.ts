import { checkers } from '#core/games/checkers/game.ts';
import { againstComputer } from '#core/games/checkers/options.ts';
import { findRuleSet, RULE_SETS } from '#core/games/checkers/rule-sets.ts';
import { MAX_TICKS } from '#core/run/recording.ts';
import type { GameEntry } from '#runtime/game-module.ts';
import { t, usualRules } from './text.ts';
import { LOOKS } from './view/look.ts';

/** The other modes are lessons and puzzles, whose one card has their few keys. */
const isGame = (mode: string) => findRuleSet(mode) !== undefined;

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
    { id: 'hint', keys: ['KeyH'], buttons: ['Y'], hint: 'none' },
    { id: 'offerDraw', keys: ['KeyJ'], buttons: [], hint: 'none', when: isGame },
    { id: 'resign', keys: ['KeyK'], buttons: [], hint: 'none', when: isGame },
    { id: 'panel', keys: ['Tab'], buttons: ['X'], hint: 'none', when: isGame },
    { id: 'stepBack', keys: ['Comma'], buttons: ['LB'], repeats: true, hint: 'none', when: isGame },
    { id: 'stepOn', keys: ['Period'], buttons: ['RB'], repeats: true, hint: 'none', when: isGame },
    { id: 'turnLeft', keys: ['KeyQ'], buttons: ['RightStickLeft'], hint: 'none', continuous: true },
    { id: 'turnRight', keys: ['KeyE'], buttons: ['RightStickRight'], hint: 'none', continuous: true },
    { id: 'tiltUp', keys: ['PageUp'], buttons: ['RightStickDown'], hint: 'none', continuous: true },
    { id: 'tiltDown', keys: ['PageDown'], buttons: ['RightStickUp'], hint: 'none', continuous: true },
    { id: 'zoomOut', keys: ['Minus', 'NumpadSubtract'], buttons: ['LT'], repeats: true, hint: 'none' },
    { id: 'zoomIn', keys: ['Equal', 'NumpadAdd'], buttons: ['RT'], repeats: true, hint: 'none' },
    { id: 'flip', keys: ['KeyF'], buttons: [], hint: 'none' },
    { id: 'overhead', keys: ['KeyT'], buttons: [], hint: 'none' },
    { id: 'resetView', keys: ['KeyV'], buttons: [], hint: 'none' },
  ],
  traits(mode) {
    if (!isGame(mode)) return { learn: true, without: ['rewind', 'save', 'load'], unlisted: ['newGame'] };
    // The Original's bar keeps the keys that the original game listed.
    const unlisted = ['rewind', ...(mode === 'original' ? [] : ['newGame', 'save', 'load'])];
    return { undo: true, unlisted };
  },
  firstGame() {
    const rules = RULE_SETS[usualRules()];
    return { mode: rules.id, options: againstComputer(rules.first, 1) };
  },
  looks: LOOKS,
  familyRound: {
    // Each person's puzzles suit their own rating, so a child can win.
    setUp: () => ({ mode: 'puzzles', options: {} }),
    merit: ({ score, ticks }) => (score > 0 ? score * MAX_TICKS - ticks : 0),
  },
  load: async () => (await import('./module.ts')).checkersModule,
};
