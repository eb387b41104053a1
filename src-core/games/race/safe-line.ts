import type { Random } from '#core/run/random.ts';
import { LANES } from './road.ts';

/** Between two rows of hazards there is always time to cross this many lanes. */
export const REACH = 2;

export const ALL_LANES: readonly number[] = Array.from({ length: LANES }, (_, lane) => lane);

/** Every way to close some of the lanes. Choosing from a list, and never by trial, makes placement finite. */
const CLOSURES = Array.from({ length: 1 << LANES }, (_, bits) => {
  const closed = ALL_LANES.filter((lane) => bits & (1 << lane));
  return { closed, open: ALL_LANES.filter((lane) => !closed.includes(lane)) };
});

/**
 * Leads a line down the road and closes lanes around it, a row at a time. A player cannot see the line, so it also
 * keeps a stronger promise: from every opening of a row, some opening of the next is within reach.
 */
export class SafeLine {
  private readonly random: Random;
  private lane = (LANES - 1) / 2;
  private open = ALL_LANES;

  constructor(random: Random) {
    this.random = random;
  }

  /** Moves the line, then returns `count` lanes to close that `fits` accepts. */
  row(count: number, fits: (closed: readonly number[]) => boolean = () => true): readonly number[] {
    const fair = CLOSURES.filter(
      ({ closed, open }) =>
        closed.length === count &&
        this.open.every((from) => open.some((to) => Math.abs(to - from) <= REACH)) &&
        fits(closed),
    );
    // Closing the lane that the line leaves keeps a driver busy.
    const forcing = fair.filter(({ closed }) => closed.includes(this.lane));
    const choices = forcing.length > 0 ? forcing : fair;
    const next = this.random.pick(
      ALL_LANES.filter((to) => Math.abs(to - this.lane) <= REACH && choices.some(({ open }) => open.includes(to))),
    );
    const { closed, open } = this.random.pick(choices.filter((choice) => choice.open.includes(next)));
    this.lane = next;
    this.open = open;
    return closed;
  }

  /** A row, and a lane behind one of its obstacles that all its openings reach: only a driver who means to gets there. */
  rowWithPocket(count: number): { closed: readonly number[]; pocket: number } {
    const pockets = (closed: readonly number[]) =>
      closed.filter((lane) => ALL_LANES.every((from) => closed.includes(from) || Math.abs(from - lane) <= REACH));
    const closed = this.row(count, (candidate) => pockets(candidate).length > 0);
    this.lane = this.random.pick(pockets(closed));
    this.open = ALL_LANES;
    return { closed, pocket: this.lane };
  }

  /** After open road a driver may be in any lane. */
  widen(): void {
    this.open = ALL_LANES;
  }
}
