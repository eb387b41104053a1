import * as v from 'valibot';
import { gamePreferences } from '../../engine/settings.ts';

export const preferences = gamePreferences('checkers', v.object({ faceMover: v.boolean() }), { faceMover: false });
