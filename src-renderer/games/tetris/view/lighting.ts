import { at } from '#core/at.ts';
import type { State } from '#core/games/tetris/state.ts';
import { sceneOf } from '../model/scenes.ts';
import { ACCENT } from './palette.ts';
import { LANDSCAPES } from './scenery/landscapes.ts';
import type { Lighting } from './well-art.ts';

export const ROOM_LIGHTING: Lighting = { colour: ACCENT, opacity: 1, pane: ['#070b18', '#0a1226', '#0e2040'] };

const SCENE_LIGHTINGS = LANDSCAPES.map(
  ({ light, shade }): Lighting => ({ colour: light, opacity: 0.9, pane: ['#05070f', '#070a16', shade] }),
);

/** The same object for as long as the scenery stays. */
export function lightingOf(state: State): Lighting {
  const scene = sceneOf(state);
  return scene === undefined ? ROOM_LIGHTING : at(SCENE_LIGHTINGS, scene);
}
