import { at } from '#core/at.ts';
import type { Move } from '#core/games/tetris/bot/search.ts';
import type { Event, SeatIndex } from '#core/games/tetris/state.ts';
import type { SceneSize } from '#graphics/stage.ts';
import type { Frame } from '#runtime/frame-loop.ts';
import { reducedMotion } from '#runtime/settings.ts';
import { type Layout, layOut } from './layout.ts';
import type { WellsView } from './views.ts';
import { advanceMotion, motionAtRest, startMotion, type WellMotion } from './well-motion.ts';

export interface MouseSeats {
  /** The well that the mouse plays. */
  seat: SeatIndex | undefined;
  /** The well that a click would give it. */
  offered: SeatIndex | undefined;
}

/** It holds no part of the state, which may be replaced between any two frames. */
export interface Model {
  /** The wells alone, with no trays, fill the picture. */
  cropped: boolean;
  /** Undefined until the picture has a size. */
  layout: Layout | undefined;
  /** By seat. */
  motions: WellMotion[];
  /** The suggested move for the falling piece. */
  hint: Move | undefined;
  mouse: MouseSeats;
}

function motionsAtRest(view: WellsView): WellMotion[] {
  return view.state.wells.map((well) => motionAtRest(view, well));
}

export const modelKeeper = {
  create: (view: WellsView): Model => ({
    cropped: view.purpose === 'card',
    layout: undefined,
    motions: motionsAtRest(view),
    hint: undefined,
    mouse: { seat: undefined, offered: undefined },
  }),

  resize(model: Model, size: SceneSize, view: WellsView): void {
    model.layout = layOut(size, view.state, model.cropped, view.localSeats[0]);
  },

  reset(model: Model, view: WellsView): void {
    model.hint = undefined;
    model.motions = motionsAtRest(view);
  },

  onEvent(model: Model, event: Event): void {
    if (event.type === 'lock') model.hint = undefined;
    if (event.type === 'hold') model.hint = model.hint?.hold ? { ...model.hint, hold: false } : undefined;
    if (!reducedMotion.value) startMotion(at(model.motions, event.seat), event);
  },

  advance(model: Model, { deltaMs }: Frame, view: WellsView): boolean {
    return view.state.wells
      .map((well) => advanceMotion(at(model.motions, well.seat), view, well, deltaMs))
      .includes(true);
  },
};
