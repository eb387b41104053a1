import { at } from '#core/at.ts';
import type { Medal, Rival, Rung } from '#core/run/awards.ts';
import { type Finish, TICKS_PER_SECOND } from '#core/run/game.ts';
import { BOT_OWN_SPEEDS, BOT_STRENGTHS, type Options, STANDARD_HANDLING, USUAL_SPRINT_ROWS } from './options.ts';
import type { ModeId } from './rules.ts';
import type { State, Tally } from './state.ts';

type Judge = (finish: Finish<State, Options>) => boolean;

const MINUTE = 60 * TICKS_PER_SECOND;
/** Their wells are set up or their rules chosen, so a feat in them proves nothing. */
const TRAINING_MODES: readonly ModeId[] = ['practice', 'drills', 'custom'];
const RIVAL_BY_STRENGTH: readonly Rival[] = ['bunny', 'teddy', 'matryoshka', 'robot', 'owl'];

function feat(test: (tally: Tally) => boolean): Judge {
  return ({ state }) => !TRAINING_MODES.includes(state.mode) && test(state.wells[0].tally);
}

function finished(wanted: ModeId, rows: number, withinTicks = Number.POSITIVE_INFINITY): Judge {
  return ({ state: { mode, rules, ending, ticks } }) =>
    mode === wanted && ending === 'complete' && rules.goalRows >= rows && ticks < withinTicks;
}

/** A bot that was slowed or handicapped does not count. */
function beat(strength: number): Judge {
  return ({ state, options: { speed = 0, handicap = 0 } }) =>
    state.bot === strength &&
    state.winner === 0 &&
    handicap <= 0 &&
    (speed === 0 || speed >= at(BOT_OWN_SPEEDS, strength - 1));
}

export const medals: readonly Medal<State, Options>[] = [
  { id: 'ten', grade: 1, earned: feat(({ rows }) => rows >= 10) },
  { id: 'pupil', grade: 1, earned: ({ state }) => state.ending === 'solved' },
  { id: 'four', grade: 1, earned: feat(({ clears }) => at(clears, 3) > 0) },
  { id: 'forty', grade: 1, earned: finished('sprint', USUAL_SPRINT_ROWS) },
  { id: 'digger', grade: 1, earned: finished('dig', 18) },
  { id: 'veteran', grade: 2, earned: ({ state }) => state.mode === 'original' && state.wells[0].score >= 10_000 },
  { id: 'spinner', grade: 2, earned: feat(({ spins }) => spins >= 3) },
  { id: 'combo', grade: 2, earned: feat(({ bestCombo }) => bestCombo >= 5) },
  { id: 'swift', grade: 2, earned: finished('sprint', USUAL_SPRINT_ROWS, 2 * MINUTE) },
  { id: 'survivor', grade: 2, earned: ({ state }) => state.mode === 'survival' && state.ticks >= 2 * MINUTE },
  { id: 'perfect', grade: 3, earned: feat(({ perfects }) => perfects > 0) },
  { id: 'stars', grade: 3, earned: finished('marathon', 0) },
  { id: 'minute', grade: 3, earned: finished('sprint', USUAL_SPRINT_ROWS, MINUTE) },
  { id: 'giant', grade: 3, earned: beat(BOT_STRENGTHS) },
];

export const ladder: readonly Rung<State, Options>[] = RIVAL_BY_STRENGTH.map((rival, index) => ({
  rival,
  setUp: () => ({
    mode: 'versus',
    options: { bot: index + 1, speed: 0, handicap: 0, handling: STANDARD_HANDLING, secondHandling: STANDARD_HANDLING },
  }),
  beaten: beat(index + 1),
}));
