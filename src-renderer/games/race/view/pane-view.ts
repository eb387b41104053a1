import type { Container } from 'pixi.js';
import type { RaceState } from '#core/games/race/options.ts';
import type { RaceEvent } from '#core/games/race/state.ts';
import type { Frame } from '#runtime/frame-loop.ts';

/** One pane from one viewpoint, in device pixels. It lasts until the size, the viewpoint or the track changes. */
export interface PaneView {
  readonly root: Container;
  /** Drops sparks and smoke. */
  clear(): void;
  onEvent(event: RaceEvent, state: RaceState): void;
  /** True while something still moves. */
  draw(state: RaceState, frame: Frame): boolean;
  destroy(): void;
}
