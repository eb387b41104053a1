import { tetris } from '#core/games/tetris/game.ts';
import type { GameEntry, Traits } from '#runtime/game-module.ts';
import { actions } from './input/actions.ts';
import { t } from './text.ts';
import { ACCENT } from './view/palette.ts';

const TIMED: Traits = { realTime: true, opening: 'countdown', quickRestart: true, hiddenWhenPaused: true };

const TRAITS: Record<string, Traits> = {
  original: { realTime: true, opening: 'paused' },
  marathon: { realTime: true, opening: 'countdown' },
  sprint: { ...TIMED, ghost: true },
  ultra: TIMED,
  dig: { ...TIMED, ghost: true },
  survival: TIMED,
  drills: { realTime: true, quickRestart: true, without: ['rewind'] },
  custom: { realTime: true, opening: 'countdown', quickRestart: true },
  versus: { realTime: true, opening: 'countdown', hiddenWhenPaused: true },
  practice: { realTime: true, undo: true, unlisted: ['rewind'] },
};

export const tetrisEntry: GameEntry = {
  game: tetris,
  accent: ACCENT,
  t,
  actions,
  traits: (mode) => TRAITS[mode] ?? {},
  load: async () => (await import('./module.tsx')).createModule(tetrisEntry),
};
