import { tetris } from '#core/games/tetris/game.ts';
import { modeOf } from '#core/run/game.ts';
import type { GameEntry, Traits } from '#runtime/game-module.ts';
import { actions } from './input/actions.ts';
import { t } from './text.ts';
import { BLOCK_LOOKS } from './view/looks.ts';
import { ACCENT } from './view/palette.ts';

const MODERN: Traits = { realTime: true, opening: 'countdown', unlisted: ['rewind'] };
const TIMED: Traits = { ...MODERN, quickRestart: true, hiddenWhenPaused: true };

const TRAITS: Record<string, Traits> = {
  original: { realTime: true, opening: 'paused' },
  marathon: MODERN,
  sprint: { ...TIMED, ghost: true },
  ultra: TIMED,
  dig: { ...TIMED, ghost: true },
  survival: TIMED,
  versus: { ...MODERN, hiddenWhenPaused: true },
  drills: { learn: true, realTime: true, quickRestart: true, without: ['rewind'] },
  practice: { learn: true, realTime: true, undo: true, unlisted: ['rewind'] },
  custom: { ...MODERN, quickRestart: true },
};

function usual(mode: string) {
  return { mode, options: modeOf(tetris, mode).defaults };
}

export const tetrisEntry: GameEntry = {
  game: tetris,
  accent: ACCENT,
  t,
  actions,
  traits: (mode) => TRAITS[mode] ?? {},
  firstGame: () => usual('marathon'),
  looks: BLOCK_LOOKS,
  familyRound: { setUp: () => usual('ultra'), merit: ({ score }) => score },
  load: async () => (await import('./module.tsx')).createModule(tetrisEntry),
};
