import { at } from '#core/at.ts';
import { type Game, type Status, TICKS_PER_SECOND } from '#core/run/game.ts';
import { MAX_SEED, type Random } from '#core/run/random.ts';
import { updateLevel } from './lock.ts';
import { modes } from './modes.ts';
import { BOT_STRENGTHS, type Handling, INSTANT_SOFT_DROP, type Options, STANDARD_HANDLING } from './options.ts';
import { GOAL_ROWS, ULTRA_TICKS } from './pace.ts';
import { emptyStack, raise, type Stack, WIDTH } from './stack.ts';
import {
  type Ending,
  type Event,
  HELD_KEYS,
  type Input,
  inputSchema,
  type ModeId,
  type SeatIndex,
  type State,
  type TetrisWorld,
  type Well,
} from './state.ts';
import { commandWell, hangs, isUntouched, letGo, newWell, tickWell } from './well.ts';

/** Settings that a person may choose too. */
const BOT_HANDLING: Handling = { ...STANDARD_HANDLING, softDrop: INSTANT_SOFT_DROP };
const SWIFT_SPRINT_TICKS = 120 * TICKS_PER_SECOND;

function startingStack(mode: ModeId, level: number, random: Random): Stack {
  const stack = emptyStack();
  if (mode === 'original') {
    const columns = Array.from({ length: WIDTH }, (_, x) => x);
    for (let row = 1; row < level; row++) raise(stack, random.shuffle(columns).slice(0, 3 + random.below(3)));
  } else if (mode === 'dig') {
    let gap = random.below(WIDTH);
    for (let row = 0; row < (GOAL_ROWS.dig ?? 0); row++) {
      gap = (gap + 1 + random.below(WIDTH - 1)) % WIDTH;
      raise(stack, [gap]);
    }
  }
  return stack;
}

function start(options: Options, random: Random, modeId: string): State {
  const mode = modeId as ModeId;
  const { level = 1, bot = 0, drill = false } = options;
  const dealWord = random.below(MAX_SEED);
  const well = (seat: SeatIndex, handling = STANDARD_HANDLING) =>
    newWell(mode, { seat, handling: { ...handling }, level, dealWord, stack: startingStack(mode, level, random) });
  const first = well(0, mode === 'original' ? STANDARD_HANDLING : options.handling);
  const wells: State['wells'] =
    mode === 'versus' ? [first, well(1, bot > 0 ? BOT_HANDLING : options.secondHandling)] : [first];
  return { mode, startLevel: level, drill, bot, ticks: 0, wells, ending: null, winner: null };
}

function finish(state: State, ending: Ending, winner: SeatIndex | null, world: TetrisWorld): void {
  state.ending = ending;
  state.winner = winner;
  world.emit({ type: 'over', seat: winner ?? 0, ending });
}

function finishIfDecided(state: State, world: TetrisWorld): void {
  const first = state.wells[0];
  const second = state.wells[1];
  if (second) {
    if (first.out && second.out) finish(state, 'draw', null, world);
    else if (first.out || second.out) finish(state, 'won', first.out ? 1 : 0, world);
  } else if (first.goalTicks.length === GOAL_ROWS[state.mode]) finish(state, 'complete', null, world);
  else if (state.mode === 'ultra' && state.ticks >= ULTRA_TICKS) finish(state, 'time-up', null, world);
  else if (first.out) finish(state, 'topped-out', null, world);
}

function release(well: Well): boolean {
  return HELD_KEYS.map((key) => letGo(well, key)).includes(true);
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
    if (state.mode === 'versus') updateLevel(state, well, world);
    tickWell(state, well, world);
  }
  finishIfDecided(state, world);
}

function scoreOf(state: State): number {
  if (state.mode === 'sprint' || state.mode === 'dig') return state.ticks;
  if (state.mode === 'versus') return state.winner === 0 ? 1 : 0;
  return state.wells[0].score;
}

function status(state: State): Status {
  const { ending, winner } = state;
  const score = scoreOf(state);
  if (ending) return winner === null ? { phase: 'over', score, ending } : { phase: 'over', score, ending, winner };
  const [well] = state.wells;
  if (!hangs(well)) return { phase: 'running', score };
  // Undo returns to the last wait, and must give back an untouched piece.
  return isUntouched(well) ? { phase: 'waiting', score } : { phase: 'running', still: true, score };
}

export const tetris: Game<State, Input, Event, Options> = {
  id: 'tetris',
  modes,
  input: inputSchema,
  medals: [
    { id: 'four', earned: ({ mode, state }) => mode !== 'practice' && at(state.wells[0].tally.clears, 3) > 0 },
    {
      id: 'swift',
      earned: ({ mode, state }) => mode === 'sprint' && state.ending === 'complete' && state.ticks < SWIFT_SPRINT_TICKS,
    },
    { id: 'giant', earned: ({ state }) => state.bot === BOT_STRENGTHS && state.winner === 0 },
  ],
  daily: { mode: 'ultra', options: { handling: STANDARD_HANDLING }, personal: ['handling'] },
  seatOf: (_state, input) => (typeof input === 'string' ? undefined : input[0]),
  release: (seat) => [seat as SeatIndex, 'release'],
  start,
  act,
  tick,
  status,
  giveUp: (state, seat) => (seat !== undefined && state.wells[1] ? [seat as SeatIndex, 'resign'] : 'give-up'),
  turn: (state) => state.wells[0].tally.pieces,
};
