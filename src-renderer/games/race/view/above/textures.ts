import type { Texture } from 'pixi.js';
import type { CarId } from '#core/games/race/cars.ts';
import { CAR_LENGTH, type SettingId, type Thing } from '#core/games/race/road.ts';
import { Art } from '#graphics/art.ts';
import { type AboveCamera, LANE_WIDTH, TILE_LENGTH } from '../../model/above-camera.ts';
import { litresShown, type RoadMap, settingsOf, stageAt } from '../../model/road-map.ts';
import { Brush } from '../art/brush.ts';
import { tilePainter } from '../art/landscape.ts';
import { LANDSCAPES } from '../art/landscapes.ts';
import { thingSheet } from '../art/things.ts';
import { paintCar } from '../art/vehicles.ts';

/** Land beyond the picture's sides, for a shake to show. */
export const SHAKE_METRES = 1.2;
/** Past the car as new; the last is a wreck. */
export const DAMAGE_LEVELS = 4;
const TILES = 6;
/** The endless road keeps all four settings at hand, with fewer tiles of each. */
const ENDLESS_TILES = 3;

/** Every texture of the view from above, each baked once for the present camera, a texel to a device pixel. */
export class AboveTextures {
  camera: AboveCamera = { scale: 1, width: 1, height: 1 };
  private readonly art = new Art();
  private readonly tiles = new Map<SettingId, Texture[]>();
  private bakedFor = '';

  get halfWidth(): number {
    return this.camera.width / this.camera.scale / 2 + SHAKE_METRES;
  }

  /** Bakes the land and the road's things now, so that no frame of the race has to. */
  refit(camera: AboveCamera, map: RoadMap): void {
    const endless = map.course.route === 'endless';
    const first = stageAt(map, 0);
    const settings = settingsOf(map);
    const bakedFor = [camera.scale, camera.width, ...settings].join();
    if (bakedFor !== this.bakedFor) this.free();
    this.bakedFor = bakedFor;
    this.camera = camera;
    for (const setting of settings) {
      const paint = tilePainter(LANDSCAPES[setting], this.halfWidth);
      const tile = (_: unknown, index: number) =>
        this.sheet(`${setting} ${index}`, this.halfWidth * 2, TILE_LENGTH, (brush) => paint(brush, index), index + 1);
      this.tiles.set(setting, Array.from({ length: endless ? ENDLESS_TILES : TILES }, tile));
    }
    let stage = first;
    for (const _ of settings) {
      for (const thing of stage.things) this.thing(thing, map);
      stage = stageAt(map, stage.end);
    }
  }

  free(): void {
    this.art.reset();
    this.tiles.clear();
  }

  /** Measured in metres, and painted about its centre. Its sides are even, so that its centre falls between pixels. */
  sheet(key: string, width: number, length: number, paint: (brush: Brush) => void, seed = 1): Texture {
    const { scale } = this.camera;
    const pixels = (metres: number) => Math.max(1, Math.round((metres * scale) / 2)) * 2;
    return this.art.once(key, () =>
      this.art.bake(pixels(width), pixels(length), (pen) => {
        paint(new Brush(pen, scale, seed));
        // A canvas puts its painting off until it is first used, which would be in mid-race. This is a use.
        pen.createPattern(pen.canvas, null);
      }),
    );
  }

  tilesOf(setting: SettingId): readonly Texture[] {
    return this.tiles.get(setting) ?? [];
  }

  thing(thing: Thing, map: RoadMap): Texture {
    const { key, width, length, paint, seed } = thingSheet(
      thing,
      stageAt(map, thing.at).setting,
      litresShown(map, thing),
    );
    return this.sheet(key, width, length, paint, seed);
  }

  car(car: CarId, colour: string, damageLevel: number): Texture {
    const paint = (brush: Brush) => paintCar(brush, car, colour, damageLevel);
    return this.sheet(`${car} ${colour} ${damageLevel}`, LANE_WIDTH, CAR_LENGTH + 4, paint);
  }

  /** `colour` is `#rrggbb`. */
  glow(radius: number, colour: string): Texture {
    return this.sheet(`${colour} ${radius}`, radius * 2, radius * 2, (brush) => brush.glow(0, 0, radius, colour, 1));
  }

  /** A small plain bar: a shard, a streak, a piece of a skid mark. */
  bar(width: number, length: number, colour: string): Texture {
    const paint = (brush: Brush) => brush.box(0, 0, width, length, colour, Math.min(width, length) / 3);
    return this.sheet([colour, width, length].join(), width + 0.2, length + 0.2, paint);
  }
}
