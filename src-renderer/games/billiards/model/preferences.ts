import * as v from 'valibot';
import { gamePreferences } from '#runtime/settings.ts';

export const GUIDES = ['none', 'lines', 'paths'] as const;
export type Guide = (typeof GUIDES)[number];

export const preferences = gamePreferences('billiards', v.object({ guide: v.picklist(GUIDES) }), { guide: 'lines' });
