import type strings from '#assets/locales/en/checkers.json';
import type lessons from '#assets/locales/en/checkers-lessons.json';
import type library from '#assets/locales/en/checkers-library.json';
import { findRuleSet, type RuleSetId } from '#core/games/checkers/rule-sets.ts';
import { language, translator } from '#i18n/language.ts';

export const t = translator<typeof strings & typeof lessons & typeof library>(
  'checkers',
  'checkers-lessons',
  'checkers-library',
);

/** The game that is usual where the window's language is spoken. */
export const usualRules = () => (language.value === 'en' ? 'english' : 'russian');

/** The rules that a tool opens with, beside the mode that the game's menu was set to. */
export const rulesBeside = (mode = ''): RuleSetId => findRuleSet(mode)?.id ?? usualRules();
