import { TICKS_PER_SECOND } from '#core/run/game.ts';
import { CARS } from '../cars.ts';
import { laneTicks } from '../driving.ts';
import { ROW_DEPTH } from '../pieces.ts';
import { CAR_HALF_WIDTH, CAR_LENGTH, isSolid, LANES, SIGHT, type Thing, type ThingKind } from '../road.ts';
import { type Control, needsFuel, type Racer, type Road, topSpeed } from '../state.ts';

/** One car with its road, as a time trial holds them. */
export type CarOnRoad = Racer & Road;

/** From a thing's coming into view until the solver may act on it: 0.3 seconds. */
export const REACTION_TICKS = 36;
/** It looks at the road, and plans, in steps of this many ticks. */
export const STEP_TICKS = 4;
const STEPS = 56;
const MARGIN = 0.75;
/** The cost of each step spent on a thing, where a change of lane costs 1. */
const SOLID_COST = 1000;
const COSTS: Partial<Record<ThingKind, number>> = { oil: 200, ice: 200, trench: 200, narrowing: 200 };
const CAN_REWARD = 30;
/** Of two equal plans it takes the one that moves sooner. */
const DELAY_COST = 0.001;

/**
 * CarOnRoads flat out as an alert person would. It knows nothing of the safe line: it sees only what is on the screen,
 * a reaction time late, and finishes one change of lane before it starts the next.
 */
export class Solver {
  private readonly seenAt = new Map<number, number>();
  private busyUntil = 0;
  /** By lane and step: first the cost of being there, then its running sum, then the cheapest way on from there. */
  private readonly costs = new Float64Array(LANES * STEPS);
  private readonly sums = new Float64Array(LANES * (STEPS + 1));
  private readonly best = new Float64Array(LANES * (STEPS + 1));

  /** Call it every `STEP_TICKS`. */
  decide(state: CarOnRoad): Control | undefined {
    const known = this.look(state);
    if (state.pedal !== 'gas') return 'gas';
    if (state.ticks < this.busyUntil) return undefined;
    this.costs.fill(0);
    for (const thing of known) this.chart(thing, state);
    this.chartMore(state);
    if (!this.costs.some(Boolean)) return undefined;
    const steps = Math.ceil(laneTicks(state, state.stage) / STEP_TICKS);
    const direction = this.plan(Math.max(0, Math.min(LANES - 1, state.lane)), steps);
    if (direction === 0) return undefined;
    this.busyUntil = state.ticks + steps * STEP_TICKS;
    return direction < 0 ? 'left' : 'right';
  }

  /** It takes a row in as a whole, and so never dodges one obstacle into another that it has yet to react to. */
  private look({ things, distance, ticks }: CarOnRoad): Thing[] {
    const inView = things.filter(
      ({ at, length, spentTick }) =>
        at <= distance + SIGHT && at + length + CAR_LENGTH + MARGIN >= distance && spentTick === undefined,
    );
    let horizon = Number.POSITIVE_INFINITY;
    for (const { id, at } of inView) {
      const seen = this.seenAt.get(id) ?? ticks;
      this.seenAt.set(id, seen);
      if (ticks - seen < REACTION_TICKS) horizon = Math.min(horizon, at - ROW_DEPTH);
    }
    return inView.filter(({ at }) => at < horizon);
  }

  private chart(thing: Thing, state: CarOnRoad): void {
    const ahead = thing.at - state.distance;
    const stepsTo = (metres: number, speed: number) =>
      ((metres / Math.max(1, speed - (thing.drive?.speed ?? 0))) * TICKS_PER_SECOND) / STEP_TICKS;
    // The car may gain speed on the way, so a thing is taken to begin early and to end late.
    const gain = (CARS[state.car].acceleration * Math.max(0, ahead)) / (3 * Math.max(1, state.speed));
    let first = Math.max(
      0,
      Math.floor(stepsTo(ahead - MARGIN, Math.min(topSpeed(state, state.stage), state.speed + gain))),
    );
    let last = Math.floor(stepsTo(ahead + thing.length + CAR_LENGTH + MARGIN, state.speed));
    let cost = isSolid(thing.kind) ? SOLID_COST : (COSTS[thing.kind] ?? 0);
    if (thing.kind === 'can' && this.wantsCan(state)) {
      first = last = Math.floor((first + last) / 2);
      cost = -CAN_REWARD;
    }
    const toLane = thing.drive?.toLane ?? thing.x;
    const reach = thing.halfWidth + CAR_HALF_WIDTH;
    for (let lane = 0; lane < LANES; lane++) {
      if (lane <= Math.min(thing.x, toLane) - reach || lane >= Math.max(thing.x, toLane) + reach) continue;
      this.addCost(lane, first, last, cost);
    }
  }

  protected wantsCan(state: CarOnRoad): boolean {
    return needsFuel(state, state);
  }

  /** A chance to add costs of its own to the chart. */
  protected chartMore(_state: CarOnRoad): void {}

  protected addCost(lane: number, firstStep: number, lastStep: number, cost: number): void {
    for (let step = firstStep; step <= Math.min(lastStep, STEPS - 1); step++) {
      (this.costs[lane * STEPS + step] as number) += cost;
    }
  }

  /** The cheapest way through the chart, worked out from its far end. Returns its first move: -1, 0 or 1. */
  private plan(startLane: number, changeSteps: number): number {
    const { costs, sums, best } = this;
    const row = STEPS + 1;
    for (let lane = 0; lane < LANES; lane++) {
      for (let step = 0; step < STEPS; step++) {
        sums[lane * row + step + 1] = (sums[lane * row + step] as number) + (costs[lane * STEPS + step] as number);
      }
    }
    const between = (lane: number, from: number, to: number) =>
      (sums[lane * row + to] as number) - (sums[lane * row + from] as number);
    // Around the middle of a change the car is in both lanes.
    const leaves = Math.ceil(changeSteps * 0.56);
    const enters = Math.floor(changeSteps * 0.4);
    let firstMove = 0;
    for (let step = STEPS - 1; step >= 0; step--) {
      for (let lane = 0; lane < LANES; lane++) {
        let cheapest = between(lane, step, step + 1) + (best[lane * row + step + 1] as number);
        for (let to = lane - 1; to <= lane + 1 && step + changeSteps <= STEPS; to += 2) {
          if (to < 0 || to >= LANES) continue;
          // Towards the middle, more ways stay open.
          const effort = 1 + DELAY_COST * step + 0.05 * Math.abs(to - (LANES - 1) / 2);
          const passing = between(lane, step, step + leaves) + between(to, step + enters, step + changeSteps);
          const cost = effort + passing + (best[to * row + step + changeSteps] as number);
          if (cost >= cheapest) continue;
          cheapest = cost;
          if (step === 0 && lane === startLane) firstMove = to - lane;
        }
        best[lane * row + step] = cheapest;
      }
    }
    return firstMove;
  }
}
