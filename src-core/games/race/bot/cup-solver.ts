import { at } from '#core/at.ts';
import { TICKS_PER_SECOND } from '#core/run/game.ts';
import { canSkip } from '../cup/rules.ts';
import { BOOST_COST, type CupRacer, type CupState, isOut } from '../cup/state.ts';
import { CAR_LENGTH, LANES, SIGHT } from '../road.ts';
import { type Control, topSpeed } from '../state.ts';
import { type CarOnRoad, Solver, STEP_TICKS } from './solver.ts';

/** For each step behind a slower car, where a change of lane costs 1. */
const HELD_UP_COST = 0.15;
const NEARBY = SIGHT + 30;

/** The solver in one race against rivals: it also overtakes, takes every can and boosts on open road. */
class RaceSolver extends Solver {
  others: readonly CupRacer[] = [];

  protected override wantsCan(): boolean {
    return true;
  }

  protected override chartMore(own: CarOnRoad): void {
    for (const other of this.others) {
      const gap = other.distance - own.distance;
      const closing = Math.max(own.speed, topSpeed(own, own.stage)) - other.speed;
      if (gap <= 0 || gap > SIGHT || closing <= 0 || isOut(other) || other.lane < 0 || other.lane >= LANES) continue;
      const steps = ((Math.max(0, gap - CAR_LENGTH - 2) / closing) * TICKS_PER_SECOND) / STEP_TICKS;
      this.addCost(other.lane, Math.floor(steps), Number.POSITIVE_INFINITY, HELD_UP_COST);
    }
  }
}

/** Drives one seat through a cup. Call `decide` every `STEP_TICKS`. */
export class CupSolver {
  private readonly seat: number;
  private solver = new RaceSolver();
  private race = 0;

  constructor(seat = 0) {
    this.seat = seat;
  }

  decide(cup: CupState): Control | undefined {
    const racer = at(cup.racers, this.seat);
    if (canSkip(cup)) return 'next';
    if (racer.ending) return undefined;
    if (cup.race !== this.race) this.solver = new RaceSolver();
    this.race = cup.race;
    this.solver.others = cup.racers;
    const { course, stage, ticks } = cup;
    const { car, distance, speed, x, lane, pedal, ground, skid, litres, damage, hits, cans, ending } = racer;
    const things = cup.things.filter((thing, index) => index >= racer.firstThing && thing.at < distance + NEARBY);
    const own = {
      car,
      distance,
      speed,
      x,
      lane,
      pedal,
      ground,
      skid,
      litres,
      damage,
      hits,
      cans,
      ending,
      course,
      stage,
      ticks,
      things,
    };
    const control = this.solver.decide(own);
    if (control) return control;
    const open = things.every(
      (thing) => thing.at > distance + SIGHT || thing.kind === 'can' || Math.abs(thing.x - lane) > 0.9,
    );
    return open && racer.charge >= BOOST_COST && racer.boostTicks === 0 && ground === 'asphalt' ? 'boost' : undefined;
  }
}
