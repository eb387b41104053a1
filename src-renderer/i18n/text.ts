import en from '#assets/locales/en/app.json' with { type: 'json' };
import enFriends from '#assets/locales/en/friends.json' with { type: 'json' };
import enProblems from '#assets/locales/en/problems.json' with { type: 'json' };
import ru from '#assets/locales/ru/app.json' with { type: 'json' };
import ruFriends from '#assets/locales/ru/friends.json' with { type: 'json' };
import ruProblems from '#assets/locales/ru/problems.json' with { type: 'json' };
import uk from '#assets/locales/uk/app.json' with { type: 'json' };
import ukFriends from '#assets/locales/uk/friends.json' with { type: 'json' };
import ukProblems from '#assets/locales/uk/problems.json' with { type: 'json' };
import { translator } from './language.ts';

/** The arcade's own strings. Each game has its own translator. */
export const t = translator({
  en: { ...en, ...enFriends, ...enProblems },
  uk: { ...uk, ...ukFriends, ...ukProblems },
  ru: { ...ru, ...ruFriends, ...ruProblems },
});
