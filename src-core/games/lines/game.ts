import type { Game, Status } from '#core/run/game.ts';
import { dataDat } from './data-dat.ts';
import { endDuel, moveInDuel, startDuel } from './duel.ts';
import { ladder, medals } from './goals.ts';
import { linesSchema, type ModeRules, STANDARD_SIZE, setUp } from './modes.ts';
import { makeMove, movesLeft, startFrom } from './rules.ts';
import {
  type DuelState,
  type FieldState,
  isDuel,
  type LinesEvent,
  type LinesInput,
  type LinesOptions,
  type LinesState,
} from './state.ts';

/** What the puzzle earns if the field is cleared with the moves made so far. */
export function starsOf(state: Pick<FieldState, 'rules' | 'moves'>): number {
  return Math.min(3, movesLeft(state) + 1);
}

function soloStatus(state: FieldState): Status {
  const { rules, ending } = state;
  const score = rules.par === undefined ? state.score : state.moves;
  if (ending === null) return { phase: 'waiting', score, wakeAt: rules.limitTicks };
  return { phase: 'over', score, ending, grade: ending === 'solved' ? starsOf(state) : undefined };
}

function duelStatus({ fields: [{ score }], toMove, ending, winner }: DuelState): Status {
  if (ending === null) return { phase: 'waiting', score, toAct: toMove };
  return { phase: 'over', score, ending, winner: winner ?? undefined };
}

export const lines: Game<LinesState, LinesInput, LinesEvent, LinesOptions, ModeRules> = {
  ...linesSchema,
  medals,
  ladder,
  daily: { mode: 'classic', options: { size: STANDARD_SIZE } },
  saveFormat: dataDat,

  start(options, random, mode, { duel }) {
    const { rules, position } = setUp(mode, options);
    if (!duel) return startFrom(rules, position, random);
    return startDuel(duel, rules, position, options.first ?? 0, options.bot ? 1 : 2, random);
  },
  seatOf(state, input) {
    if (!isDuel(state)) return 0;
    if (input === 'end') return undefined;
    return 'resign' in input ? input.resign : state.toMove;
  },
  act(state, input, world) {
    if (input === 'end') state.ending = 'ended';
    else if (!('resign' in input))
      return isDuel(state) ? moveInDuel(state, input, world) : makeMove(state, input, world);
    else if (isDuel(state)) endDuel(state, 'resigned', input.resign);
    else return false;
    return true;
  },
  tick(state) {
    if (!isDuel(state)) state.ending = 'time';
  },
  status: (state) => (isDuel(state) ? duelStatus(state) : soloStatus(state)),
  giveUp(state, seat) {
    // Against the computer, only the person can have asked.
    if (!isDuel(state) || (seat === undefined && state.people > 1)) return 'end';
    return { resign: seat === 1 ? 1 : 0 };
  },
  turn: (state) =>
    isDuel(state) ? state.fields[0].moves + (state.people > 1 ? state.fields[1].moves : 0) : state.moves,
};
