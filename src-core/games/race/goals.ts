import { at } from '#core/at.ts';
import type { Medal, Rung } from '#core/run/awards.ts';
import type { Finish } from '#core/run/game.ts';
import type { ClassId, CupId } from './cup/classes.ts';
import type { RivalId } from './cup/rivals.ts';
import { type CupRacer, type CupState, cupOrder } from './cup/state.ts';
import { isCup, type RaceOptions, type RaceState } from './options.ts';

type Test = (finish: Finish<RaceState, RaceOptions>) => boolean;

/** Two people can help each other, so only one who races alone reaches goals. */
function againstRivals(holds: (own: CupRacer, cup: CupState, options: RaceOptions) => boolean): Test {
  return ({ state, options }) => isCup(state) && state.people === 1 && holds(at(state.racers, 0), state, options);
}

function winsCup(...classes: ClassId[]): Test {
  return ({ options, status }) => status.ending === 'cup-won' && classes.some((id) => id === options.class);
}

const finishesRace = againstRivals(({ places }) => places.some((place) => place > 0));

export const medals: readonly Medal<RaceState, RaceOptions>[] = [
  { id: 'flag', grade: 1, earned: (finish) => finish.status.ending === 'finished' || finishesRace(finish) },
  { id: 'podium', grade: 1, earned: ({ mode, status }) => mode === 'cup' && status.grade !== undefined },
  { id: 'winner', grade: 1, earned: againstRivals(({ places }) => places.includes(1)) },
  { id: 'cup', grade: 1, earned: winsCup('easy', 'medium', 'hard') },
  { id: 'tourist', grade: 1, earned: ({ mode, status }) => mode === 'tour' && status.grade !== undefined },
  { id: 'daredevil', grade: 2, earned: againstRivals(({ nearMisses }) => nearMisses >= 20) },
  { id: 'medium-cup', grade: 2, earned: winsCup('medium', 'hard') },
  { id: 'long-haul', grade: 2, earned: ({ mode, status }) => mode === 'endless' && status.score >= 6000 },
  {
    id: 'spotless',
    grade: 2,
    earned: ({ mode, state }) => mode === 'original' && !isCup(state) && state.ending === 'finished' && !state.hits,
  },
  { id: 'hard-cup', grade: 3, earned: winsCup('hard') },
  {
    id: 'sweep',
    grade: 3,
    earned: againstRivals(
      ({ places }, _cup, options) => options.class !== 'easy' && places.filter((place) => place === 1).length === 4,
    ),
  },
  { id: 'summit', grade: 3, earned: ({ options, status }) => options.track === 'high-pass' && status.grade === 3 },
];

/** Every rival drives in every cup. Each is beaten by finishing ahead of them in one of their own. */
function rung(rival: RivalId, cup: CupId, raceClass: ClassId): Rung<RaceState, RaceOptions> {
  return {
    rival,
    setUp: ({ options: { car } }) => ({ mode: 'cup', options: { car, cup, class: raceClass } }),
    beaten: againstRivals(({ places }, state, options) => {
      const order = cupOrder(state).map((index) => at(state.racers, index).rival);
      const whole = options.cup === cup && options.class === raceClass && places.length === state.courses.length;
      return whole && order.indexOf(null) < order.indexOf(rival);
    }),
  };
}

export const ladder = [
  rung('bunny', 'acorn', 'easy'),
  rung('teddy', 'comet', 'easy'),
  rung('matryoshka', 'acorn', 'medium'),
  rung('cat', 'comet', 'medium'),
  rung('owl', 'crown', 'hard'),
];
