import en from '#assets/locales/en/app.json' with { type: 'json' };
import enProblems from '#assets/locales/en/problems.json' with { type: 'json' };
import ru from '#assets/locales/ru/app.json' with { type: 'json' };
import ruProblems from '#assets/locales/ru/problems.json' with { type: 'json' };
import uk from '#assets/locales/uk/app.json' with { type: 'json' };
import ukProblems from '#assets/locales/uk/problems.json' with { type: 'json' };
import { translator } from './language.ts';

/** The arcade's own strings. Each game has its own translator. */
export const t = translator({
  en: { ...en, ...enProblems },
  uk: { ...uk, ...ukProblems },
  ru: { ...ru, ...ruProblems },
});
