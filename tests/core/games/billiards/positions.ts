import { expect } from 'vitest';
import { advise, COACH } from '#core/games/billiards/bot/coach.ts';
import { inputsFor } from '#core/games/billiards/bot/turn.ts';
import { billiards } from '#core/games/billiards/game.ts';
import { TABLES } from '#core/games/billiards/physics/table.ts';
import { along, direction } from '#core/games/billiards/physics/vector.ts';
import { clearTable, put } from '#core/games/billiards/placing.ts';
import { Simulation } from '#core/run/simulation.ts';

/** A game with the first seat to play. With `balls`, by number, it is past the break and holds only those. */
export function gameOf(mode, balls, options = billiards.modes.find(({ id }) => id === mode).defaults, rules) {
  const game = new Simulation(billiards, { mode, options, seed: 1, rules });
  game.state.match.seat = 0;
  if (balls) setBalls(game, balls);
  return game;
}

export function setBalls({ state }, balls) {
  clearTable(state);
  for (const [number, [x, y]] of Object.entries(balls)) put(state, Number(number), { x, y });
  state.match.breaking = false;
  if (state.mode !== 'practice') state.inHand = null;
}

/** The place `metres` out from a pocket's mouth, on its middle line. */
export function before(pocket, metres, table = 'pool') {
  const { mouth, ...centre } = TABLES[table].pockets[pocket];
  const { x, y } = along(mouth, direction(centre, mouth), metres);
  return [x, y];
}

export function strokeAt({ state }, [x, y], more = {}) {
  const ball = more.ball ?? 0;
  return { type: 'shoot', ball, aim: direction(state.balls[ball], { x, y }), power: 0.4, tip: { x: 0, y: 0 }, ...more };
}

/** Shoots towards a place or a ball, and lets the balls come to rest. */
export function shoot(game, target, more) {
  const place = typeof target === 'number' ? [game.state.balls[target].x, game.state.balls[target].y] : target;
  expect(game.act(strokeAt(game, place, more))).toBe(true);
  game.advanceTo(game.tick + 100_000);
}

export const STUN = { tip: { x: 0, y: -0.2 } };
/** From close behind a ball that hangs in a pocket, this follows it in. */
export const FOLLOW = { tip: { x: 0, y: 0.5 }, power: 0.5 };

export function noticesOf({ state }) {
  return state.notices.map(({ id }) => id);
}

export function play(game, inputs) {
  for (const input of inputs) expect(game.act(input)).toBe(true);
  game.advanceTo(game.tick + 100_000);
}

export function followCoach(game, strokes = 800) {
  const advice = advise(game.state, () => 0, { ...COACH, strokes });
  play(game, inputsFor(advice));
  return advice;
}
