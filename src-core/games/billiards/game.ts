import * as v from 'valibot';
import { at } from '#core/at.ts';
import type { Game, Mode } from '#core/run/game.ts';
import { wholeNumber } from '#core/whole-number.ts';
import { CHALLENGES, challengeOf } from './challenges.ts';
import { act, start, tick } from './play.ts';
import { BALL_COUNT, type Event, type Input, type ModeId, type Options, PRACTICE_RACKS, type State } from './state.ts';

const between = (low: number, high: number) => v.pipe(v.number(), v.minValue(low), v.maxValue(high));
const indexBelow = (count: number) => wholeNumber(0, count - 1);
const ball = indexBelow(BALL_COUNT);
const point = { x: between(-10, 10), y: between(-10, 10) };

const input = v.variant('type', [
  v.strictObject({
    type: v.literal('shoot'),
    ball,
    aim: v.strictObject(point),
    power: between(0, 1),
    tip: v.strictObject(point),
    pocket: v.optional(indexBelow(6)),
    pushOut: v.optional(v.boolean()),
  }),
  v.strictObject({ type: v.literal('place'), ball, ...point }),
  v.strictObject({ type: v.literal('take'), ball }),
  v.strictObject({ type: v.literal('answer'), play: v.boolean() }),
  v.strictObject({ type: v.literal('again') }),
  v.strictObject({ type: v.literal('give-up'), seat: v.optional(v.picklist([0, 1])) }),
]);

function mode(id: ModeId, more: Partial<Mode<Options>>): Mode<Options> {
  return { id, versions: [{}], options: v.strictObject({}), defaults: {}, ...more };
}

const scored: Partial<Mode<Options>> = { table: { order: 'high', unit: 'points' } };
const match: Partial<Mode<Options>> = {
  table: { order: 'wins', unit: 'wins' },
  seats: () => [{ kind: 'player' }, { kind: 'second' }],
};
const challengeIds = CHALLENGES.map(({ id }) => id);

export const billiards: Game<State, Input, Event, Options> = {
  id: 'billiards',
  modes: [
    mode('original', scored),
    mode('pro', scored),
    mode('eight-ball', match),
    mode('nine-ball', match),
    mode('pyramid', match),
    mode('practice', {
      options: v.strictObject({ rack: v.picklist(PRACTICE_RACKS) }),
      defaults: { rack: 'eight-ball' },
    }),
    mode('challenges', {
      options: v.strictObject({ challenge: v.picklist(challengeIds) }),
      defaults: { challenge: at(challengeIds, 0) },
      table: { order: 'high', unit: 'points', endings: ['solved'] },
      variants: { all: challengeIds, of: (options) => challengeOf(options).id },
      fixed: true,
    }),
  ],
  input,
  medals: [
    { id: 'clean-table', earned: ({ state }) => state.levels.cleared >= 1 },
    { id: 'three-at-once', earned: ({ state }) => state.levels.cleared >= 2 && state.bestShot >= 3 },
    { id: 'professional', earned: ({ mode, state }) => mode === 'pro' && state.levels.cleared >= 6 },
  ],
  daily: { mode: 'pro', options: {} },
  start,
  act,
  tick,
  seatOf({ match, roll }, given) {
    if (given.type === 'give-up') return given.seat ?? match.seat;
    return roll ? undefined : match.seat;
  },
  status({ end, roll, score, match }) {
    if (end) return { phase: 'over', score, ...end };
    return roll ? { phase: 'running', score } : { phase: 'waiting', score, toAct: match.seat };
  },
  giveUp: (_state, seat) => (seat === 0 || seat === 1 ? { type: 'give-up', seat } : { type: 'give-up' }),
  turn: (state) => state.moves,
};
