import * as v from 'valibot';
import { gamePreferences } from '#runtime/settings.ts';

export const GUIDES = ['none', 'lines', 'paths'] as const;
export type Guide = (typeof GUIDES)[number];
export const ZOOMS = [0, 1, 2] as const;

const zoom = v.picklist(ZOOMS);
/** The view in use, and how close each of the two is. */
const outlook = v.object({ sight: v.picklist(['above', 'cue']), zoom: v.object({ above: zoom, cue: zoom }) });
export type Outlook = v.InferOutput<typeof outlook>;
export type Sight = Outlook['sight'];

export const WHOLE_TABLE: Outlook = { sight: 'above', zoom: { above: 0, cue: 0 } };

/** `second` is for the second person at this machine. */
export const preferences = gamePreferences(
  'billiards',
  v.object({
    guide: v.picklist(GUIDES),
    own: v.optional(outlook, WHOLE_TABLE),
    second: v.optional(outlook, WHOLE_TABLE),
  }),
  { guide: 'lines', own: WHOLE_TABLE, second: WHOLE_TABLE },
);

export function prefer(change: Partial<typeof preferences.value>): void {
  preferences.set({ ...preferences.value, ...change });
}
