import type { ModeId } from '../state.ts';
import { challengeRules } from './challenge.ts';
import { eightBallRules } from './eight-ball.ts';
import { levelRules } from './levels.ts';
import { nineBallRules } from './nine-ball.ts';
import { practiceRules } from './practice.ts';
import { pyramidRules } from './pyramid.ts';
import type { Rules } from './rules.ts';

export const RULES: Record<ModeId, Rules> = {
  original: levelRules,
  pro: levelRules,
  'eight-ball': eightBallRules,
  'nine-ball': nineBallRules,
  pyramid: pyramidRules,
  moscow: pyramidRules,
  neva: pyramidRules,
  practice: practiceRules,
  challenges: challengeRules,
};

export function isMatch(mode: string): boolean {
  return mode === 'eight-ball' || mode === 'nine-ball' || mode === 'pyramid' || mode === 'moscow' || mode === 'neva';
}
