import * as v from 'valibot';
import { lookOf } from '#runtime/looks.ts';
import { gamePreferences } from '#runtime/settings.ts';
import { LOOKS, type RaceLook } from './looks.ts';
import type { RaceView } from './model.ts';
import { VIEWPOINTS, type Viewpoint } from './pane.ts';

const preferences = gamePreferences('race', v.object({ viewpoints: v.record(v.string(), v.picklist(VIEWPOINTS)) }), {
  viewpoints: {},
});

/** Each player's choice is kept for each mode. The Original starts from above, as it always was. */
export function viewpointFor({ mode, purpose }: RaceView): Viewpoint {
  if (purpose === 'card') return 'above';
  return preferences.value.viewpoints[mode] ?? (mode === 'original' ? 'above' : 'chase');
}

export function currentLook(): RaceLook {
  return lookOf('race', LOOKS);
}

export function keepViewpoint(mode: string, viewpoint: Viewpoint): void {
  preferences.set({ viewpoints: { ...preferences.value.viewpoints, [mode]: viewpoint } });
}
