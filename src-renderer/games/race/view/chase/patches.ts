// What lies flat on the road.
import { LANES, type SettingId, TAPER, type Thing } from '#core/games/race/road.ts';
import type { Projected } from '#graphics/camera.ts';
import { acrossOf, LANE_WIDTH, RAIL_OFFSET } from '../../model/above-camera.ts';
import { type ChaseCamera, roadPoint } from '../../model/chase-camera.ts';
import type { Surface } from './surface.ts';

/** The distances between which the road's things are shown. */
export interface Reach {
  from: number;
  to: number;
}

/** A short length of a patch. `into` and `farInto` are the metres from the patch's start to its two ends. */
interface Slice {
  index: number;
  near: Projected;
  far: Projected;
  into: number;
  farInto: number;
}

const SLICE = 4;
const OIL_SLICE = 1;
const ROAD = RAIL_OFFSET - 0.3;

function slicesOf(camera: ChaseCamera, reach: Reach, at: number, length: number, step: number): Slice[] {
  const slices: Slice[] = [];
  const last = Math.min(length, reach.to - at);
  for (let into = Math.max(0, reach.from - at), index = Math.floor(into / step); into < last; index++) {
    const farInto = Math.min(last, (index + 1) * step);
    const [near, far] = [slices.at(-1)?.far ?? roadPoint(camera, at + into), roadPoint(camera, at + farInto)];
    // Slices meet on whole pixels, so that no seam shows between them.
    for (const point of [near, far]) point.y = Math.round(point.y);
    slices.push({ index, near, far, into, farInto });
    into = farInto;
  }
  return slices;
}

/** A length whose two edges are given for each number of metres into it. */
function fill(
  surface: Surface,
  slices: readonly Slice[],
  colours: readonly number[],
  edges: (into: number) => [number, number],
): void {
  for (const { index, near, far, into, farInto } of slices) {
    const [[left, right], [farLeft, farRight]] = [edges(into), edges(farInto)];
    const corners = [near.x + left * near.size, near.y, near.x + right * near.size, near.y];
    surface.polygon(colours[index % colours.length] ?? 0, [
      ...corners,
      far.x + farRight * far.size,
      far.y,
      far.x + farLeft * far.size,
      far.y,
    ]);
  }
  surface.endLayer();
}

function drawNarrowing(surface: Surface, slices: readonly Slice[], { x, length }: Thing): void {
  const side = Math.sign(acrossOf(x));
  const rail = (into: number) => side * (RAIL_OFFSET - LANE_WIDTH * Math.min(1, into / TAPER, (length - into) / TAPER));
  fill(surface, slices, [0x24262b, 0xe9b425], (into) => [rail(into), side * ROAD]);
  for (const { index, near, far, into, farInto } of slices) {
    surface.wall(index % 2 ? 0xf4f3ee : 0xe5262b, near, far, rail(into), rail(farInto), 0, 2.2);
  }
  surface.endLayer();
}

export function drawPatch(surface: Surface, camera: ChaseCamera, reach: Reach, thing: Thing, setting: SettingId): void {
  const { kind, at, length, id } = thing;
  const slices = slicesOf(camera, reach, at, length, kind === 'oil' ? OIL_SLICE : SLICE);
  const middle = acrossOf(thing.x);
  const band = (colours: number[], halfWidth: (into: number) => number, shift = 0) =>
    fill(surface, slices, colours, (into) => [middle + shift - halfWidth(into), middle + shift + halfWidth(into)]);
  const oval = (size: number) => (into: number) =>
    4.2 * Math.sqrt(Math.max(0, size ** 2 - ((2 * into) / length - 1) ** 2));
  if (kind === 'narrowing') drawNarrowing(surface, slices, thing);
  else if (kind === 'oil') {
    band([0xa9b4e0], (into) => oval(1)(into) * 1.08);
    band([0x08080d], oval(1));
    band([0x7a3aa8, 0x1f7ea8, 0x08080d], oval(0.55), -0.5);
  } else if (kind === 'ice') {
    const ragged = (into: number) => Math.min(3.9 + 0.4 * Math.sin(into + id), 2 + into, 2 + length - into);
    band([0xf2fcff], (into) => ragged(into) + 0.35);
    band([0x6cc8f4, 0x8fdcff], ragged);
    band([0xdaf6ff], (into) => 0.5 * Math.sin(into * 0.6) ** 2, -1.3);
  } else if (kind === 'trench') {
    band([0xff6a1a, 0xf4f3ee], () => 8);
    band([0x5a3d25], () => 7.2);
    band([0x1c1108], () => 3.5);
  } else if (kind === 'bay') {
    band([0xf2f8ff], () => 4.5);
    band([0x14568f, 0x1d74ba], () => 4);
  } else {
    const sand = setting === 'desert' ? [0xe6b673, 0xdca863] : [0xeef4fc, 0xdfe9f7];
    band(kind === 'drift' ? sand : setting === 'city' ? [0x4c4650, 0x423d46] : [0x968a7a, 0x887d6f], () => ROAD);
    for (const { near, far } of slices) {
      for (let lane = 0; lane < LANES; lane++) {
        for (const wheel of [-1.9, 1.9])
          surface.strip(0x30241a, near, far, acrossOf(lane) + wheel - 0.5, acrossOf(lane) + wheel + 0.5);
      }
    }
    surface.endLayer(0.13);
  }
}

export function drawChequers(surface: Surface, camera: ChaseCamera, reach: Reach, at: number, colour: number): void {
  const size = LANE_WIDTH / 4;
  for (const { index, near, far } of slicesOf(camera, reach, at - 3, 6, 2)) {
    for (let column = 0; column < 4 * LANES; column++) {
      const left = (column - 2 * LANES) * size;
      surface.strip((index + column) % 2 ? 0x16181d : colour, near, far, left, left + size);
    }
  }
  surface.endLayer();
}
