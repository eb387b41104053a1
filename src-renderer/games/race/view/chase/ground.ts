import { at } from '#core/at.ts';
import { LANES } from '#core/games/race/road.ts';
import type { Projected } from '#graphics/camera.ts';
import { clamp } from '#graphics/easing.ts';
import { colourNumber } from '#graphics/paint.ts';
import { LANE_WIDTH, RAIL_OFFSET } from '../../model/above-camera.ts';
import { type ChaseCamera, distanceAtDepth, roadPoint } from '../../model/chase-camera.ts';
import { type RoadMap, stageAt } from '../../model/road-map.ts';
import type { Point } from '../art/brush.ts';
import { SCENERIES } from '../art/rear/sceneries.ts';
import type { Scenery } from '../art/rear/scenery.ts';
import { mix, type Surface } from './surface.ts';

/** The road is drawn in bands of this many metres, each with one dash in every dividing line. */
export const BAND = 12.5;
export const NEAREST_DEPTH = 15;
export const FARTHEST_DEPTH = 620;
const DASH = 5;
/** Beyond this many bands, markings and rails would be thinner than a pixel. */
const DETAILED_BANDS = 12;
const POSTED_BANDS = 7;
/** Thinner bands, in pixels, are joined: every shape costs script time, however small it is. */
const LEAST_BAND = 4;
const PLOT_BANDS = 5;
const FIELD_FROM = 46;
const HALF_ROAD = (LANES * LANE_WIDTH) / 2;
const KERB = RAIL_OFFSET - 0.2;
const POST = 0x3a414b;
const SIDES = [-1, 1];

export interface Band {
  index: number;
  start: number;
  end: number;
  near: Projected;
  far: Projected;
  scenery: Scenery;
  /** How much haze lies before it, from 0 to 1. */
  haze: number;
}

/** What shows of the road, from near to far: up to the first crest, and what rises into view again behind it. */
export function visibleBands(camera: ChaseCamera, map: RoadMap): { before: Band[]; beyond: Band[] } {
  const [before, beyond]: [Band[], Band[]] = [[], []];
  // Bands meet on whole pixels, so that no seam shows between them.
  const pointAt = (distance: number) => {
    const point = roadPoint(camera, distance);
    point.y = Math.round(point.y);
    return point;
  };
  let start = distanceAtDepth(camera, NEAREST_DEPTH);
  let near = pointAt(start);
  let top = near.y;
  let bands = before;
  for (let index = Math.floor(start / BAND); start < distanceAtDepth(camera, FARTHEST_DEPTH); index++) {
    const far = pointAt((index + 1) * BAND);
    if (far.y > near.y) bands = beyond;
    const last = bands.at(-1);
    if (far.y < top && last?.far === near && bands.length > DETAILED_BANDS && last.near.y - near.y < LEAST_BAND) {
      last.far = far;
      last.end = (index + 1) * BAND;
    } else if (far.y < top || (bands === before && bands.length < DETAILED_BANDS)) {
      const haze = clamp((camera.camera.focal / far.size - 90) / (FARTHEST_DEPTH - 90)) ** 0.9;
      const scenery = SCENERIES[stageAt(map, start).setting];
      bands.push({ index, start, end: (index + 1) * BAND, near, far, scenery, haze: Math.round(12 * haze) / 13 });
    }
    top = Math.min(top, far.y);
    start = (index + 1) * BAND;
    near = far;
  }
  return { before, beyond };
}

/** Every other band is a little darker by `contrast`, which is what shows the speed. */
function shade({ index, scenery, haze }: Band, colour: string, contrast = 0): number {
  return mix(mix(colourNumber(colour), 0, index % 2 ? contrast : 0), colourNumber(scenery.haze), haze);
}

export function drawLand(surface: Surface, bands: readonly Band[], width: number): void {
  const fillRow = (colour: number, { near, far }: Band, nearLeft: number, farLeft: number, right: number) =>
    surface.polygon(colour, [nearLeft, near.y, right, near.y, right, far.y, farLeft, far.y]);
  for (const band of bands) fillRow(shade(band, band.scenery.ground, 0.045), band, 0, 0, width);
  surface.endLayer();
  for (const band of bands) {
    const { index, near, far, scenery } = band;
    for (const side of scenery.fields.length > 0 ? SIDES : []) {
      const plot = Math.abs(Math.floor((index + side) / PLOT_BANDS) * 3 + side + 1);
      const [from, to] = [near.x + side * FIELD_FROM * near.size, far.x + side * FIELD_FROM * far.size];
      const edge = side < 0 ? Math.min(0, from, to) : Math.max(width, from, to);
      if (to > 0 && to < width)
        fillRow(shade(band, at(scenery.fields, plot % scenery.fields.length), 0.06), band, from, to, edge);
    }
  }
  surface.endLayer();
  for (const band of bands)
    surface.strip(shade(band, band.scenery.verge, 0.04), band.near, band.far, -RAIL_OFFSET - 4, RAIL_OFFSET + 4);
  surface.endLayer();
  for (const band of bands)
    surface.strip(shade(band, band.scenery.asphalt, 0.035), band.near, band.far, -HALF_ROAD - 0.3, HALF_ROAD + 0.3);
  surface.endLayer();
}

/** One long shape beside the road, between two lines that are each given as metres across and up. */
function drawRibbon(surface: Surface, bands: readonly Band[], colour: number, one: Point, other: Point): void {
  const line = [at(bands, 0).near, ...bands.map(({ far }) => far)];
  const corners: number[] = [];
  for (const { x, y, size } of line) corners.push(x + one[0] * size, y - one[1] * size);
  for (const { x, y, size } of line.reverse()) corners.push(x + other[0] * size, y - other[1] * size);
  surface.polygon(colour, corners);
}

export function drawMarkings(surface: Surface, camera: ChaseCamera, bands: readonly Band[]): void {
  const detailed = bands.slice(0, DETAILED_BANDS);
  const { kerbs, markings } = at(bands, 0).scenery;
  for (const side of SIDES)
    drawRibbon(surface, detailed, colourNumber(kerbs[1]), [side * HALF_ROAD, 0], [side * KERB, 0]);
  surface.endLayer();
  for (const { index, start, near } of detailed) {
    if (start >= index * BAND + DASH) continue;
    const dashEnd = roadPoint(camera, index * BAND + DASH);
    for (const side of SIDES) surface.strip(colourNumber(kerbs[0]), near, dashEnd, side * HALF_ROAD, side * KERB);
    for (let line = 1; line < LANES; line++) {
      const across = line * LANE_WIDTH - HALF_ROAD;
      surface.strip(colourNumber(markings), near, dashEnd, across - 0.25, across + 0.25);
    }
  }
  surface.endLayer();
}

export function drawRails(surface: Surface, bands: readonly Band[]): void {
  for (const { far } of bands.slice(0, POSTED_BANDS)) {
    for (const side of SIDES) {
      const [left, top] = [far.x + (side * (RAIL_OFFSET + 0.3) - 0.3) * far.size, far.y - 2.2 * far.size];
      surface.polygon(POST, [left, far.y, left + 0.6 * far.size, far.y, left + 0.6 * far.size, top, left, top]);
    }
  }
  surface.endLayer();
  const colour = colourNumber(at(bands, 0).scenery.rail);
  for (const side of SIDES) {
    const across = side * RAIL_OFFSET;
    drawRibbon(surface, bands.slice(0, DETAILED_BANDS), mix(colour, 0, 0.3), [across, 1], [across, 1.6]);
    drawRibbon(surface, bands.slice(0, DETAILED_BANDS), colour, [across, 1.55], [across, 2.3]);
  }
  surface.endLayer();
}
