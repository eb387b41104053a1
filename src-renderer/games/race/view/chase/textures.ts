import type { Sprite, Texture } from 'pixi.js';
import { at } from '#core/at.ts';
import type { SettingId } from '#core/games/race/road.ts';
import { Art } from '#graphics/art.ts';
import type { Projected } from '#graphics/camera.ts';
import type { SpritePool } from '#graphics/sprite-pool.ts';
import { type ChaseLens, chaseLensFor, EYE_BACK } from '../../model/chase-camera.ts';
import { Brush, fade } from '../art/brush.ts';
import type { ModelId } from '../art/rear/car-models.ts';
import { boundsFromBehind, paintFromBehind } from '../art/rear/cars.ts';
import { SCENERIES } from '../art/rear/sceneries.ts';
import type { Prop } from '../art/rear/scenery.ts';

/** An upright picture. Its anchor is where it stands on the road. */
export interface Billboard {
  texture: Texture;
  anchor: { x: number; y: number };
  /** The pixels for each metre that it was baked with. */
  size: number;
}

/** Left, top, right and bottom, in metres. */
type Bounds = readonly [number, number, number, number];

/** Each picture is baked for a few depths: shrinking one by more than half would make it flicker. */
const DEPTHS = [EYE_BACK, 50, 85, 150];
const PROP_DEPTHS = [60, 105, 170, 270, 430];
const PROP_HAZE = [0, 0.03, 0.14, 0.3, 0.5];
const SLOPE_STEP = 0.07;
const SLOPE_STEPS = 12;
/** How far the skyline slides each way in a bend, and how far it reaches below the horizon, in focal lengths. */
export const SKY_SLIDE = 0.4;
const SKY_BELOW = 0.03;

function levelFor(depths: readonly number[], depth: number): number {
  const level = depths.findIndex((each) => depth < each * 1.3);
  return level < 0 ? depths.length - 1 : level;
}

/** `across` is in metres from the point. A `side` of -1 mirrors the picture. */
export function stand(pool: SpritePool, board: Billboard, point: Projected, across: number, side = 1): Sprite {
  const sprite = pool.deal(board.texture);
  const scale = point.size / board.size;
  sprite.anchor.copyFrom(board.anchor);
  sprite.position.set(point.x + across * point.size, point.y);
  sprite.scale.set(side * scale, scale);
  sprite.rotation = 0;
  sprite.alpha = 1;
  return sprite;
}

/** Every texture of the chase view, each baked when it is first asked for. */
export class ChaseTextures {
  lens: ChaseLens = chaseLensFor(1, 1);
  private readonly art = new Art();
  private readonly boards = new Map<string, Billboard>();
  private readonly props = new Map<Prop, Billboard[]>();
  private bakedFor = '';
  /** Those that pass too fast, or are too soft, for their edges to matter much. */
  private readonly fleeting: Texture[] = [];
  private scaleMode: 'nearest' | 'linear' = 'nearest';

  /** Bakes the landscapes now, so that no frame of the race has to. */
  refit(lens: ChaseLens, settings: readonly SettingId[]): void {
    const bakedFor = [lens.width, lens.height, ...settings].join();
    if (bakedFor !== this.bakedFor) this.free();
    this.bakedFor = bakedFor;
    this.lens = lens;
    for (const setting of settings) {
      const { props, haze } = SCENERIES[setting];
      this.sky(setting);
      for (const prop of props) this.prop(prop, haze, EYE_BACK);
    }
  }

  free(): void {
    this.art.reset();
    this.boards.clear();
    this.props.clear();
    this.fleeting.length = 0;
  }

  /** Smoothing is free on a GPU. Without one, it would triple the cost of the scenery. */
  smoothFleeting(smooth: boolean): void {
    const scaleMode = smooth ? 'linear' : 'nearest';
    if (scaleMode === this.scaleMode) return;
    this.scaleMode = scaleMode;
    for (const { source } of this.fleeting) {
      source.scaleMode = scaleMode;
      source.style.update();
    }
  }

  /** `paint` works in metres. */
  board(key: string, bounds: Bounds, depth: number, paint: (brush: Brush) => void): Billboard {
    const level = levelFor(DEPTHS, depth);
    return this.once(`${key} ${level}`, () => {
      const board = this.bake(bounds, this.lens.focal / at(DEPTHS, level), paint);
      return level < 2 ? this.asFleeting(board) : board;
    });
  }

  /** From an eye that is `slope` metres to its left for each metre behind. Mirror it for a slope below 0. */
  car(model: ModelId, colour: string, depth: number, slope: number): Billboard {
    const level = levelFor(DEPTHS, depth);
    const step = Math.min(SLOPE_STEPS, Math.round(Math.abs(slope) / SLOPE_STEP));
    return this.once(`${model} ${colour} ${level} ${step}`, () => {
      const eye = { depth: at(DEPTHS, level), height: this.lens.eyeHeight, slope: step * SLOPE_STEP };
      const paint = (brush: Brush) => paintFromBehind(brush, model, colour, eye);
      return this.bake(boundsFromBehind(model, eye), this.lens.focal / eye.depth, paint);
    });
  }

  prop(prop: Prop, haze: string, depth: number): Billboard {
    const levels = this.props.get(prop) ?? PROP_DEPTHS.map((_, level) => this.bakeProp(prop, haze, level));
    this.props.set(prop, levels);
    return at(levels, levelFor(PROP_DEPTHS, depth));
  }

  /** It is drawn a texel to a pixel. */
  sky(setting: SettingId): Billboard {
    return this.once(`sky ${setting}`, () => {
      const { sky, haze, paintSkyline } = SCENERIES[setting];
      const size = this.lens.focal / 100;
      const [halfWidth, height] = [(this.lens.width / 2 + 2) / size + 100 * SKY_SLIDE, this.lens.horizon / size + 2];
      const board = this.bake([-halfWidth, -height, halfWidth, 100 * SKY_BELOW], size, (brush) => {
        brush.box(0, 0, 2 * halfWidth + 2, 2 * height + 2, brush.gradient(0, -height, 0, 0, ...sky));
        paintSkyline(brush, halfWidth, height);
        brush.box(0, 5, 2 * halfWidth + 2, 10, brush.gradient(0, 0, 0, 100 * SKY_BELOW - 0.5, fade(haze, 0), haze));
      });
      return this.asFleeting(board);
    });
  }

  /** A soft spot, of this radius in metres at the car. `colour` is `#rrggbb`. */
  glow(radius: number, colour: string): Billboard {
    return this.speck(`${colour} ${radius}`, radius, radius, (brush) => brush.glow(0, 0, radius, colour, 1));
  }

  bar(width: number, height: number, colour: string): Billboard {
    const paint = (brush: Brush) => brush.box(0, 0, width, height, colour);
    return this.speck([colour, width, height].join(), width / 2, height / 2, paint);
  }

  private speck(key: string, halfWidth: number, halfHeight: number, paint: (brush: Brush) => void): Billboard {
    const bounds = [-halfWidth, -halfHeight, halfWidth, halfHeight] as const;
    return this.once(key, () => this.asFleeting(this.bake(bounds, this.lens.focal / EYE_BACK, paint)));
  }

  private asFleeting(board: Billboard): Billboard {
    board.texture.source.scaleMode = this.scaleMode;
    this.fleeting.push(board.texture);
    return board;
  }

  private once(key: string, bake: () => Billboard): Billboard {
    const board = this.boards.get(key) ?? bake();
    this.boards.set(key, board);
    return board;
  }

  private bakeProp({ halfWidth, height, foot = -1, paint }: Prop, haze: string, level: number): Billboard {
    const board = this.bake(
      [-halfWidth, -height, halfWidth, -foot],
      this.lens.focal / at(PROP_DEPTHS, level),
      (brush) => {
        paint(brush);
        brush.blend('source-atop', () =>
          brush.box(0, 0, 2 * halfWidth + 2, 2 * height + 4, fade(haze, at(PROP_HAZE, level))),
        );
      },
    );
    return this.asFleeting(board);
  }

  /** The origin falls on a whole pixel. */
  private bake(bounds: Bounds, size: number, paint: (brush: Brush) => void): Billboard {
    const [left, top] = [Math.floor(bounds[0] * size), Math.floor(bounds[1] * size)];
    const [width, height] = [Math.ceil(bounds[2] * size) - left, Math.ceil(bounds[3] * size) - top];
    const texture = this.art.bake(width, height, (pen) => {
      const brush = new Brush(pen, size);
      pen.setTransform(size, 0, 0, size, -left, -top);
      paint(brush);
      // A canvas puts its painting off until it is first used, which would be in mid-race. This is a use.
      pen.createPattern(pen.canvas, null);
    });
    return { texture, anchor: { x: -left / width, y: -top / height }, size };
  }
}
