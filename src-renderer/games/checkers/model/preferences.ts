import * as v from 'valibot';
import { gamePreferences } from '#runtime/settings.ts';

export const preferences = gamePreferences('checkers', v.object({ faceMover: v.boolean() }), { faceMover: false });
