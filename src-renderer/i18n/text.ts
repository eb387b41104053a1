import en from '#assets/locales/en/app.json' with { type: 'json' };
import enFriends from '#assets/locales/en/friends.json' with { type: 'json' };
import enProblems from '#assets/locales/en/problems.json' with { type: 'json' };
import enRoom from '#assets/locales/en/room.json' with { type: 'json' };
import ru from '#assets/locales/ru/app.json' with { type: 'json' };
import ruFriends from '#assets/locales/ru/friends.json' with { type: 'json' };
import ruProblems from '#assets/locales/ru/problems.json' with { type: 'json' };
import ruRoom from '#assets/locales/ru/room.json' with { type: 'json' };
import uk from '#assets/locales/uk/app.json' with { type: 'json' };
import ukFriends from '#assets/locales/uk/friends.json' with { type: 'json' };
import ukProblems from '#assets/locales/uk/problems.json' with { type: 'json' };
import ukRoom from '#assets/locales/uk/room.json' with { type: 'json' };
import { translator } from './language.ts';

/** The arcade's own strings. Each game has its own translator. */
export const t = translator({
  en: { ...en, ...enFriends, ...enProblems, ...enRoom },
  uk: { ...uk, ...ukFriends, ...ukProblems, ...ukRoom },
  ru: { ...ru, ...ruFriends, ...ruProblems, ...ruRoom },
});
