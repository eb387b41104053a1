import { at } from '#core/at.ts';
import { type Finish, type Game, type Mode, type Seat, TICKS_PER_SECOND, type World } from '#core/run/game.ts';
import { BLACK, otherSide, type Position, type Side, WHITE } from './board.ts';
import { LEVELS } from './bot/levels.ts';
import { type Contest, newContest, type Outcome, playMove } from './contest.ts';
import { type Input, inputSchema, pathText } from './input.ts';
import { legalMoves, type Move } from './moves.ts';
import {
  againstComputer,
  levelOf,
  type Options,
  optionsSchema,
  ownSide,
  PERSON,
  startOfGame,
  TWO_PEOPLE,
} from './options.ts';
import { saveFormat } from './pdn/save.ts';
import { RULE_SETS, type RuleSet, ruleSetOf } from './rule-sets.ts';

export interface State extends Contest {
  options: Options;
  /** Each side's time when its clock last stopped; null without clocks. */
  clockTicks: [number, number] | null;
  /** When the mover's clock started. Nothing runs before the first move, or once the game is over. */
  runningSince: number | null;
  peoplesMoves: number;
}

export type Event = { kind: 'moved'; before: Position; move: Move } | { kind: 'over'; outcome: Outcome };

export function ticksLeft(state: State, side: Side, tick: number): number {
  const spent = side === state.position.turn && state.runningSince !== null ? tick - state.runningSince : 0;
  return Math.max(0, (state.clockTicks?.[side] ?? 0) - spent);
}

export function computerMoves(state: State): boolean {
  return !state.outcome && levelOf(state.options, state.position.turn) !== PERSON;
}

function stopClock(state: State, tick: number): void {
  const { turn } = state.position;
  if (state.clockTicks) state.clockTicks[turn] = ticksLeft(state, turn, tick);
  state.runningSince = null;
}

function end(state: State, outcome: Outcome, world: World<Event>): void {
  stopClock(state, world.tick);
  state.outcome = outcome;
  world.emit({ kind: 'over', outcome });
}

function move(state: State, path: string, world: World<Event>): boolean {
  const before = state.position;
  const chosen = legalMoves(RULE_SETS[state.rules], before).find((legal) => pathText(legal) === path);
  if (!chosen) return false;
  if (!computerMoves(state)) state.peoplesMoves++;
  stopClock(state, world.tick);
  playMove(state, chosen);
  if (state.clockTicks) {
    state.clockTicks[before.turn] += state.options.incrementSeconds * TICKS_PER_SECOND;
    state.runningSince = world.tick;
  }
  world.emit({ kind: 'moved', before, move: chosen });
  if (state.outcome) end(state, state.outcome, world);
  return true;
}

/** Seat 0 is White and seat 1 is Black. */
function modeFor(rules: RuleSet): Mode<Options> {
  const seat = (options: Options, side: Side): Seat => {
    const level = levelOf(options, side);
    if (level !== PERSON) return { kind: 'computer', level, rating: at(LEVELS, level - 1).rating };
    return { kind: side === ownSide(rules, options) ? 'player' : 'second' };
  };
  return {
    id: rules.id,
    versions: [{}],
    options: optionsSchema,
    defaults: rules.id === 'original' ? TWO_PEOPLE : againstComputer(rules.first, 2),
    table: { order: 'wins', unit: 'wins' },
    seats: (options) => [seat(options, WHITE), seat(options, BLACK)],
    // The seed only varies the computer's play.
    fixed: true,
    assisted: ({ fen, white, black }) => fen !== undefined || (white !== PERSON && black !== PERSON),
  };
}

function beatsLevel(least: number) {
  return ({ state, status: { winner } }: Finish<State, Options>) =>
    winner === ownSide(RULE_SETS[state.rules], state.options) && levelOf(state.options, otherSide(winner)) >= least;
}

export const checkers: Game<State, Input, Event, Options> = {
  id: 'checkers',
  modes: Object.values(RULE_SETS).map(modeFor),
  input: inputSchema,
  medals: [
    { id: 'first-win', earned: beatsLevel(1) },
    { id: 'club-player', earned: beatsLevel(3) },
    { id: 'master', earned: beatsLevel(5) },
  ],
  saveFormat: saveFormat(() => checkers),

  start(options, _random, mode) {
    const rules = ruleSetOf(mode);
    const ticks = options.minutes * 60 * TICKS_PER_SECOND;
    return {
      ...newContest(rules.id, startOfGame(rules, options)),
      options,
      clockTicks: ticks > 0 ? [ticks, ticks] : null,
      runningSince: null,
      peoplesMoves: 0,
    };
  },

  seatOf: (state, input) => (input.kind === 'resign' ? input.side : state.position.turn),

  act(state, input, world) {
    if (input.kind === 'move') return move(state, input.path, world);
    end(
      state,
      input.kind === 'agree' ? { ending: 'agreed' } : { ending: 'resigned', winner: otherSide(input.side) },
      world,
    );
    return true;
  },

  tick(state, world) {
    end(state, { ending: 'time', winner: otherSide(state.position.turn) }, world);
  },

  status({ outcome, clockTicks, runningSince, position, moves }) {
    const score = Math.ceil(moves.length / 2);
    if (outcome) return { phase: 'over', score, ...outcome };
    const toAct = position.turn;
    if (!clockTicks || runningSince === null) return { phase: 'waiting', score, toAct };
    return { phase: 'waiting', score, toAct, wakeAt: runningSince + clockTicks[toAct] };
  },

  /** Against the computer it is the person who resigns, whoever is to move. */
  giveUp(state) {
    const { turn } = state.position;
    const personWaits = computerMoves(state) && levelOf(state.options, otherSide(turn)) === PERSON;
    return { kind: 'resign', side: personWaits ? otherSide(turn) : turn };
  },

  turn: (state) => state.peoplesMoves,
};
