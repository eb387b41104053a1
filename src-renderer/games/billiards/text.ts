import type strings from '#assets/locales/en/billiards.json';
import { translator } from '#i18n/language.ts';

export const t = translator<typeof strings>('billiards');
