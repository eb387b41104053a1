import { GRID_TICKS } from '#core/games/race/cup/state.ts';
import { race } from '#core/games/race/race.ts';
import type { Thing } from '#core/games/race/road.ts';
import type { RaceEvent } from '#core/games/race/state.ts';
import { TICKS_PER_SECOND } from '#core/run/game.ts';
import { Simulation } from '#core/run/simulation.ts';

/** A run on a road that holds only these things, by default 30 m ahead in the car's lane. */
export function road(things: Partial<Thing>[] = [], { car = 'spark', mode = 'original' } = {}) {
  const run = new Simulation(race, { mode, options: { car }, seed: 1 } as never);
  const events: RaceEvent[] = [];
  run.onEvent = (event) => events.push(event);
  run.state.laidTo = Number.MAX_SAFE_INTEGER;
  run.state.things = things.map((thing, id) => ({
    id,
    kind: 'barrels',
    at: 30,
    length: 4,
    x: 2,
    halfWidth: 0.29,
    ...thing,
  }));
  const wait = (seconds: number) => run.advanceTo(run.tick + seconds * TICKS_PER_SECOND);
  const count = (type: string) => events.filter((event) => event.type === type).length;
  return { run, state: run.state, wait, count };
}

/** A single race just after the lights, on a road that holds only these things. The rivals wait far behind, out of it. */
export function onTrack(options = {}, things: Partial<Thing>[] = []) {
  const setup = { car: 'spark', class: 'hard', track: 'open-road', ...options };
  const run = new Simulation(race, { mode: 'single', options: setup, seed: 1 } as never);
  const cup = run.state;
  const events: RaceEvent[] = [];
  run.advanceTo(GRID_TICKS);
  run.onEvent = (event) => events.push(event);
  cup.things = road(things).state.things;
  for (const racer of cup.racers) {
    Object.assign(racer, racer.rival ? { ending: 'wrecked', distance: -99 } : { distance: 0, x: 2, lane: 2 });
  }
  const wait = (seconds: number) => run.advanceTo(run.tick + Math.round(seconds * TICKS_PER_SECOND));
  const count = (type: string) => events.filter((event) => event.type === type).length;
  return { run, cup, own: cup.racers[0], second: cup.racers[1], wait, count };
}
