import en from '#assets/locales/en/lines.json' with { type: 'json' };
import ru from '#assets/locales/ru/lines.json' with { type: 'json' };
import uk from '#assets/locales/uk/lines.json' with { type: 'json' };
import { translator } from '#i18n/language.ts';

export const t = translator({ en, uk, ru });
