import { at } from '#core/at.ts';
import type { Move } from '#core/games/tetris/bot/search.ts';
import { streakOf, TIMES_TO_LEARN } from '#core/games/tetris/drills/schedule.ts';
import type { Cell, Piece } from '#core/games/tetris/pieces.ts';
import type { Clear } from '#core/games/tetris/scoring.ts';
import type { Event, SeatIndex } from '#core/games/tetris/state.ts';
import type { SceneSize } from '#graphics/stage.ts';
import type { Frame } from '#runtime/frame-loop.ts';
import { reducedMotion } from '#runtime/settings.ts';
import { type Layout, layOut } from './layout.ts';
import { drillRecords } from './preferences.ts';
import type { WellsView } from './views.ts';
import { advanceMotion, motionAtRest, startMotion, type WellMotion } from './well-motion.ts';

export interface MouseSeats {
  /** The well that the mouse plays. */
  seat: SeatIndex | undefined;
  /** The well that a click would give it. */
  offered: SeatIndex | undefined;
}

export interface Hint {
  /** Undefined if the drill can no longer be solved. */
  move: Move | undefined;
  /** If it leads to a perfect clear, in how many pieces. */
  perfectIn: number | undefined;
}

/** It holds no part of the state, which may be replaced between any two frames. */
export interface Model {
  /** The wells alone, with no trays, fill the picture. */
  cropped: boolean;
  /** Undefined until the picture has a size. */
  layout: Layout | undefined;
  /** By seat. */
  motions: WellMotion[];
  /** For the falling piece. */
  hint: Hint | undefined;
  mouse: MouseSeats;
  /** How plainly an opener's places are shown, from 0 to 1. */
  guide: number;
  /** A new object for each clear by someone at this machine, which the scenery answers. */
  lastClear: Clear | undefined;
  /** In a review: where the piece was put. */
  played: Piece | undefined;
  /** The stack is being painted, so there is no falling piece. */
  painting: { cursor: Cell | undefined } | undefined;
}

function motionsAtRest(view: WellsView): WellMotion[] {
  return view.state.wells.map((well) => motionAtRest(view, well));
}

function guideFor({ purpose, state }: WellsView): number {
  return purpose === 'play' ? 1 - streakOf(drillRecords.value, state.rules.drillId ?? '') / TIMES_TO_LEARN : 1;
}

export const modelKeeper = {
  create: (view: WellsView): Model => ({
    cropped: view.purpose === 'card',
    layout: undefined,
    motions: motionsAtRest(view),
    hint: undefined,
    mouse: { seat: undefined, offered: undefined },
    guide: guideFor(view),
    lastClear: undefined,
    played: undefined,
    painting: undefined,
  }),

  resize(model: Model, size: SceneSize, view: WellsView): void {
    model.layout = layOut(size, view.state, model.cropped, view.localSeats[0]);
  },

  reset(model: Model, view: WellsView): void {
    model.hint = undefined;
    model.played = undefined;
    model.motions = motionsAtRest(view);
  },

  onEvent(model: Model, event: Event, view: WellsView): void {
    const { hint } = model;
    if (event.type === 'lock' || event.type === 'fault' || event.type === 'set-up') model.hint = undefined;
    if (event.type === 'hold')
      model.hint = hint?.move?.hold ? { ...hint, move: { ...hint.move, hold: false } } : undefined;
    if (reducedMotion.value) return;
    startMotion(at(model.motions, event.seat), event);
    if (event.type === 'lock' && event.clear.rows > 0 && view.localSeats.includes(event.seat))
      model.lastClear = event.clear;
  },

  advance(model: Model, { deltaMs }: Frame, view: WellsView): boolean {
    return view.state.wells
      .map((well) => advanceMotion(at(model.motions, well.seat), view, well, deltaMs))
      .includes(true);
  },
};
