import * as v from 'valibot';
import { at } from '#core/at.ts';
import type { Game, Mode } from '#core/run/game.ts';
import { wholeNumber } from '#core/whole-number.ts';
import { LADDER, MEDALS } from './awards.ts';
import { LEVELS } from './bot/levels.ts';
import { CHALLENGES, challengeOf } from './challenges.ts';
import { act, start, tick } from './play.ts';
import { MAX_RAISE } from './shot.ts';
import {
  BALL_COUNT,
  type Event,
  type Input,
  MAX_HANDICAP,
  type ModeId,
  type Options,
  PRACTICE_RACKS,
  type State,
} from './state.ts';
import { LEVEL_CUE, REAL_CUE, type Version } from './versions.ts';

const between = (low: number, high: number) => v.pipe(v.number(), v.minValue(low), v.maxValue(high));
const indexBelow = (count: number) => wholeNumber(0, count - 1);
const ball = indexBelow(BALL_COUNT);
const seat = v.picklist([0, 1]);
const point = { x: between(-10, 10), y: between(-10, 10) };

const input = v.variant('type', [
  v.strictObject({
    type: v.literal('shoot'),
    ball,
    aim: v.strictObject(point),
    power: between(0, 1),
    tip: v.strictObject(point),
    raise: v.optional(between(0, MAX_RAISE)),
    pocket: v.optional(indexBelow(6)),
    pushOut: v.optional(v.boolean()),
  }),
  v.strictObject({ type: v.literal('place'), ball, ...point }),
  v.strictObject({ type: v.literal('take'), ball }),
  v.strictObject({ type: v.literal('answer'), play: v.boolean() }),
  v.strictObject({ type: v.literal('again') }),
  v.strictObject({ type: v.literal('give-up'), seat: v.optional(seat) }),
]);

type TableMode = Mode<Options, Version>;

/** What a ball of start is taken to be worth. */
const RATING_A_BALL = 100;

function mode(id: ModeId, more: Partial<TableMode>): TableMode {
  return { id, versions: [LEVEL_CUE, REAL_CUE], options: v.strictObject({}), defaults: {}, ...more };
}

const scored: Partial<TableMode> = { table: { order: 'high', unit: 'points' } };
const match: Partial<TableMode> = {
  options: v.strictObject({
    opponent: v.optional(wholeNumber(0, LEVELS.length)),
    breaker: v.optional(seat),
    handicap: v.optional(wholeNumber(-MAX_HANDICAP, MAX_HANDICAP)),
  }),
  defaults: { opponent: 2, breaker: 0, handicap: 0 },
  table: { order: 'wins', unit: 'wins' },
  seats: ({ opponent: level = 0, handicap = 0 }) => [
    { kind: 'player' },
    level === 0
      ? { kind: 'second' }
      : { kind: 'computer', level, rating: at(LEVELS, level - 1).rating - handicap * RATING_A_BALL },
  ],
  forTwoPeople: (options) => ({ ...options, opponent: 0 }),
  alternate: (options) => ({ ...options, breaker: options.breaker === 1 ? 0 : 1 }),
};
const challengeIds = CHALLENGES.map(({ id }) => id);

export const billiards: Game<State, Input, Event, Options, Version> = {
  id: 'billiards',
  modes: [
    mode('original', { ...scored, versions: [LEVEL_CUE] }),
    mode('pro', scored),
    mode('eight-ball', match),
    mode('nine-ball', match),
    mode('pyramid', match),
    mode('moscow', { ...match, versions: [REAL_CUE] }),
    mode('neva', { ...match, versions: [REAL_CUE] }),
    mode('practice', {
      options: v.strictObject({ rack: v.picklist(PRACTICE_RACKS) }),
      defaults: { rack: 'eight-ball' },
    }),
    mode('challenges', {
      options: v.strictObject({
        challenge: v.picklist(challengeIds),
        attempt: v.optional(wholeNumber(1, Number.MAX_SAFE_INTEGER)),
      }),
      defaults: { challenge: at(challengeIds, 0) },
      table: { order: 'high', unit: 'points', endings: ['solved'] },
      variants: { all: challengeIds, of: (options) => challengeOf(options).id },
      fixed: true,
      puzzle: true,
    }),
  ],
  input,
  medals: MEDALS,
  ladder: LADDER,
  daily: { mode: 'pro', options: {} },
  start,
  nextTry: (options, last) => ({
    ...options,
    attempt: last ? last.attempt.number + (last.attempt.shots > 0 ? 1 : 0) : 1,
  }),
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
  giveUp: (_state, who) => (v.is(seat, who) ? { type: 'give-up', seat: who } : { type: 'give-up' }),
  turn: (state) => state.moves - state.computerMoves,
};
