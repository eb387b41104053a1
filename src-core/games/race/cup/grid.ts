import { at } from '#core/at.ts';
import { MAX_SEED, type Random } from '#core/run/random.ts';
import type { CarId } from '../cars.ts';
import type { Thing } from '../road.ts';
import type { Course, TrackId } from '../stages.ts';
import { newRacer, type Pedal, stageAfter } from '../state.ts';
import { layStage } from '../track.ts';
import type { RaceClass } from './classes.ts';
import { RIVAL_IDS, RIVALS } from './rivals.ts';
import { type CupRacer, type CupState, type Entrant, GRID_TICKS, NONE, POINTS } from './state.ts';

const GRID_LANES = [1, 3];
const ROW_METRES = 14;

function onGrid({ car, rival, points, places, nearMisses }: Entrant, gridSlot: number, pedal: Pedal): CupRacer {
  const distance = 0 - Math.floor(gridSlot / GRID_LANES.length) * ROW_METRES;
  return {
    ...newRacer(car, distance, at(GRID_LANES, gridSlot % GRID_LANES.length), 0),
    pedal,
    rival,
    points,
    places,
    nearMisses,
    gridSlot,
    finishTicks: 0,
    draft: 0,
    charge: 0,
    boostTicks: 0,
    firstThing: 0,
    threat: NONE,
    lastCan: NONE,
    bumpTick: -GRID_TICKS,
    lapseUntil: 0,
    settledUntil: 0,
  };
}

/** Every thing gets every field: objects of one shape are much quicker to step through. */
function thingsOn(course: Course): Thing[] {
  return layStage(course, 0, 0).map(({ id, kind, at, length, x, halfWidth, litres, drive, spentTick }) => {
    return { id, kind, at, length, x, halfWidth, litres, drive, spentTick };
  });
}

/** The more points, the further back; people start behind rivals with as many. A pedal that is held stays down. */
export function lineUp(course: Course, entrants: readonly (Entrant & { pedal?: Pedal })[], random: Random) {
  const grid = random.shuffle([...entrants]).sort((a, b) => a.points - b.points || Number(!a.rival) - Number(!b.rival));
  return {
    course,
    stage: stageAfter(course),
    things: thingsOn(course),
    ticks: 0,
    racers: entrants.map((entrant) => onGrid(entrant, grid.indexOf(entrant), entrant.pedal ?? 'coast')),
    phase: 'grid',
    phaseTicks: 0,
  } as const;
}

export function startCup(tracks: readonly TrackId[], raceClass: RaceClass, cars: CarId[], random: Random): CupState {
  const courses = tracks.map((route) => ({ route, seed: random.below(MAX_SEED), tuning: raceClass.tuning }));
  const drivers = [
    ...cars.map((car) => ({ car, rival: null })),
    ...RIVAL_IDS.map((rival) => ({ car: RIVALS[rival].car, rival })),
  ];
  const entrants = drivers
    .slice(0, POINTS.length)
    .map((driver) => ({ ...driver, points: 0, places: [], nearMisses: 0 }));
  const grid = lineUp(at(courses, 0), entrants, random);
  return { ...grid, raceClass, courses, race: 0, people: cars.length, ending: null, winner: null };
}
