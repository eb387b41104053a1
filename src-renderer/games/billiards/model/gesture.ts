import * as v from 'valibot';
import { at } from '#core/at.ts';
import { length } from '#core/games/billiards/physics/vector.ts';
import { MAX_RAISE, MAX_TIP } from '#core/games/billiards/shot.ts';
import { BALL_COUNT, type Options, type State } from '#core/games/billiards/state.ts';
import { wholeNumber } from '#core/whole-number.ts';
import type { Gesture } from '#runtime/game-module.ts';
import { AIMING, carriedBall, type Model } from './model.ts';

const between = (low: number, high: number) => v.pipe(v.number(), v.minValue(low), v.maxValue(high));
const ball = wholeNumber(0, BALL_COUNT - 1);
const pointAtDistance = (least: number, most: number) =>
  v.pipe(
    v.object({ x: v.number(), y: v.number() }),
    v.check(({ x, y }) => length(x, y) >= least && length(x, y) <= most),
  );

const schema = v.object({
  /** Which turn it belongs to: it may arrive after the next has begun. */
  moves: v.number(),
  draft: v.object({
    ball,
    aim: pointAtDistance(0.99, 1.01),
    power: between(0, 1),
    tip: pointAtDistance(0, MAX_TIP + 1e-9),
    raise: between(0, MAX_RAISE),
    pocket: v.nullable(wholeNumber(0, 5)),
    pushOut: v.boolean(),
  }),
  carried: v.nullable(v.object({ ball, at: pointAtDistance(0, 3), lands: v.boolean() })),
});

/** A friend's cue, and a ball in their hand. */
export const gesture: Gesture<Model, State, Options, v.InferOutput<typeof schema>> = {
  schema,

  read: (model, { state }) => ({ moves: state.moves, draft: model.draft, carried: carriedBall(model) }),

  show(model, { moves, draft, carried }, { state }) {
    if (moves !== state.moves || !at(state.balls, draft.ball).on) return;
    model.draft = draft;
    model.mode = carried ? { kind: 'arranging', carried } : AIMING;
  },
};
