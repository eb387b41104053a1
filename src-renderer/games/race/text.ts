import type strings from '#assets/locales/en/race.json';
import { translator } from '#i18n/language.ts';

export const t = translator<typeof strings>('race');
