import { at } from '#core/at.ts';
import { type Status, TICKS_PER_SECOND, type World } from '#core/run/game.ts';
import { end, type Listener } from '../driving.ts';
import type { RaceEvent, RaceInput } from '../state.ts';
import { lineUp } from './grid.ts';
import { drive, meetOthers, moveRacer, moveThings } from './racing.ts';
import { rivalControl, THINK_TICKS } from './rival-driver.ts';
import { RIVALS } from './rivals.ts';
import {
  type CupEnding,
  type CupRacer,
  type CupState,
  cupOrder,
  GRID_TICKS,
  isOut,
  pointsFor,
  raceOrder,
} from './state.ts';

type CupWorld = World<RaceEvent>;

/** How long each phase lasts by itself. */
const PHASE_TICKS = {
  grid: GRID_TICKS,
  racing: Number.POSITIVE_INFINITY,
  flag: 2 * TICKS_PER_SECOND,
  standings: 12 * TICKS_PER_SECOND,
  podium: 8 * TICKS_PER_SECOND,
};
/** A key that is still being pressed for the race must not skip a table unseen. */
export const UNSKIPPED_TICKS = TICKS_PER_SECOND;
const GRACE_TICKS = 30 * TICKS_PER_SECOND;
const PODIUM_PLACES = 3;

/** Tells the world whose event it is. */
class RacerListener implements Listener {
  racer = 0;
  private readonly world: CupWorld;

  constructor(world: CupWorld) {
    this.world = world;
  }

  emit(event: RaceEvent): void {
    event.racer = this.racer;
    this.world.emit(event);
  }
}

/** The tick at which a car that has not finished is out of time. It is set by the first car to finish. */
export function closingTicks({ racers, raceClass }: CupState): number {
  let closing = Number.POSITIVE_INFINITY;
  if (raceClass.automatic) return closing;
  for (const { ending, finishTicks } of racers) {
    if (ending === 'finished') closing = Math.min(closing, Math.ceil(finishTicks) + GRACE_TICKS);
  }
  return closing;
}

/** Rivals that are still on the road keep the places that they hold. */
function awardPoints(cup: CupState): void {
  for (const [index, each] of raceOrder(cup).entries()) {
    const racer = at(cup.racers, each);
    const place = isOut(racer) ? 0 : index + 1;
    racer.places.push(place);
    racer.points += pointsFor(place);
  }
}

function soloEnding(cup: CupState): CupEnding {
  const place = cupOrder(cup).indexOf(0) + 1;
  if (cup.courses.length > 1) return place === 1 ? 'cup-won' : place <= PODIUM_PLACES ? 'on-podium' : 'cup-over';
  const ending = at(cup.racers, 0).ending ?? 'finished';
  return place === 1 && ending === 'finished' ? 'race-won' : ending;
}

function finish(cup: CupState): void {
  cup.ending = cup.people === 1 ? soloEnding(cup) : 'won';
  if (cup.people > 1) cup.winner = cupOrder(cup).find((racer) => racer < cup.people) ?? null;
}

function nextPhase(cup: CupState, world: CupWorld): void {
  cup.phaseTicks = 0;
  const nextCourse = cup.courses[cup.race + 1];
  if (cup.phase === 'grid') cup.phase = 'racing';
  else if (cup.phase === 'racing') cup.phase = 'flag';
  else if (cup.phase === 'podium') finish(cup);
  else if (cup.phase === 'flag') {
    awardPoints(cup);
    if (cup.courses.length === 1) finish(cup);
    else cup.phase = 'standings';
  } else if (nextCourse) Object.assign(cup, lineUp(nextCourse, cup.racers, world.random), { race: cup.race + 1 });
  else cup.phase = 'podium';
}

function moveAll(cup: CupState, world: CupWorld): void {
  const { racers } = cup;
  const listener = new RacerListener(world);
  const closed = ++cup.ticks >= closingTicks(cup);
  moveThings(cup);
  for (listener.racer = 0; listener.racer < racers.length; listener.racer++) {
    const racer = racers[listener.racer] as CupRacer;
    const thinks = racer.rival && !racer.ending && cup.ticks % THINK_TICKS === listener.racer;
    const control = thinks && racer.rival && rivalControl(cup, racer, RIVALS[racer.rival], world.random);
    if (control) drive(cup, racer, control, listener);
    moveRacer(cup, racer, listener);
    if (closed && !racer.ending) end(racer, 'out-of-time', listener);
  }
  for (listener.racer = 0; listener.racer < racers.length; listener.racer++) {
    meetOthers(cup, racers[listener.racer] as CupRacer, listener);
  }
}

export function tickCup(cup: CupState, world: CupWorld): void {
  if (cup.phase !== 'grid') moveAll(cup, world);
  const raced = cup.phase === 'racing' && cup.racers.every(({ rival, ending }) => rival || ending);
  if (++cup.phaseTicks >= PHASE_TICKS[cup.phase] || raced) nextPhase(cup, world);
}

export function canSkip({ phase, phaseTicks }: CupState): boolean {
  return (phase === 'standings' || phase === 'podium') && phaseTicks >= UNSKIPPED_TICKS;
}

export function actInCup(cup: CupState, input: RaceInput, world: CupWorld): boolean {
  const [seat, control] = typeof input === 'string' ? [0, input] : input;
  if (seat >= cup.people) return false;
  if (control === 'next') {
    if (!canSkip(cup)) return false;
    nextPhase(cup, world);
  } else if (control === 'give-up' || control === 'stop') {
    const resigns = cup.people > 1 && control === 'give-up';
    // Once the last points are given the result stands, so leaving the podium early costs nothing.
    if (at(cup.racers, 0).places.length === cup.courses.length) finish(cup);
    else Object.assign(cup, resigns ? { ending: 'resigned', winner: 1 - seat } : { ending: 'given-up' });
  } else {
    return drive(cup, at(cup.racers, seat), control, { emit: (event) => world.emit({ ...event, racer: seat }) });
  }
  return true;
}

export function cupStatus(cup: CupState): Status {
  const { ending, winner } = cup;
  const score = (cup.racers[0] as CupRacer).points;
  if (!ending) return { phase: 'running', score };
  if (winner !== null) return { phase: 'over', score, ending, winner };
  if (ending !== 'cup-won' && ending !== 'on-podium') return { phase: 'over', score, ending };
  return { phase: 'over', score, ending, grade: PODIUM_PLACES - cupOrder(cup).indexOf(0) };
}
