import type { CarId } from '#core/games/race/cars.ts';
import type { RaceOptions } from '#core/games/race/options.ts';
import { trackOf } from '#core/games/race/race.ts';
import {
  CAR_LENGTH,
  isSolid,
  LANES,
  SETTINGS,
  type Thing,
  type ThingKind,
  VEHICLE_LENGTHS,
} from '#core/games/race/road.ts';
import { recipeOf, TRACK_IDS, type TrackId, tourCourse } from '#core/games/race/stages.ts';
import { layStage } from '#core/games/race/track.ts';
import { keptPicture } from '#graphics/paint.ts';
import { acrossOf, LANE_WIDTH, TILE_LENGTH } from '../model/above-camera.ts';
import { currentLook } from '../model/preferences.ts';
import { type Brush, paintSheet, TURN } from './art/brush.ts';
import { tilePainter } from './art/landscape.ts';
import { LANDSCAPES } from './art/landscapes.ts';
import { paintFromBehind } from './art/rear/cars.ts';
import { thingSheet } from './art/things.ts';
import { paintCar } from './art/vehicles.ts';

// All in metres.
const HALF_WIDTH = 80;
const PREVIEW_LENGTH = 2 * TILE_LENGTH;
/** The foot of a preview, which is left to the car. */
const CAR_ROOM = 22;

function landPainter(track: TrackId) {
  return tilePainter(LANDSCAPES[recipeOf(track, 0).setting], HALF_WIDTH);
}

export function carPicture(car: CarId, colour = currentLook().paint[car]): string {
  const paint = (brush: Brush) => brush.at(0, -0.2, () => paintCar(brush, car, colour), TURN / 4);
  return keptPicture(`race ${car} ${colour}`, () => paintSheet(12, 7.6, 40, 1, paint));
}

export function rearPicture(car: CarId, colour: string): string {
  const paint = (brush: Brush) =>
    brush.at(0, 2.6, () => paintFromBehind(brush, car, colour, { depth: 30, height: 7, slope: 0 }));
  return keptPicture(`race rear ${car} ${colour}`, () => paintSheet(7.6, 6.6, 56, 1, paint));
}

export function trackThumbnail(track: TrackId): string {
  // Off centre, to show the land beside the road.
  const paint = (brush: Brush) => brush.at(36, 0, () => landPainter(track)(brush, TRACK_IDS.indexOf(track)));
  return keptPicture(`race ${track}`, () => paintSheet(88, TILE_LENGTH, 3, 1, paint));
}

/** The stretch of a track that shows the most kinds of thing, and where it begins. Its own hazards count for most. */
function highlight(track: TrackId): { from: number; things: Thing[] } {
  const all = layStage(tourCourse(track), 0, 0);
  const plain: readonly ThingKind[] = [...SETTINGS[recipeOf(track, 0).setting].obstacles, 'can', 'bay'];
  const worth = (kind: ThingKind) => (plain.includes(kind) ? 1 : kind in VEHICLE_LENGTHS ? 2 : 3);
  const stretches = all.map(({ at }) => {
    const from = at - CAR_ROOM;
    const things = all.filter((thing) => thing.at + thing.length > from && thing.at < from + PREVIEW_LENGTH);
    const kinds = new Set(things.map(({ kind }) => kind));
    return { from, things, interest: [...kinds].reduce((sum, kind) => sum + worth(kind), 0) };
  });
  return stretches.reduce((best, stretch) => (stretch.interest > best.interest ? stretch : best));
}

function paintPreview(brush: Brush, track: TrackId, car: CarId): void {
  const sheet = (width: number, length: number, seed: number, paint: (brush: Brush) => void) =>
    paintSheet(width, length, brush.scale, seed, paint);
  const paintLand = landPainter(track);
  for (const half of [0, 1]) {
    const tile = sheet(2 * HALF_WIDTH, TILE_LENGTH, 1, (land) => paintLand(land, TRACK_IDS.indexOf(track) + half));
    brush.stamp(tile, 0, (half - 0.5) * TILE_LENGTH);
  }
  const { from, things } = highlight(track);
  for (const thing of things.toSorted((a, b) => Number(isSolid(a.kind)) - Number(isSolid(b.kind)))) {
    const { width, length, seed, paint } = thingSheet(thing, recipeOf(track, 0).setting);
    const y = PREVIEW_LENGTH / 2 - (thing.at + thing.length / 2 - from);
    brush.stamp(sheet(width, length, seed, paint), acrossOf(thing.x), y);
  }
  const isFree = (lane: number) => !things.some(({ at, x }) => at <= from + CAR_ROOM && Math.round(x) === lane);
  const lane = [2, 1, 3, 0, 4].find(isFree) ?? (LANES - 1) / 2;
  const body = sheet(LANE_WIDTH, CAR_LENGTH + 4, 1, (own) => paintCar(own, car, currentLook().paint[car]));
  brush.stamp(body, acrossOf(lane), (PREVIEW_LENGTH - CAR_ROOM) / 2);
}

/** The chosen car on a real stretch of the chosen track. */
export function preview(mode: string, options: RaceOptions): string | undefined {
  if (mode !== 'tour') return undefined;
  const track = trackOf(options);
  const paint = (brush: Brush) => paintPreview(brush, track, options.car);
  return paintSheet(2 * HALF_WIDTH, PREVIEW_LENGTH, 5.2, 1, paint).toDataURL('image/jpeg');
}
