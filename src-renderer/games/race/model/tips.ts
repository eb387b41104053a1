import { at } from '#core/at.ts';
import { BOOST_COST } from '#core/games/race/cup/state.ts';
import { isCup, type RaceOptions, type RaceState, racersOf } from '#core/games/race/options.ts';
import { SIGHT } from '#core/games/race/road.ts';
import type { Racer } from '#core/games/race/state.ts';
import { TICKS_PER_SECOND } from '#core/run/game.ts';
import type { Tip } from '#runtime/game-module.ts';
import type { RaceModel } from './model.ts';

/** Two people at one screen have their keys shown on the grid instead. */
function tip(
  id: string,
  actions: string[],
  applies: (state: RaceState, own: Racer, seat: number) => boolean,
): Tip<RaceModel, RaceState, RaceOptions> {
  return {
    id,
    actions,
    when({ state, localSeats }) {
      const seat = at(localSeats, 0);
      const own = at(racersOf(state), seat);
      return localSeats.length === 1 && !own.ending && applies(state, own, seat);
    },
  };
}

export const tips = [
  tip('gas', ['gas'], (state, { pedal }) => pedal !== 'gas' && !(isCup(state) && state.raceClass.automatic)),
  tip('steer', ['left', 'right'], ({ ticks }) => ticks < 10 * TICKS_PER_SECOND),
  tip('boost', ['boost'], (state, _own, seat) => isCup(state) && at(state.racers, seat).charge >= BOOST_COST),
  tip('can', [], ({ things }, { distance }) =>
    things.some((thing) => thing.kind === 'can' && thing.at > distance && thing.at < distance + 3 * SIGHT),
  ),
  tip('slipstream', [], (state, _own, seat) => isCup(state) && at(state.racers, seat).draft > 0),
];
