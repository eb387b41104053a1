import en from '#assets/locales/en/race.json' with { type: 'json' };
import ru from '#assets/locales/ru/race.json' with { type: 'json' };
import uk from '#assets/locales/uk/race.json' with { type: 'json' };
import { translator } from '#i18n/language.ts';

export const t = translator({ en, uk, ru });
