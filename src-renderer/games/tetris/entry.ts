import type { GameEntry } from '#runtime/game-module.ts';
import { tetrisEntry as described } from './description.ts';

export const tetrisEntry: GameEntry = { ...described, load: async () => (await import('./module.tsx')).tetrisModule };
