import en from '#assets/locales/en/tetris.json' with { type: 'json' };
import ru from '#assets/locales/ru/tetris.json' with { type: 'json' };
import uk from '#assets/locales/uk/tetris.json' with { type: 'json' };
import { translator } from '#i18n/language.ts';

export const t = translator({ en, uk, ru });
