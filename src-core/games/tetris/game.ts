import type { Game, Status } from '#core/run/game.ts';
import { ladder, medals } from './awards.ts';
import { startingPieces } from './deal.ts';
import { riseByClock } from './garbage.ts';
import { enter, updateLevel } from './lock.ts';
import { measuresOf } from './measures.ts';
import { modes } from './modes.ts';
import { type Options, STANDARD_HANDLING } from './options.ts';
import type { ModeId, Version } from './rules.ts';
import { start } from './start.ts';
import {
  type Ending,
  type Event,
  HELD_KEYS,
  type Input,
  inputSchema,
  type SeatIndex,
  type State,
  type TetrisWorld,
  type Well,
} from './state.ts';
import { commandWell, hangs, isUntouched, letGo, tickWell } from './well.ts';

function finish(state: State, ending: Ending, winner: SeatIndex | null, world: TetrisWorld): void {
  state.ending = ending;
  state.winner = winner;
  world.emit({ type: 'over', seat: winner ?? 0, ending });
}

function finishIfDecided(state: State, world: TetrisWorld): void {
  const { goalRows, limitTicks } = state.rules;
  const first = state.wells[0];
  const second = state.wells[1];
  if (second) {
    if (first.out && second.out) finish(state, 'draw', null, world);
    else if (first.out || second.out) finish(state, 'won', first.out ? 1 : 0, world);
  } else if (typeof state.goal === 'string') finish(state, state.goal, null, world);
  else if (goalRows > 0 && first.goalTicks.length === goalRows) finish(state, 'complete', null, world);
  else if (limitTicks > 0 && state.ticks >= limitTicks) finish(state, 'time-up', null, world);
  else if (first.out) finish(state, 'topped-out', null, world);
}

function release(well: Well): boolean {
  return HELD_KEYS.map((key) => letGo(well, key)).includes(true);
}

/** Practice: goes back to `origin`, with the same pieces as before. */
function setUp(state: State, origin: State['origin'], world: TetrisWorld): boolean {
  if (state.mode !== 'practice') return false;
  const [well] = state.wells;
  state.origin = origin;
  state.setUps++;
  const { kind, ...pieces } = startingPieces(state);
  Object.assign(well, pieces);
  world.emit({ type: 'set-up', seat: 0 });
  enter(state, well, kind, world);
  return true;
}

function act(state: State, input: Input, world: TetrisWorld): boolean {
  if (input === 'release') return state.wells.map(release).includes(true);
  if (input === 'give-up') {
    // Either of two people may have chosen End game, so neither is made the loser.
    if (state.bot > 0) finish(state, 'resigned', 1, world);
    else finish(state, 'given-up', null, world);
    return true;
  }
  const [seat, command] = input;
  const well = state.wells[seat];
  if (!well) return false;
  if (typeof command === 'object') return setUp(state, { position: command, dealWord: well.dealWord }, world);
  if (command === 'retry') return setUp(state, state.origin, world);
  if (command === 'release') return release(well);
  if (command === 'resign') {
    if (state.wells[1]) finish(state, 'resigned', seat === 0 ? 1 : 0, world);
    return state.ending !== null;
  }
  if (!commandWell(state, well, command, world)) return false;
  state.ticks = world.tick;
  finishIfDecided(state, world);
  return true;
}

function tick(state: State, world: TetrisWorld): void {
  state.ticks = world.tick;
  for (const well of state.wells) {
    if (state.rules.ticksPerLevel > 0) updateLevel(state, well, world);
    tickWell(state, well, world);
    if (state.rules.riseTicks > 0) riseByClock(state, well, world);
  }
  finishIfDecided(state, world);
}

export function isScoredByTime(mode: ModeId): boolean {
  return mode === 'sprint' || mode === 'dig' || mode === 'survival';
}

function scoreOf(state: State): number {
  if (isScoredByTime(state.mode)) return state.ticks;
  if (state.mode === 'versus') return state.winner === 0 ? 1 : 0;
  return state.wells[0].score;
}

function status(state: State): Status {
  const { ending, winner } = state;
  const score = scoreOf(state);
  if (ending) return winner === null ? { phase: 'over', score, ending } : { phase: 'over', score, ending, winner };
  const [well] = state.wells;
  // Custom rules show a clock, and may run by it.
  if (!hangs(well) || state.mode === 'custom') return { phase: 'running', score };
  // Undo returns to the last wait, and must give back an untouched piece.
  return isUntouched(well) ? { phase: 'waiting', score } : { phase: 'running', still: true, score };
}

export const tetris: Game<State, Input, Event, Options, Version> = {
  id: 'tetris',
  modes,
  input: inputSchema,
  medals,
  ladder,
  measures: ({ state }) => measuresOf(state),
  daily: { mode: 'ultra', options: { handling: STANDARD_HANDLING }, personal: ['handling'] },
  seatOf: (_state, input) => (typeof input === 'string' ? undefined : input[0]),
  release: (seat) => [seat as SeatIndex, 'release'],
  start,
  act,
  tick,
  status,
  giveUp: (state, seat) => (seat !== undefined && state.wells[1] ? [seat as SeatIndex, 'resign'] : 'give-up'),
  turn: (state) => state.wells[0].tally.pieces + state.setUps,
};
