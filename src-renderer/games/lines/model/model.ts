import type { LinesEvent, LinesOptions, LinesState } from '#core/games/lines/state.ts';
import { clamp } from '#graphics/easing.ts';
import type { ModelKeeper, View } from '#runtime/game-module.ts';
import { type Layout, layOut } from './layout.ts';
import { advancePlayout, type Beat, isBehind, type Playout, playoutAt, queueEvent } from './playout.ts';
import { agePointing, type Pointing, selectBall } from './pointing.ts';

export type LinesView = View<LinesState, LinesOptions>;

export interface LinesModel {
  /** Undefined until the picture is on screen. */
  layout: Layout | undefined;
  pointing: Pointing;
  playout: Playout;
  /** Those of the present frame. */
  beats: Beat[];
  /** From 0 to 1 once the game is over and its last move has been shown. */
  ended: number;
  /** The next move was dragged to its end, so it need not travel. */
  dropped: boolean;
  seekingHint: boolean;
}

const ENDING_MS = 900;

export const linesModel: ModelKeeper<LinesModel, LinesState, LinesEvent, LinesOptions> = {
  create: ({ state }) => ({
    layout: undefined,
    pointing: { byKeys: false },
    playout: playoutAt(state),
    beats: [],
    ended: state.ending === null ? 0 : 1,
    dropped: false,
    seekingHint: false,
  }),

  resize(model, size, { state, purpose }) {
    model.layout = layOut(state.size, size, purpose === 'card');
  },

  reset(model, { state }) {
    model.playout = playoutAt(state);
    model.ended = state.ending === null ? 0 : 1;
    model.pointing.refusal = undefined;
    selectBall(model.pointing, state, undefined);
  },

  onEvent(model, event) {
    queueEvent(model.playout, event, model.dropped);
    model.dropped = false;
  },

  advance(model, { deltaMs }, { state }) {
    const { playout, pointing } = model;
    model.beats = advancePlayout(playout, deltaMs, pointing.selection !== undefined);
    agePointing(pointing, deltaMs);
    const ending = state.ending !== null && model.ended < 1;
    if (ending && !isBehind(playout)) model.ended = clamp(model.ended + deltaMs / ENDING_MS);
    return ending || isBehind(playout) || pointing.refusal !== undefined;
  },
};
