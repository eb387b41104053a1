import type strings from '#assets/locales/en/lines.json';
import { translator } from '#i18n/language.ts';

export const t = translator<typeof strings>('lines');
