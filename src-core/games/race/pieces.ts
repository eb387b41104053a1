import { TICKS_PER_SECOND } from '#core/run/game.ts';
import type { Random } from '#core/run/random.ts';
import { CARS } from './cars.ts';
import {
  CAR_LENGTH,
  LANES,
  SETTINGS,
  type Setting,
  SIGHT,
  TAPER,
  type Thing,
  type ThingKind,
  topSpeedOf,
  VEHICLE_LENGTHS,
  type VehicleKind,
} from './road.ts';
import { REACH, type SafeLine } from './safe-line.ts';
import type { PieceKind, Recipe } from './stages.ts';

/** The clear road between two rows of standing hazards, and between two rows of moving traffic. */
export interface Gaps {
  gap: number;
  movingGap: number;
}

/** Where a piece is being laid. */
export interface Site extends Gaps {
  at: number;
  setting: Setting;
  random: Random;
  line: SafeLine;
  put(kind: ThingKind, at: number, length: number, x: number, halfWidth: number): Thing;
}

interface Piece {
  /** It depends on no chance, so that every track of a recipe is equally long. */
  length(gaps: Gaps): number;
  lay(site: Site): void;
}

export const TRAFFIC_SPEED = 22;
const OBSTACLE_LENGTH = 4.5;
const PATCH_LENGTHS = { oil: 8, ice: 26, drift: 44, works: 60, bay: 44 } as const;
/** With half a car it passes half a lane, so that nobody slips between two closed lanes. */
const HALF_WIDTH = 0.29;
export const ROW_DEPTH = 10;
const TRAFFIC_ROWS = 5;
export const TRAFFIC_DEPTH = 16;
const TRAFFIC_WAKES = SIGHT + 10;
/** A car at this speed or more passes all the traffic while it still moves. */
const PASSING_SPEED = 47;
const VEHICLES: readonly VehicleKind[] = ['car', 'car', 'car', 'van', 'lorry'];
const MIDDLE = (LANES - 1) / 2;

/** What the car that needs most gains on a row, flat out, in two changes of lane and the slack. */
export function gapsOf({ setting: id, pace, slackSeconds }: Recipe): Gaps {
  const setting = SETTINGS[id];
  const gapAt = (rowSpeed: number) => {
    const needs = Object.values(CARS).map((car) => {
      const seconds = (REACH * car.laneTicks * setting.slip) / TICKS_PER_SECOND + slackSeconds;
      return (topSpeedOf(car, setting, pace) - rowSpeed) * seconds;
    });
    return Math.ceil(CAR_LENGTH + Math.max(...needs));
  };
  return { gap: gapAt(0), movingGap: gapAt(TRAFFIC_SPEED) };
}

function scatter(site: Site, at: number, lanes: readonly number[], kind?: ThingKind, length = OBSTACLE_LENGTH): void {
  for (const lane of lanes) {
    const offset = site.random.between(0, ROW_DEPTH - length);
    site.put(kind ?? site.random.pick(site.setting.obstacles), at + offset, length, lane, HALF_WIDTH);
  }
}

function row(count: number): Piece {
  return { length: ({ gap }) => ROW_DEPTH + gap, lay: (site) => scatter(site, site.at, site.line.row(count)) };
}

/** All rows drive at one speed. The hindmost pulls up first, so by the time they stand they are a full gap apart. */
function trafficRow(movingGap: number, index: number): { start: number; stop: number } {
  const start = index * (TRAFFIC_DEPTH + movingGap);
  return {
    start,
    stop: start + Math.ceil(((start + TRAFFIC_WAKES) * TRAFFIC_SPEED) / (PASSING_SPEED - TRAFFIC_SPEED)),
  };
}

function traffic(weaves: boolean): Piece {
  return {
    length: ({ gap, movingGap }) => trafficRow(movingGap, TRAFFIC_ROWS - 1).stop + TRAFFIC_DEPTH + gap,
    lay(site) {
      for (let index = 0; index < TRAFFIC_ROWS; index++) {
        const { start, stop } = trafficRow(site.movingGap, index);
        const closed = site.random.shuffle([...site.line.row(3)]);
        // A vehicle that changes lane has both to itself, so the row's openings stay open throughout.
        const weaver =
          weaves && index % 2 === 0 ? closed.find((lane) => closed.some((to) => Math.abs(to - lane) === 1)) : undefined;
        const target = closed.find((lane) => weaver !== undefined && Math.abs(lane - weaver) === 1);
        for (const lane of closed.filter((candidate) => candidate !== target)) {
          const kind = site.random.pick(VEHICLES);
          const at = site.at + start + site.random.between(0, TRAFFIC_DEPTH - VEHICLE_LENGTHS[kind]);
          site.put(kind, at, VEHICLE_LENGTHS[kind], lane, HALF_WIDTH).drive = {
            wakeAt: site.at - TRAFFIC_WAKES,
            stopAt: at + stop - start,
            speed: 0,
            toLane: lane === weaver ? (target ?? lane) : lane,
            signalTicks: 0,
          };
        }
      }
    },
  };
}

function narrowingLength(gap: number): number {
  return 2 * TAPER + 2 * ROW_DEPTH + 2 * gap;
}

export const PIECES: Record<PieceKind, Piece> = {
  pair: row(2),
  triple: row(3),
  traffic: traffic(false),
  weavers: traffic(true),
  oil: {
    length: ({ gap }) => ROW_DEPTH + gap,
    lay(site) {
      const closed = site.random.shuffle([...site.line.row(3)]);
      scatter(site, site.at, closed.slice(0, 2), 'oil', PATCH_LENGTHS.oil);
      scatter(site, site.at, closed.slice(2));
    },
  },
  ice: {
    length: ({ gap }) => PATCH_LENGTHS.ice + gap,
    lay(site) {
      for (const lane of site.line.row(3)) site.put('ice', site.at, PATCH_LENGTHS.ice, lane, HALF_WIDTH);
    },
  },
  drift: {
    length: ({ gap }) => PATCH_LENGTHS.drift + gap,
    lay(site) {
      site.put('drift', site.at, PATCH_LENGTHS.drift, MIDDLE, LANES / 2);
      site.line.widen();
    },
  },
  works: {
    length: ({ gap }) => PATCH_LENGTHS.works + gap,
    lay(site) {
      const closed = site.line.row(2, (lanes) => lanes.every((lane, index) => lane === (lanes[0] ?? 0) + index));
      site.put('gravel', site.at, PATCH_LENGTHS.works, MIDDLE, LANES / 2);
      site.put('trench', site.at, PATCH_LENGTHS.works, Math.min(...closed) + 0.5, 0.5 + HALF_WIDTH);
      for (const lane of closed) site.put('barrier', site.at, OBSTACLE_LENGTH, lane, HALF_WIDTH);
    },
  },
  narrowing: {
    length: ({ gap }) => narrowingLength(gap) + gap,
    lay(site) {
      const edges = [0, LANES - 1];
      const closesEdges = (lanes: readonly number[]) => edges.every((edge) => lanes.includes(edge));
      site.line.row(edges.length, closesEdges);
      for (const edge of edges) site.put('narrowing', site.at, narrowingLength(site.gap), edge, 0.5);
      for (const index of [0, 1]) {
        const inner = site.line.row(edges.length + 1 + index, closesEdges).filter((lane) => !edges.includes(lane));
        scatter(site, site.at + TAPER + site.gap + index * (ROW_DEPTH + site.gap), inner);
      }
    },
  },
  fuel: {
    // The next row is still out of sight at the can, so nobody picks it up by chance while steering for that row.
    length: ({ gap }) => ROW_DEPTH + gap + Math.max(SIGHT, OBSTACLE_LENGTH + gap),
    lay(site) {
      const { closed, pocket } = site.line.rowWithPocket(2);
      scatter(site, site.at, closed);
      site.put('can', site.at + ROW_DEPTH + site.gap, OBSTACLE_LENGTH, pocket, 0.4);
    },
  },
  bay: {
    length: ({ gap }) => PATCH_LENGTHS.bay + 2 * gap,
    lay(site) {
      site.put('bay', site.at + site.gap, PATCH_LENGTHS.bay, site.random.pick([0, LANES - 1]), HALF_WIDTH);
      site.line.widen();
    },
  },
};
