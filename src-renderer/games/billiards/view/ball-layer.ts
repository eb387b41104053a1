import { Container, Matrix, Sprite, type Texture } from 'pixi.js';
import { at } from '#core/at.ts';
import { TABLES, type TableId } from '#core/games/billiards/physics/table.ts';
import type { Attitude } from '#core/games/billiards/physics/tumble.ts';
import { BALL_COUNT } from '#core/games/billiards/state.ts';
import type { Art } from '#graphics/art.ts';
import { type Camera, decal, depthOf, project, type ScreenPoint, type Vector } from '#graphics/camera.ts';
import { clamp } from '#graphics/easing.ts';
import { type Pen, paintSpot } from '#graphics/paint.ts';
import type { Pose } from '../model/poses.ts';
import { BallShader, type Coat, type Facing } from './art/ball-art.ts';
import { liveryOf } from './art/ball-colours.ts';
import { clearancesOf, edgeBefore } from './down-the-cue/edges.ts';
import type { Look } from './look.ts';

/** A ball smaller than this many device pixels is shaded finer than the screen, or it would blur between pixels. */
const SHARP_PIXELS = 48;
/** Balls are shaded in a few sizes, each this many times the last, and scaled from the nearest. */
const SIZE_STEP = Math.SQRT2;
const LARGEST_PIXELS = 280;
const SHADOW_PIXELS = 48;
const SHADOW_RADII = 1.5;
/** From low down, markings are shown as from higher up, so that numbers can be read. */
const LOOK_DOWN = 0.9;
/** A still ball is shaded again only once the camera has gone round it by this angle, about 1°. */
const UNNOTICED_COS = 0.99985;

interface Shown {
  sprite: Sprite;
  shadow: Sprite;
  /** By size step. */
  pictures: Map<number, { texture: Texture; coat: Coat }>;
  shaded?: { attitude: Attitude; camera: Camera; facing: Facing; isCut: boolean };
}

/** The balls and their shadows, as any camera sees them. */
export class BallLayer {
  readonly root = new Container();
  private readonly balls: Shown[];
  private readonly shaders = new Map<number, BallShader>();
  private readonly matrix = new Matrix();
  private readonly art: Art;
  private readonly table: TableId;
  private readonly look: Look;
  /** The size that step 0 is shaded at, which is exactly right for `scale`. */
  private readonly usualPixels: number;

  constructor(art: Art, scale: number, table: TableId, look: Look) {
    this.art = art;
    this.table = table;
    this.look = look;
    this.usualPixels = this.pixelsFor(2 * TABLES[table].ballRadius * scale);
    const shade = art.bake(2 * SHADOW_PIXELS, 2 * SHADOW_PIXELS, paintShadow, 1);
    this.balls = Array.from({ length: BALL_COUNT }, () => ({
      shadow: new Sprite({ texture: shade, anchor: 0.5, visible: false }),
      sprite: new Sprite({ anchor: 0.5, visible: false }),
      pictures: new Map(),
    }));
    const sprites = new Container({ sortableChildren: true, children: this.balls.map(({ sprite }) => sprite) });
    this.root.addChild(...this.balls.map(({ shadow }) => shadow), sprites);
  }

  /** From above, height shows as size. In perspective it is height, and the tray is out of sight. */
  show(number: number, pose: Pose | null, camera: Camera, inPerspective: boolean): void {
    const ball = at(this.balls, number);
    const { sprite, shadow } = ball;
    const { ballRadius } = TABLES[this.table];
    const rise = !pose || !inPerspective ? 0 : pose.height < 0 ? -3.2 * pose.height ** 2 : 1.2 * pose.height;
    const z = ballRadius * (1 + rise);
    const depth = pose ? depthOf(camera, pose.x, pose.y, z) : 0;
    sprite.visible = shadow.visible = pose !== null && depth > 3 * camera.near && !(inPerspective && pose.inTray);
    if (!pose || !sprite.visible) return;

    const centre = project(camera, pose.x, pose.y, z);
    const diameter = 2 * ballRadius * centre.size;
    const wanted = Math.min(inPerspective ? diameter * this.art.resolution : this.pixelsFor(diameter), LARGEST_PIXELS);
    const step = Math.max(-2, Math.ceil(Math.log(wanted / this.usualPixels) / Math.log(SIZE_STEP) - 0.3));
    const shader = this.shaderAt(step);
    const scale = (diameter / (this.usualPixels * SIZE_STEP ** step)) * (inPerspective ? 1 : 1 + 0.3 * pose.height);
    // Away from the middle of the picture a sphere is stretched outwards.
    const [x, y] = [(centre.x - camera.centre.x) / camera.focal, (centre.y - camera.centre.y) / camera.focal];
    const stretch = scale / (1 + Math.sqrt(1 + x * x + y * y));
    const skew = stretch * x * y;
    sprite.setFromMatrix(
      this.matrix.set(scale + stretch * x * x, skew, skew, scale + stretch * y * y, centre.x, centre.y),
    );
    sprite.alpha = pose.alpha;
    sprite.zIndex = inPerspective ? -depth : 0;

    const { texture, coat } = this.pictureOf(number, step);
    const { attitude } = pose;
    const facing = facingOf(camera, { x: pose.x, y: pose.y, z });
    const edge = inPerspective ? edgeBefore(pose, TABLES[this.table], camera) : undefined;
    const { shaded } = ball;
    const isCut = edge !== undefined;
    const recut = (isCut || shaded?.isCut) && (shaded?.camera !== camera || pose.height !== 0);
    if (
      !shaded ||
      recut ||
      shaded.attitude !== attitude ||
      sprite.texture !== texture ||
      hasTurned(shaded.facing, facing)
    ) {
      ball.shaded = { attitude, camera, facing, isCut };
      const image = shader.shade(coat, attitude, facing);
      sprite.texture = texture;
      this.art.repaint(texture, (pen) => {
        pen.putImageData(image, 0, 0);
        if (edge) eraseBelow(pen, shader.size, ...edge.map((point) => this.matrix.applyInverse(point)));
      });
    }
    this.showShadow(shadow, pose, camera);
  }

  /** Shadows fall away from the lamp over the middle of the table, and farther from a lifted ball. */
  private showShadow(shadow: Sprite, { x, y, height, alpha }: Pose, camera: Camera): void {
    const { ballRadius, halfLength } = TABLES[this.table];
    const fall = ballRadius * (1 + 2 * Math.max(0, height));
    const place = {
      x: x + fall * (0.14 + (0.2 * x) / halfLength),
      y: y + fall * (-0.22 + (0.2 * y) / halfLength),
      z: 0,
    };
    const pixel = (SHADOW_RADII * ballRadius) / SHADOW_PIXELS;
    // Along the camera's own axes, so that the sprite is hardly skewed.
    const right = { x: camera.right.x * pixel, y: camera.right.y * pixel, z: 0 };
    shadow.setFromMatrix(this.matrix.set(...decal(camera, place, right, { x: right.y, y: -right.x, z: 0 })));
    const clear = Math.min(...clearancesOf(TABLES[this.table], camera).map((clearance) => clearance(place)));
    shadow.alpha = clamp(clear / ballRadius) * alpha * Math.max(0, 1 - Math.abs(height) * (height < 0 ? 4 : 0.4));
  }

  private pixelsFor(diameter: number): number {
    const pixels = diameter * this.art.resolution;
    return clamp(1.5 * pixels, 0, Math.max(pixels, SHARP_PIXELS * 1.25));
  }

  private shaderAt(step: number): BallShader {
    const shader =
      this.shaders.get(step) ?? new BallShader(this.usualPixels * SIZE_STEP ** step, this.look.cloth.middle);
    this.shaders.set(step, shader);
    return shader;
  }

  private pictureOf(number: number, step: number) {
    const { pictures } = at(this.balls, number);
    const shader = this.shaderAt(step);
    const picture = pictures.get(step) ?? {
      texture: this.art.bake(shader.size, shader.size, () => {}, 1),
      coat: shader.coat(number, liveryOf(number, this.table)),
    };
    pictures.set(step, picture);
    return picture;
  }
}

function paintShadow(pen: Pen): void {
  const black = (alpha: number) => `rgb(0 0 0 / ${alpha})`;
  paintSpot(pen, SHADOW_PIXELS, [0.45, black(0.62)], [0.66, black(0.3)], [0.84, black(0.07)], [1, black(0)]);
}

/** The axes of a ball's picture: its right, its top, and the way that it is seen from. */
function facingOf({ eye, right }: Camera, ball: Vector): Facing {
  const unit = (x: number, y: number, z: number) => {
    const size = Math.hypot(x, y, z);
    return { x: x / size, y: y / size, z: z / size };
  };
  const toEye = unit(eye.x - ball.x, eye.y - ball.y, eye.z - ball.z);
  const out = unit(toEye.x, toEye.y, toEye.z + LOOK_DOWN);
  const lean = right.x * out.x + right.y * out.y;
  const across = unit(right.x - lean * out.x, right.y - lean * out.y, -lean * out.z);
  const up = {
    x: out.y * across.z - out.z * across.y,
    y: out.z * across.x - out.x * across.z,
    z: out.x * across.y - out.y * across.x,
  };
  return [across, up, out];
}

function hasTurned(from: Facing, to: Facing): boolean {
  return from.some(({ x, y, z }, axis) => x * at(to, axis).x + y * at(to, axis).y + z * at(to, axis).z < UNNOTICED_COS);
}

/** Clears what lies under the line through two points, which are measured from the middle of the picture. */
function eraseBelow(pen: Pen, size: number, from?: ScreenPoint, to?: ScreenPoint): void {
  if (!from || !to) return;
  pen.translate(size / 2 + from.x, size / 2 + from.y);
  pen.rotate(Math.atan((to.y - from.y) / (to.x - from.x)));
  pen.globalCompositeOperation = 'destination-out';
  pen.fillRect(-4 * size, 0, 8 * size, 4 * size);
}
