import { type Status, TICKS_PER_SECOND, type World } from '#core/run/game.ts';
import { otherSide, type Side } from './board.ts';
import { newContest, type Outcome, playMove } from './contest.ts';
import { findMove, type Input } from './input.ts';
import type { Move } from './moves.ts';
import { type Options, startOfGame } from './options.ts';
import { RULE_SETS, type RuleSet } from './rule-sets.ts';
import { computerMoves, type Event, type State, ticksLeft } from './state.ts';

/** A game between two sides, with its clocks and offers of a draw. Seat 0 is White and seat 1 is Black. */
export function startGame(rules: RuleSet, options: Options): State {
  const ticks = options.minutes * 60 * TICKS_PER_SECOND;
  return {
    ...newContest(rules.id, startOfGame(rules, options)),
    options,
    clockTicks: ticks > 0 ? [ticks, ticks] : null,
    runningSince: null,
    peoplesMoves: 0,
    offer: null,
  };
}

export function seatInGame({ position, offer }: State, input: Input): Side | undefined {
  if (input.kind === 'resign') return input.side;
  if (input.kind !== 'agree' && input.kind !== 'decline') return position.turn;
  return offer === null ? undefined : otherSide(offer);
}

export function actInGame(state: State, input: Input, world: World<Event>): boolean {
  const { turn } = state.position;
  switch (input.kind) {
    case 'move': {
      const move = findMove(RULE_SETS[state.rules], state.position, input.path);
      if (move) makeMove(state, move, world);
      return move !== undefined;
    }
    case 'offer':
      if (state.offer !== null) return false;
      state.offer = turn;
      world.emit({ kind: 'offered', by: turn });
      return true;
    case 'decline':
      if (state.offer === null) return false;
      state.offer = null;
      world.emit({ kind: 'declined', by: otherSide(turn) });
      return true;
    // The first release recorded no offers. During play, `seatInGame` lets nobody agree without one.
    case 'agree':
      endGame(state, { ending: 'agreed' }, world);
      return true;
    case 'resign':
      endGame(state, { ending: 'resigned', winner: otherSide(input.side) }, world);
      return true;
    default:
      return false;
  }
}

export function endGame(state: State, outcome: Outcome, world: World<Event>): void {
  stopClock(state, world.tick);
  state.outcome = outcome;
  state.offer = null;
  world.emit({ kind: 'over', outcome });
}

export function statusOfGame({ outcome, clockTicks, runningSince, position, moves, offer }: State): Status {
  const score = Math.ceil(moves.length / 2);
  if (outcome) return { phase: 'over', score, ...outcome };
  const toAct = offer === null ? position.turn : otherSide(offer);
  if (!clockTicks || runningSince === null) return { phase: 'waiting', score, toAct };
  return { phase: 'waiting', score, toAct, wakeAt: runningSince + clockTicks[position.turn] };
}

function stopClock(state: State, tick: number): void {
  const { turn } = state.position;
  if (state.clockTicks) state.clockTicks[turn] = ticksLeft(state, turn, tick);
  state.runningSince = null;
}

function makeMove(state: State, move: Move, world: World<Event>): void {
  const before = state.position;
  if (!computerMoves(state)) state.peoplesMoves++;
  stopClock(state, world.tick);
  playMove(state, move);
  state.offer = null;
  if (state.clockTicks && state.moves.length > (state.options.givenPlies ?? 0)) {
    state.clockTicks[before.turn] += state.options.incrementSeconds * TICKS_PER_SECOND;
    state.runningSince = world.tick;
  }
  world.emit({ kind: 'moved', before, move });
  if (state.outcome) endGame(state, state.outcome, world);
}
