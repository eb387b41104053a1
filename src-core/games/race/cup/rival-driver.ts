// Rivals are part of the rules: a recording holds only the people's inputs, and two machines agree on every rival.
import { TICKS_PER_SECOND } from '#core/run/game.ts';
import type { Random } from '#core/run/random.ts';
import { CARS } from '../cars.ts';
import { laneTicks } from '../driving.ts';
import { TRAFFIC_DEPTH } from '../pieces.ts';
import { CAR_HALF_WIDTH, CAR_LENGTH, LANES, SIGHT, type Thing } from '../road.ts';
import { type Control, needsFuel, type Pedal, topSpeed } from '../state.ts';
import { BOOST_SURGE, DRAFT_METRES, DRAFT_SURGE } from './racing.ts';
import type { Rival } from './rivals.ts';
import { BOOST_COST, type CupRacer, type CupState, isOut } from './state.ts';

/** A rival looks at the road, and may work one control, this often. */
export const THINK_TICKS = 8;
/** A lane with no hazard in sight counts as clear for this many seconds. */
const CLEAR = 2.2;
// What a lane is worth: a second of clear road, against a change of lane and the habits, which weigh about 1 to 4.
const SECOND_WORTH = 10;
const CHANGE_COST = 0.4;
const SCRUB_COST = 28;
const NEEDED_CAN = 7;
const SETTLE_TICKS = 90;
/** The lead over every person at which a rival shows all of the class's mercy. */
const MERCY_METRES = 140;
const BLOCKING_METRES = 30;
const BOOST_CHANCE = 0.2;

// Kept between calls only to spare the allocations.
const clear = new Float64Array(LANES);
const appeal = new Float64Array(LANES);

function addAppeal(lane: number, amount: number): void {
  if (lane >= 0 && lane < LANES) (appeal[lane] as number) += amount;
}

/** Fills in how many seconds each lane is clear for, and the appeal of cans. A rival sees as far as a player. */
function readRoad(cup: CupState, racer: CupRacer, rival: Rival): void {
  clear.fill(CLEAR);
  appeal.fill(0);
  for (let index = racer.firstThing; index < cup.things.length; index++) {
    const { kind, at, length, x, halfWidth, drive, spentTick } = cup.things[index] as Thing;
    const ahead = at - racer.distance;
    if (ahead > SIGHT + TRAFFIC_DEPTH) break;
    if (ahead > SIGHT || ahead + length + CAR_LENGTH < 0 || spentTick !== undefined) continue;
    if (kind === 'can') addAppeal(x, needsFuel(racer, cup) ? NEEDED_CAN : 3 * rival.takesCans);
    if (kind === 'can' || kind === 'drift' || kind === 'gravel') continue;
    // However slowly it nears a hazard, that lane is worse than an empty one.
    const seconds = Math.min(0.7 * CLEAR, Math.max(0, ahead) / Math.max(1, racer.speed - (drive?.speed ?? 0)));
    const toLane = drive?.toLane ?? x;
    const reach = halfWidth + CAR_HALF_WIDTH;
    const last = Math.min(LANES - 1, Math.floor(Math.max(x, toLane) + reach));
    for (let lane = Math.max(0, Math.ceil(Math.min(x, toLane) - reach)); lane <= last; lane++) {
      clear[lane] = Math.min(clear[lane] as number, seconds);
    }
  }
}

function readOthers(cup: CupState, racer: CupRacer, rival: Rival, wantedSpeed: number): void {
  for (const other of cup.racers) {
    const gap = other.distance - racer.distance;
    if (other === racer || isOut(other) || gap > DRAFT_METRES || gap < -BLOCKING_METRES) continue;
    if (gap > 2.2 * CAR_LENGTH) addAppeal(other.lane, rival.drafts);
    else if (gap > 0) addAppeal(other.lane, wantedSpeed > other.speed ? -2 * rival.overtakes : 0);
    else if (gap < -CAR_LENGTH) addAppeal(other.lane, 2 * rival.blocks * cup.raceClass.aggression);
    if (Math.abs(gap) < CAR_LENGTH && other.lane !== racer.lane) addAppeal(other.lane, -1.5);
  }
}

/** The best lane that it can reach without crossing a hazard. */
function bestLane(cup: CupState, racer: CupRacer): number {
  const from = Math.max(0, Math.min(LANES - 1, racer.lane));
  const changeSeconds = (laneTicks(racer, cup.stage) + THINK_TICKS / 2) / TICKS_PER_SECOND;
  const changeCost = CHANGE_COST + SCRUB_COST * CARS[racer.car].scrub;
  const worth = (lane: number) => SECOND_WORTH * (clear[lane] as number) + (appeal[lane] as number);
  let best = from;
  let bestWorth = worth(from);
  for (let side = -1; side <= 1; side += 2) {
    for (let lane = from + side, changes = 1; lane >= 0 && lane < LANES; lane += side, changes++) {
      if ((clear[lane] as number) < (changes + 0.6) * changeSeconds) break;
      if (worth(lane) - changes * changeCost <= bestWorth) continue;
      best = lane;
      bestWorth = worth(lane) - changes * changeCost;
    }
  }
  return best;
}

/** It never aims above what a person's car can do here, and may ease off to keep a race close. */
function wantedSpeedOf(cup: CupState, racer: CupRacer, rival: Rival): number {
  let lead = MERCY_METRES;
  let peoplesTop = 0;
  for (let seat = 0; seat < cup.people; seat++) {
    const person = cup.racers[seat] as CupRacer;
    lead = Math.min(lead, racer.distance - person.distance);
    peoplesTop = Math.max(peoplesTop, topSpeed(person, cup.stage));
  }
  const { effort, mercy } = cup.raceClass;
  const share = Math.min(1, effort + rival.haste) - (mercy * Math.max(0, lead)) / MERCY_METRES;
  return peoplesTop * share * (1 + DRAFT_SURGE * racer.draft + (racer.boostTicks ? BOOST_SURGE : 0));
}

function pedalFor({ speed }: CupRacer, wantedSpeed: number): Pedal {
  if (speed < wantedSpeed) return 'gas';
  return speed > wantedSpeed + 5 ? 'brake' : 'coast';
}

export function rivalControl(cup: CupState, racer: CupRacer, rival: Rival, random: Random): Control | undefined {
  const { lapsesPerMinute, lapseTicks, aggression } = cup.raceClass;
  const wantedSpeed = wantedSpeedOf(cup, racer, rival);
  const pedal = pedalFor(racer, wantedSpeed);
  const pedalChange = pedal === racer.pedal ? undefined : pedal;
  if (random.next() < (lapsesPerMinute * rival.lapses * THINK_TICKS) / (60 * TICKS_PER_SECOND)) {
    racer.lapseUntil = cup.ticks + lapseTicks;
  }
  if (cup.ticks < racer.lapseUntil || Math.abs(racer.lane - racer.x) > 0.4) return pedalChange;

  readRoad(cup, racer, rival);
  if (cup.ticks >= racer.settledUntil) readOthers(cup, racer, rival, wantedSpeed);
  const lane = bestLane(cup, racer);
  if (lane !== racer.lane) {
    racer.settledUntil = cup.ticks + SETTLE_TICKS;
    return lane < racer.lane ? 'left' : 'right';
  }
  const mayBoost = racer.charge >= BOOST_COST && clear[lane] === CLEAR && racer.ground === 'asphalt';
  return mayBoost && random.next() < BOOST_CHANCE * aggression * aggression ? 'boost' : pedalChange;
}
