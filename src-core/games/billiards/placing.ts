import { at } from '#core/at.ts';
import type { Random } from '#core/run/random.ts';
import { TABLES } from './physics/table.ts';
import { type Attitude, turned } from './physics/tumble.ts';
import { distance, nudged, type Point } from './physics/vector.ts';
import { BALL_COUNT, CUE_BALL, type State } from './state.ts';

type Layout = Pick<State, 'table' | 'balls' | 'tray'>;

/** The number faces up. */
export const UPRIGHT: Attitude = [1, 0, 0, 0];
/** No real rack is perfectly tight, and these gaps are why no two breaks are alike. */
const RACK_GAP_METRES = 0.00012;
/**
 * Balls hit two at a time, so a rack with straight sides passes the whole blow along them to its back corners.
 * Each row's outer balls stand this much wider than the last's, which turns the blow inwards and scatters the rest.
 */
const RACK_FLARE_METRES = 0.001;
const SEARCH_STEP_METRES = 0.002;
const ANY_X = { least: -Infinity, most: Infinity };

/** On the head string, which bounds the house. */
export function headSpot({ table }: Pick<State, 'table'>): Point {
  return { x: -TABLES[table].halfLength / 2, y: 0 };
}

/** The x within which a ball in hand may be placed. */
export function placingRange({ table, inHand }: Pick<State, 'table' | 'inHand'>): { least: number; most: number } {
  const { halfLength } = TABLES[table];
  return {
    least: inHand === 'far-house' ? halfLength / 2 : -halfLength,
    most: inHand === 'house' ? -halfLength / 2 : halfLength,
  };
}

/** Whether a ball is inside the house that the cue ball is played from. One on the line is outside. */
export function isInHouse(layout: Pick<State, 'table' | 'inHand'>, { x }: Pick<Point, 'x'>): boolean {
  const line = headSpot(layout).x;
  return layout.inHand === 'house' ? x < line : layout.inHand === 'far-house' && x > -line;
}

function footSpot({ table }: Pick<State, 'table'>): Point {
  return { x: TABLES[table].halfLength / 2, y: 0 };
}

export function clearTable(layout: Layout): void {
  layout.balls = Array.from({ length: BALL_COUNT }, () => ({ x: 0, y: 0, on: false, attitude: UPRIGHT }));
  layout.tray = [];
}

export function put(layout: Layout, number: number, { x, y }: Point): void {
  Object.assign(at(layout.balls, number), { x, y, on: true });
  layout.tray = layout.tray.filter((other) => other !== number);
}

export function takeOff(layout: Layout, number: number): void {
  at(layout.balls, number).on = false;
  layout.tray.push(number);
}

/** Sets `rows` of ball numbers with their apex on the foot spot, and the cue ball on the head spot. */
export function rackUp(layout: Layout, rows: readonly (readonly number[])[], random: Random): void {
  const pitch = 2 * TABLES[layout.table].ballRadius + RACK_GAP_METRES;
  const jitter = () => random.between(-0.35, 0.35) * RACK_GAP_METRES;
  const tilt = () => random.between(-0.35, 0.35);
  clearTable(layout);
  put(layout, CUE_BALL, headSpot(layout));
  rows.forEach((row, depth) => {
    row.forEach((number, across) => {
      const x = footSpot(layout).x + (depth * pitch * Math.sqrt(3)) / 2 + jitter();
      const offset = across - (row.length - 1) / 2;
      const flare = across % (row.length - 1) === 0 ? Math.sign(offset) * (row.length - 2) * RACK_FLARE_METRES : 0;
      put(layout, number, { x, y: offset * pitch + flare + jitter() });
      at(layout.balls, number).attitude = turned(UPRIGHT, tilt(), tilt(), 2 * tilt());
    });
  });
}

/** Cuts `numbers` into rows of these lengths. */
export function inRows(numbers: readonly number[], lengths: readonly number[]): number[][] {
  const rest = [...numbers];
  return lengths.map((count) => rest.splice(0, count));
}

export function numbersUpTo(last: number): number[] {
  return Array.from({ length: last }, (_, index) => index + 1);
}

/** Whether the ball could stand at `point`: on the cloth and clear of the others. */
export function isFree(layout: Layout, number: number, point: Point): boolean {
  const { halfLength, halfWidth, ballRadius } = TABLES[layout.table];
  return (
    Math.abs(point.x) <= halfLength - ballRadius &&
    Math.abs(point.y) <= halfWidth - ballRadius &&
    layout.balls.every((ball, other) => other === number || !ball.on || distance(ball, point) >= 2 * ballRadius)
  );
}

/** Looks in ever wider rings. Fifteen balls cannot cover a table or its house, so it ends. */
export function nearestFree(layout: Layout, number: number, wanted: Point, { least, most } = ANY_X): Point {
  for (let ring = 0; ; ring++) {
    let way = { x: -1, y: 0 };
    for (let step = 0; step <= 7 * ring; step++) {
      const point = {
        x: wanted.x + way.x * ring * SEARCH_STEP_METRES,
        y: wanted.y + way.y * ring * SEARCH_STEP_METRES,
      };
      if (point.x >= least && point.x <= most && isFree(layout, number, point)) return point;
      way = nudged(way, 1 / (ring + 0.1));
    }
  }
}

/** As near a spot as it can be, and within the house if it is in hand there. */
export function returnCueBall(state: State, wanted = headSpot(state)): void {
  put(state, CUE_BALL, nearestFree(state, CUE_BALL, wanted, placingRange(state)));
}

/** On the foot spot, or the first free place on the line from it to the foot rail, or else as near it as can be. */
export function spot(layout: Layout, number: number): void {
  const foot = footSpot(layout);
  for (let x = foot.x; x < TABLES[layout.table].halfLength; x += SEARCH_STEP_METRES / 4) {
    if (isFree(layout, number, { x, y: 0 })) {
      put(layout, number, { x, y: 0 });
      return;
    }
  }
  put(layout, number, nearestFree(layout, number, foot));
}
