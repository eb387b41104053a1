import * as v from 'valibot';
import { at } from '#core/at.ts';
import { fieldsOf, type LinesEvent, type LinesOptions, type LinesState } from '#core/games/lines/state.ts';
import { wholeNumber } from '#core/whole-number.ts';
import { clamp } from '#graphics/easing.ts';
import type { Gesture, ModelKeeper, View } from '#runtime/game-module.ts';
import { type Layout, layOut, layOutPair } from './layout.ts';
import { advancePlayout, type Beat, isBehind, type Playout, playoutAt, queueEvent } from './playout.ts';
import { agePointing, type Pointing, selectBall } from './pointing.ts';

export type LinesView = View<LinesState, LinesOptions>;

export interface Tray {
  /** Undefined until the picture is on screen. */
  layout: Layout | undefined;
  pointing: Pointing;
}

export interface LinesModel {
  /** One for each seat. */
  trays: Tray[];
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

/** A duel's seats from left to right. Someone who plays alone at this machine has the left. */
export function seatsAcross({ localSeats }: LinesView): [number, number] {
  return localSeats[0] === 1 ? [1, 0] : [0, 1];
}

export const linesModel: ModelKeeper<LinesModel, LinesState, LinesEvent, LinesOptions> = {
  create: ({ state }) => ({
    trays: fieldsOf(state).map(() => ({ layout: undefined, pointing: { byKeys: false } })),
    playout: playoutAt(state),
    beats: [],
    ended: state.ending === null ? 0 : 1,
    dropped: false,
    seekingHint: false,
  }),

  resize({ trays }, room, view) {
    const { size } = at(fieldsOf(view.state), 0);
    for (const [seat, tray] of trays.entries()) {
      tray.layout =
        trays.length === 1
          ? layOut(size, room, view.purpose === 'card')
          : layOutPair(size, room, seatsAcross(view).indexOf(seat));
    }
  },

  reset(model, { state }) {
    model.playout = playoutAt(state);
    model.ended = state.ending === null ? 0 : 1;
    for (const [seat, { pointing }] of model.trays.entries()) {
      pointing.refusal = undefined;
      selectBall(pointing, at(fieldsOf(state), seat), undefined);
    }
  },

  onEvent(model, event, { state }) {
    const seat = event.seat ?? 0;
    if (event.kind === 'moved') selectBall(at(model.trays, seat).pointing, at(fieldsOf(state), seat), undefined);
    queueEvent(model.playout, event, model.dropped);
    model.dropped = false;
  },

  advance(model, { deltaMs }, { state, status }) {
    const { playout, trays } = model;
    model.beats = advancePlayout(playout, deltaMs, at(trays, status.toAct ?? 0).pointing.selection !== undefined);
    for (const { pointing } of trays) agePointing(pointing, deltaMs);
    const ending = state.ending !== null && model.ended < 1;
    if (ending && !isBehind(playout)) model.ended = clamp(model.ended + deltaMs / ENDING_MS);
    return ending || isBehind(playout) || trays.some(({ pointing }) => pointing.refusal);
  },
};

/** A friend sees which ball has been picked up. */
export const selectedBall: Gesture<LinesModel, LinesState, LinesOptions, number | null> = {
  schema: v.nullable(wholeNumber(0, 255)),
  read: ({ trays }, { status }) => at(trays, status.toAct ?? 0).pointing.selection?.cell ?? null,
  show({ trays }, cell, { state, status }) {
    const [{ pointing }, field] = [at(trays, status.toAct ?? 0), at(fieldsOf(state), status.toAct ?? 0)];
    const ball = cell !== null && field.cells[cell] ? cell : undefined;
    if (ball !== pointing.selection?.cell) selectBall(pointing, field, ball);
  },
};
