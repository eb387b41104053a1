import * as v from 'valibot';
import type { Game, Mode, Table } from '#core/run/game.ts';
import { MAX_SEED } from '#core/run/random.ts';
import { CAR_IDS } from './cars.ts';
import { CLASS_IDS, CLASSES, type Classes, CUP_IDS, CUPS } from './cup/classes.ts';
import { startCup } from './cup/grid.ts';
import { actInCup, cupStatus, tickCup } from './cup/rules.ts';
import { ladder, medals } from './goals.ts';
import { isCup, type RaceOptions, type RaceState } from './options.ts';
import { TRACK_IDS, type TrackId, tourCourse } from './stages.ts';
import { CONTROLS, inputOf, type RaceEvent, type RaceInput } from './state.ts';
import { actInTrial, startTrial, tickTrial, trialStatus } from './trial.ts';

interface Rules {
  classes?: Classes;
}

const FIRST_TRACK: TrackId = 'open-road';
const BY_TIME: Table = { order: 'low', unit: 'ticks', endings: ['finished'] };
/** Two people can help or hinder each other, so their cups have a table apart. */
const TWO_PLAYERS = 'two-players';
const carOnly = v.object({ car: v.picklist(CAR_IDS) });
const withRivals = { ...carOnly.entries, class: v.picklist(CLASS_IDS), secondCar: v.optional(v.picklist(CAR_IDS)) };
const defaults: RaceOptions = { car: 'spark' };

export function trackOf(options: RaceOptions): TrackId {
  return options.track ?? FIRST_TRACK;
}

export function cupVariant({ cup, class: raceClass, secondCar }: RaceOptions): string {
  return secondCar ? TWO_PLAYERS : `${cup}-${raceClass}`;
}

const againstRivals: Pick<Mode<RaceOptions, Rules>, 'versions' | 'seats' | 'forTwoPeople'> = {
  versions: [{ classes: CLASSES }],
  seats: ({ secondCar }) => secondCar && [{ kind: 'player' }, { kind: 'second' }],
  forTwoPeople: (options, theirs) => ({ ...options, secondCar: theirs.car }),
};

const modes: Mode<RaceOptions, Rules>[] = [
  { id: 'original', versions: [{}], options: carOnly, defaults, table: BY_TIME },
  {
    id: 'cup',
    ...againstRivals,
    options: v.object({ ...withRivals, cup: v.picklist(CUP_IDS) }),
    defaults: { ...defaults, class: 'easy', cup: 'acorn' },
    table: { order: 'high', unit: 'points', endings: ['cup-won', 'on-podium', 'won', 'resigned'] },
    variants: {
      all: [...CLASS_IDS.flatMap((id) => CUP_IDS.map((cup) => `${cup}-${id}`)), TWO_PLAYERS],
      of: cupVariant,
    },
  },
  {
    id: 'single',
    ...againstRivals,
    options: v.object({ ...withRivals, track: v.picklist(TRACK_IDS) }),
    defaults: { ...defaults, class: 'easy', track: FIRST_TRACK },
  },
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

export const race: Game<RaceState, RaceInput, RaceEvent, RaceOptions, Rules> = {
  id: 'race',
  modes,
  input: v.union([v.picklist([...CONTROLS, 'stop']), v.strictTuple([v.literal(1), v.picklist(CONTROLS)])]),
  medals,
  ladder,
  daily: { mode: 'original', options: defaults },

  start(options, random, mode, { classes }) {
    const { car, secondCar, cup } = options;
    if (classes) {
      const tracks = cup ? CUPS[cup] : [trackOf(options)];
      return startCup(tracks, classes[options.class ?? 'easy'], secondCar ? [car, secondCar] : [car], random);
    }
    if (mode === 'tour') return startTrial(tourCourse(trackOf(options)), car);
    return startTrial({ route: mode === 'endless' ? mode : 'original', seed: random.below(MAX_SEED) }, car);
  },

  seatOf: (_state, input) => (input === 'stop' ? undefined : typeof input === 'string' ? 0 : 1),
  release: (seat) => inputOf(seat, 'coast'),
  act: (state, input, world) => (isCup(state) ? actInCup(state, input, world) : actInTrial(state, input, world)),
  tick: (state, world) => (isCup(state) ? tickCup(state, world) : tickTrial(state, world)),
  status: (state) => (isCup(state) ? cupStatus(state) : trialStatus(state)),
  giveUp: (state, seat) =>
    isCup(state) && state.people > 1 && seat === undefined ? 'stop' : inputOf(seat ?? 0, 'give-up'),
};
