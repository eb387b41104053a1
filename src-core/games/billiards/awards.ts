import { type Medal, RIVALS, type Rung } from '#core/run/awards.ts';
import type { Finish } from '#core/run/game.ts';
import { challengeOf } from './challenges.ts';
import { isMatch } from './rules/index.ts';
import type { Options, State } from './state.ts';

type End = Finish<State, Options>;

/** A win over the computer at this level or above, with no start of the player's own. */
function beat(level: number, { options: { opponent = 0, handicap = 0 }, status }: End): boolean {
  return status.winner === 0 && opponent >= level && handicap <= 0;
}

const solved = ({ status }: End) => status.ending === 'solved';

/** Between two people the first seat's shots may not be the player's, and in practice any position can be set. */
function longestRun({ mode, options, state }: End): number {
  return mode === 'practice' || (isMatch(mode) && !options.opponent) ? 0 : state.tallies[0].longestRun;
}

export const MEDALS: readonly Medal<State, Options>[] = [
  { id: 'first-lesson', grade: 1, earned: solved },
  { id: 'first-win', grade: 1, earned: (end) => beat(1, end) },
  { id: 'three-in-a-row', grade: 1, earned: (end) => longestRun(end) >= 3 },
  { id: 'clean-table', grade: 1, earned: ({ state }) => state.levels.cleared >= 1 },
  { id: 'in-off', grade: 1, earned: (end) => solved(end) && challengeOf(end.options).way === 'in-off' },
  { id: 'nine-ball', grade: 2, earned: (end) => end.mode === 'nine-ball' && beat(3, end) },
  { id: 'pyramid', grade: 2, earned: (end) => end.state.table === 'pyramid' && beat(3, end) },
  { id: 'no-fouls', grade: 2, earned: (end) => beat(4, end) && end.state.tallies[0].fouls === 0 },
  {
    id: 'five-for-five',
    grade: 2,
    earned: ({ options, status }) => options.challenge === 'five-ball-run' && status.grade === 3,
  },
  { id: 'three-at-once', grade: 2, earned: ({ state }) => state.levels.cleared >= 2 && state.bestShot >= 3 },
  {
    id: 'break-and-run',
    grade: 3,
    earned: (end) => end.mode === 'eight-ball' && beat(1, end) && end.state.tallies[1].shots === 0,
  },
  { id: 'professional', grade: 3, earned: ({ mode, state }) => mode === 'pro' && state.levels.cleared >= 6 },
  { id: 'champion', grade: 3, earned: (end) => beat(6, end) },
];

/** In whichever game for two the player is used to. */
export const LADDER: readonly Rung<State, Options>[] = RIVALS.map((rival, index) => ({
  rival,
  setUp: ({ mode }) => ({
    mode: isMatch(mode) ? mode : 'eight-ball',
    options: { opponent: index + 1, breaker: 0, handicap: 0 },
  }),
  beaten: (end) => beat(index + 1, end),
}));
