import type { Medal, Rung } from '#core/run/awards.ts';
import type { Finish } from '#core/run/game.ts';
import { LEVELS } from './bot/levels.ts';
import { STANDARD_SIZE } from './modes.ts';
import { PUZZLES } from './puzzles.ts';
import { type FieldState, isDuel, type LinesOptions, type LinesState } from './state.ts';

type LinesFinish = Finish<LinesState, LinesOptions>;
type Test = (finish: LinesFinish) => boolean;

/** In any of these modes for one player. */
function alone(modes: readonly string[], holds: (field: FieldState) => boolean): Test {
  return ({ mode, state }) => modes.includes(mode) && !isDuel(state) && holds(state);
}

/** Outside the puzzles, and in a duel only against the computer. */
function onOwnField(holds: (field: FieldState) => boolean): Test {
  return ({ mode, state }) =>
    isDuel(state) ? state.people === 1 && holds(state.fields[0]) : mode !== 'puzzles' && holds(state);
}

const classic = (points: number) => alone(['classic'], ({ size, score }) => size === STANDARD_SIZE && score >= points);
const beatsLevel =
  (level: number): Test =>
  ({ options, status }) =>
    (options.bot ?? 0) >= level && status.winner === 0;
const threeStarsFrom =
  (puzzle: number): Test =>
  ({ options, status }) =>
    (options.puzzle ?? 0) >= puzzle && status.grade === 3;

export const medals: readonly Medal<LinesState, LinesOptions>[] = [
  { id: 'first-line', grade: 1, earned: onOwnField(({ ballsCleared }) => ballsCleared > 0) },
  { id: 'puzzle', grade: 1, earned: ({ status }) => status.ending === 'solved' },
  { id: 'hundred', grade: 1, earned: classic(100) },
  { id: 'duel', grade: 1, earned: beatsLevel(1) },
  { id: 'thirty', grade: 1, earned: alone(['original'], ({ score }) => score >= 30) },
  { id: 'blitz', grade: 2, earned: alone(['blitz'], ({ score }) => score >= 150) },
  {
    id: 'volley',
    grade: 2,
    earned: ({ state }) => isDuel(state) && state.people === 1 && state.fields[0].bestSent >= 5,
  },
  { id: 'hard-puzzle', grade: 2, earned: threeStarsFrom(PUZZLES.length / 2) },
  { id: 'eight', grade: 2, earned: onOwnField(({ bestClear }) => bestClear >= 8) },
  { id: 'original-hundred', grade: 3, earned: alone(['original'], ({ score }) => score >= 100) },
  { id: 'last-puzzle', grade: 3, earned: threeStarsFrom(PUZZLES.length) },
  { id: 'thousand', grade: 3, earned: classic(1000) },
];

export const ladder: readonly Rung<LinesState, LinesOptions>[] = LEVELS.map(({ rival }, index) => ({
  rival,
  setUp: () => ({ mode: 'duel', options: { bot: index + 1, first: 0 } }),
  beaten: ({ options, status }) => options.bot === index + 1 && status.winner === 0,
}));
