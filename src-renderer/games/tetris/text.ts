import type strings from '#assets/locales/en/tetris.json';
import { translator } from '#i18n/language.ts';

export const t = translator<typeof strings>('tetris');
