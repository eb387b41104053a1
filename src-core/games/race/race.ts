import * as v from 'valibot';
import type { Game, Mode, Status, Table } from '#core/run/game.ts';
import { MAX_SEED } from '#core/run/random.ts';
import { CAR_IDS, type CarId } from './cars.ts';
import { end, steer, tickRace } from './driving.ts';
import { gradeOf } from './medal-times.ts';
import { TRACK_IDS, type TrackId, tourCourse } from './stages.ts';
import { type RaceEvent, type RaceInput, type RaceState, startRace } from './state.ts';

export interface RaceOptions {
  car: CarId;
  /** In the tour. */
  track?: TrackId;
}

const FIRST_TRACK: TrackId = 'open-road';
const LAST_TRACK: TrackId = 'high-pass';
const BY_TIME: Table = { order: 'low', unit: 'ticks', endings: ['finished'] };
const carOnly = v.object({ car: v.picklist(CAR_IDS) });
const defaults: RaceOptions = { car: 'spark' };

export function trackOf(options: RaceOptions): TrackId {
  return options.track ?? FIRST_TRACK;
}

const modes: Mode<RaceOptions>[] = [
  { id: 'original', versions: [{}], options: carOnly, defaults, table: BY_TIME },
  {
    id: 'tour',
    versions: [{}],
    options: v.object({ ...carOnly.entries, track: v.picklist(TRACK_IDS) }),
    defaults: { ...defaults, track: FIRST_TRACK },
    table: BY_TIME,
    variants: { all: TRACK_IDS, of: trackOf },
    fixed: true,
  },
  { id: 'endless', versions: [{}], options: carOnly, defaults, table: { order: 'high', unit: 'metres' } },
];

function status({ course: { route }, distance, ticks, ending }: RaceState): Status {
  const score = route === 'endless' ? Math.floor(distance) : ticks;
  if (!ending) return { phase: 'running', score };
  const grade = ending === 'finished' && route !== 'original' && route !== 'endless' ? gradeOf(route, ticks) : 0;
  return grade > 0 ? { phase: 'over', score, ending, grade } : { phase: 'over', score, ending };
}

export const race: Game<RaceState, RaceInput, RaceEvent, RaceOptions> = {
  id: 'race',
  modes,
  input: v.picklist(['left', 'right', 'gas', 'brake', 'coast', 'give-up']),
  medals: [
    { id: 'flag', earned: ({ state }) => state.ending === 'finished' },
    { id: 'spotless', earned: ({ mode, state }) => mode === 'original' && state.ending === 'finished' && !state.hits },
    { id: 'summit', earned: ({ options, status: { grade } }) => options.track === LAST_TRACK && grade === 3 },
  ],
  daily: { mode: 'original', options: defaults },
  release: () => 'coast',

  start(options, random, mode) {
    if (mode === 'tour') return startRace(tourCourse(trackOf(options)), options.car);
    return startRace({ route: mode === 'endless' ? mode : 'original', seed: random.below(MAX_SEED) }, options.car);
  },

  act(state, input, world) {
    if (input === 'left' || input === 'right') return steer(state, input === 'left' ? -1 : 1, world);
    if (input === state.pedal) return false;
    if (input === 'give-up') end(state, 'given-up', world);
    else state.pedal = input;
    return true;
  },

  tick: tickRace,
  status,
  giveUp: () => 'give-up',
};
