import en from '#assets/locales/en/checkers.json' with { type: 'json' };
import enLessons from '#assets/locales/en/checkers-lessons.json' with { type: 'json' };
import enLibrary from '#assets/locales/en/checkers-library.json' with { type: 'json' };
import ru from '#assets/locales/ru/checkers.json' with { type: 'json' };
import ruLessons from '#assets/locales/ru/checkers-lessons.json' with { type: 'json' };
import ruLibrary from '#assets/locales/ru/checkers-library.json' with { type: 'json' };
import uk from '#assets/locales/uk/checkers.json' with { type: 'json' };
import ukLessons from '#assets/locales/uk/checkers-lessons.json' with { type: 'json' };
import ukLibrary from '#assets/locales/uk/checkers-library.json' with { type: 'json' };
import { language, translator } from '#i18n/language.ts';

export const t = translator({
  en: { ...en, ...enLessons, ...enLibrary },
  uk: { ...uk, ...ukLessons, ...ukLibrary },
  ru: { ...ru, ...ruLessons, ...ruLibrary },
});

/** The game that is usual where the window's language is spoken. */
export const usualRules = () => (language.value === 'en' ? 'english' : 'russian');
