import type { Controls } from '../../engine/game-module.ts';
import type { Showing } from '../../engine/showing.ts';

/** A game's own layout, rendered again whenever its view has changed and apart from the screen around it. */
export function GameHud({ view, controls }: { view: Showing; controls?: Controls }) {
  const { Hud } = view.loaded.module;
  view.follow();
  return <Hud view={view} scene={view.scene} controls={controls} />;
}
