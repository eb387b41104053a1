import type { Controls } from '#runtime/game-module.ts';
import type { RunView } from '#runtime/run-view.ts';

/** A game's own layout, rendered again whenever its view has changed and apart from the screen around it. */
export function GameHud({ view, controls }: { view: RunView; controls?: Controls }) {
  const { Hud } = view.loaded.module;
  view.follow();
  return <Hud view={view} model={view.model} controls={controls} />;
}
