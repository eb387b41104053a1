import en from '#assets/locales/en/billiards.json' with { type: 'json' };
import ru from '#assets/locales/ru/billiards.json' with { type: 'json' };
import uk from '#assets/locales/uk/billiards.json' with { type: 'json' };
import { translator } from '#i18n/language.ts';

export const t = translator({ en, uk, ru });
