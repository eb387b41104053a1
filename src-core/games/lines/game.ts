import type { Game, Status } from '#core/run/game.ts';
import { dataDat } from './data-dat.ts';
import { linesSchema, STANDARD_SIZE, setUp } from './modes.ts';
import { makeMove, movesLeft, startFrom } from './rules.ts';
import type { LinesEvent, LinesInput, LinesOptions, LinesState } from './state.ts';

/** What the puzzle earns if the field is cleared with the moves made so far. */
export function starsOf(state: Pick<LinesState, 'rules' | 'moves'>): number {
  return Math.min(3, movesLeft(state) + 1);
}

function status(state: LinesState): Status {
  const { rules, ending } = state;
  const score = rules.par === undefined ? state.score : state.moves;
  if (ending === null) return { phase: 'waiting', score, wakeAt: rules.limitTicks };
  return { phase: 'over', score, ending, grade: ending === 'solved' ? starsOf(state) : undefined };
}

export const lines: Game<LinesState, LinesInput, LinesEvent, LinesOptions> = {
  ...linesSchema,
  medals: [
    { id: 'thirty', earned: ({ mode, state }) => mode === 'original' && state.score >= 30 },
    { id: 'eight', earned: ({ mode, state }) => mode !== 'puzzles' && state.bestClear >= 8 },
    {
      id: 'thousand',
      earned: ({ mode, state }) => mode === 'classic' && state.size === STANDARD_SIZE && state.score >= 1000,
    },
  ],
  daily: { mode: 'classic', options: { size: STANDARD_SIZE } },
  saveFormat: dataDat,

  start(options, random, mode) {
    const { rules, position } = setUp(mode, options);
    return startFrom(rules, position, random);
  },
  act(state, input, world) {
    if (input !== 'end') return makeMove(state, input, world);
    state.ending = 'ended';
    return true;
  },
  tick(state) {
    state.ending = 'time';
  },
  status,
  giveUp: () => 'end',
  turn: (state) => state.moves,
};
