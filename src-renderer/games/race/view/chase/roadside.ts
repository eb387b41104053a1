import { at } from '#core/at.ts';
import { Random } from '#core/run/random.ts';
import type { Projected } from '#graphics/camera.ts';
import { clamp } from '#graphics/easing.ts';
import { SpritePool } from '#graphics/sprite-pool.ts';
import { type ChaseCamera, distanceAtDepth, roadPoint, STRETCH } from '../../model/chase-camera.ts';
import { nextLine, type RoadMap, stageAt } from '../../model/road-map.ts';
import { slopeAt } from '../../model/road-shape.ts';
import { t } from '../../text.ts';
import { SCENERIES } from '../art/rear/sceneries.ts';
import {
  BEND_SIGN,
  GANTRY_HEIGHT,
  GANTRY_LEG,
  GRANDSTAND,
  type Prop,
  paintBanner,
  type Scenery,
} from '../art/rear/scenery.ts';
import { BAND, FARTHEST_DEPTH, NEAREST_DEPTH } from './ground.ts';
import { type ChaseTextures, stand } from './textures.ts';

const ROW = BAND / 2;
/** The scenery repeats after this many rows, which every regular spacing divides. */
const ROWS = 420;
/** Beyond this, what lies flat is too thin to see. */
const FLAT_DEPTH = 260;
const FADE_DEPTH = 130;
/** The change of heading over 100 units of road from which a bend has signs. */
const SIGNED_BEND = 0.12;
/** A prop that would be smaller, in pixels, is left out. */
const LEAST_HEIGHT = 20;
/** No prop stands this near a line, in metres, so that the crowd has room. */
const CLEARING = 20;

type Row = { prop: Prop; across: number }[];

function plant({ props }: Scenery): Row[] {
  const random = new Random(props.length);
  const isHere = ({ rate }: Prop, row: number) => (rate < 1 ? random.next() < rate : row % rate === 0);
  return Array.from({ length: ROWS }, (_, row) =>
    [-1, 1].flatMap((side) =>
      props
        .filter((prop) => isHere(prop, row))
        .map((prop) => ({ prop, across: side * random.between(...prop.across) })),
    ),
  );
}

/** What stands beside the road and over it. */
export class Roadside {
  /** Behind the first crest, and so drawn before the road that leads up to it. */
  readonly beyond = new SpritePool();
  readonly flat = new SpritePool();
  readonly before = new SpritePool();
  private readonly textures: ChaseTextures;
  private readonly planted = new Map<Scenery, Row[]>();

  constructor(textures: ChaseTextures) {
    this.textures = textures;
  }

  draw(camera: ChaseCamera, map: RoadMap, crest: number): void {
    const nearest = distanceAtDepth(camera, NEAREST_DEPTH);
    const line = nextLine(map, nearest);
    const lineRow = line ? Math.floor(line.at / ROW) : Number.NaN;
    for (let row = Math.floor(distanceAtDepth(camera, FARTHEST_DEPTH) / ROW); row * ROW > nearest; row--) {
      const distance = row * ROW;
      const scenery = SCENERIES[stageAt(map, distance).setting];
      const point = roadPoint(camera, distance);
      const pool = distance > crest ? this.beyond : this.before;
      const put = (prop: Prop, across: number) => this.put(camera, pool, prop, scenery, point, across);
      if (!(Math.abs(row - lineRow) * ROW < CLEARING)) {
        for (const { prop, across } of at(this.rowsOf(scenery), ((row % ROWS) + ROWS) % ROWS)) put(prop, across);
      }
      if (row % BEND_SIGN.rate === 0) {
        const along = distance * STRETCH;
        const turn = slopeAt(map.shape.bends, along + 50) - slopeAt(map.shape.bends, along - 50);
        if (Math.abs(turn) > SIGNED_BEND) put(BEND_SIGN, -Math.sign(turn) * BEND_SIGN.across[0]);
      }
      if (row === lineRow || row === lineRow + 3)
        for (const side of [-1, 1]) put(GRANDSTAND, side * GRANDSTAND.across[0]);
      if (line && row === lineRow) this.putGantry(camera, pool, scenery, line);
    }
    for (const pool of [this.beyond, this.flat, this.before]) pool.finish();
  }

  private rowsOf(scenery: Scenery): Row[] {
    const rows = this.planted.get(scenery) ?? plant(scenery);
    this.planted.set(scenery, rows);
    return rows;
  }

  private put(
    { camera }: ChaseCamera,
    pool: SpritePool,
    prop: Prop,
    { haze }: Scenery,
    point: Projected,
    across: number,
  ): void {
    const x = point.x + across * point.size;
    const reach = prop.halfWidth * point.size;
    if (x + reach < 0 || x - reach > this.textures.lens.width || prop.height * point.size < LEAST_HEIGHT) return;
    const depth = camera.focal / point.size;
    if (prop.flat && (pool === this.beyond || depth > FLAT_DEPTH)) return;
    const sprite = stand(
      prop.flat ? this.flat : pool,
      this.textures.prop(prop, haze, depth),
      point,
      across,
      Math.sign(across),
    );
    sprite.alpha = clamp((FARTHEST_DEPTH - depth) / FADE_DEPTH);
    if (!prop.flat) return;
    sprite.anchor.y = 0.5;
    sprite.scale.y *= camera.eye.z / depth;
  }

  private putGantry(
    camera: ChaseCamera,
    pool: SpritePool,
    scenery: Scenery,
    line: NonNullable<ReturnType<typeof nextLine>>,
  ): void {
    const point = roadPoint(camera, line.at);
    const depth = camera.camera.focal / point.size;
    for (const side of [-1, 1]) this.put(camera, pool, GANTRY_LEG, scenery, point, side * GANTRY_LEG.across[0]);
    const word = line.kind === 'start' ? '' : t(`road.${line.kind}`);
    const colour = line.kind === 'checkpoint' ? '#ffd84a' : '#ffffff';
    const banner = this.textures.board(`banner ${word}`, [-32, -3, 32, 3], Math.max(70, depth), (brush) =>
      paintBanner(brush, word, colour),
    );
    const sprite = stand(pool, banner, point, 0);
    sprite.y -= (GANTRY_HEIGHT + 2) * point.size;
    sprite.alpha = clamp((FARTHEST_DEPTH - depth) / FADE_DEPTH);
  }
}
