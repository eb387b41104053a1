import type strings from '#assets/locales/en/checkers.json';
import type lessons from '#assets/locales/en/checkers-lessons.json';
import type library from '#assets/locales/en/checkers-library.json';
import { language, translator } from '#i18n/language.ts';

export const t = translator<typeof strings & typeof lessons & typeof library>(
  'checkers',
  'checkers-lessons',
  'checkers-library',
);

/** The game that is usual where the window's language is spoken. */
export const usualRules = () => (language.value === 'en' ? 'english' : 'russian');
