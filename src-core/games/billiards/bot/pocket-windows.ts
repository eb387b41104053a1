import { at } from '#core/at.ts';
import { struck } from '../physics/cue.ts';
import { REAL_LAWS } from '../physics/laws.ts';
import { simulate } from '../physics/simulate.ts';
import { TABLES, type TableId } from '../physics/table.ts';
import { along, direction, type Point } from '../physics/vector.ts';

/** A pocket as a rolling ball meets it. */
export interface Entrance {
  /** Just inside the mouth, and the unit vector into the pocket there. */
  goal: Point;
  inwards: Point;
  /** For approaches whose angle has the sine 0, 0.1, 0.2 and so on: the lines that drop, in metres left of `goal`. */
  windows: { middle: number; half: number }[];
}

const SINE_STEP = 0.1;
const OFFSET_METRES = 0.0015;
const OFFSETS = 36;
const RUN_UP_METRES = 0.3;
const SPEED = 1;
const ROLLING = { x: 0, y: 0.4 };

const measured = new Map<TableId, Entrance[]>();

/** By pocket. The windows are found by rolling balls at the jaws, so they hold for any shape of pocket. */
export function entrancesOf(id: TableId): Entrance[] {
  const known = measured.get(id);
  if (known) return known;
  const { pockets, ballRadius } = TABLES[id];
  const places = pockets.map((pocket) => {
    const inwards = direction(pocket.mouth, pocket);
    return { goal: along(pocket.mouth, inwards, ballRadius), inwards };
  });
  const [corner = [], side = []] = [0, 1].map((pocket) => measureWindows(id, pocket, at(places, pocket)));
  const entrances = places.map((place, pocket) => ({ ...place, windows: at(pockets, pocket).corner ? corner : side }));
  measured.set(id, entrances);
  return entrances;
}

function measureWindows(id: TableId, pocket: number, { goal, inwards }: Omit<Entrance, 'windows'>) {
  const table = TABLES[id];
  const { halfLength, halfWidth, ballRadius } = table;
  // No ball can come at a corner more obliquely than along its rail.
  return Array.from({ length: at(table.pockets, pocket).corner ? 8 : 11 }, (_, step) => {
    const sin = step * SINE_STEP;
    const cos = Math.sqrt(1 - sin * sin);
    const way = { x: inwards.x * cos - inwards.y * sin, y: inwards.x * sin + inwards.y * cos };
    const dropped: number[] = [];
    for (let index = -OFFSETS; index <= OFFSETS; index++) {
      const from = along(along(goal, way, -RUN_UP_METRES), { x: -way.y, y: way.x }, index * OFFSET_METRES);
      if (Math.abs(from.x) > halfLength - ballRadius || Math.abs(from.y) > halfWidth - ballRadius) continue;
      const { hits } = simulate(table, REAL_LAWS, [struck(from, way, SPEED, ROLLING, ballRadius)], 8);
      if (hits.some(({ kind, other }) => kind === 'pocket' && other === pocket)) dropped.push(index * OFFSET_METRES);
    }
    const middle = dropped.reduce((sum, offset) => sum + offset / dropped.length, 0);
    return { middle, half: (dropped.length * OFFSET_METRES) / 2 };
  });
}

/** The window for a ball that comes along the unit vector `way`; none if it would not drop. */
export function windowFor({ inwards, windows }: Entrance, way: Point): { middle: number; half: number } | undefined {
  if (way.x * inwards.x + way.y * inwards.y <= 0) return undefined;
  const sin = inwards.x * way.y - inwards.y * way.x;
  const { middle, half } = at(windows, Math.min(windows.length - 1, Math.round(Math.abs(sin) / SINE_STEP)));
  return half > 0 ? { middle: sin < 0 ? -middle : middle, half } : undefined;
}
