import { Container, Sprite } from 'pixi.js';
import { at } from '#core/at.ts';
import { TABLES, type TableId } from '#core/games/billiards/physics/table.ts';
import type { Attitude } from '#core/games/billiards/physics/tumble.ts';
import { BALL_COUNT, CUE_BALL } from '#core/games/billiards/state.ts';
import type { Art } from '#graphics/art.ts';
import { type Camera, project } from '#graphics/camera.ts';
import { disc, font, paintSpot } from '#graphics/paint.ts';
import type { Pose } from '../model/poses.ts';
import { BallShader, type Coat } from './art/ball-art.ts';
import { liveryOf } from './art/ball-colours.ts';
import type { Look } from './look.ts';

/** A ball smaller than this many device pixels is shaded finer than the screen, or it would blur between pixels. */
const SHARP_PIXELS = 48;

function hidesNumber([, i, j]: Attitude): boolean {
  return Math.abs(1 - 2 * (i * i + j * j)) < 0.7;
}

/** The balls and their shadows, baked for one size. */
export class BallLayer {
  readonly root = new Container();
  private readonly balls: { sprite: Sprite; shadow: Sprite; tag: Sprite; coat: Coat; shaded?: Attitude }[];
  private readonly shader: BallShader;
  private readonly art: Art;
  private readonly table: TableId;

  constructor(art: Art, scale: number, table: TableId, look: Look) {
    this.art = art;
    this.table = table;
    const radius = TABLES[table].ballRadius * scale;
    const resolution = art.resolution * (2 * radius * art.resolution < SHARP_PIXELS ? 1.5 : 1);
    this.shader = new BallShader(2 * radius * resolution, look.cloth.middle);

    const reach = radius * 1.5;
    const shade = art.bake(2 * reach, 2 * reach, (pen) =>
      paintSpot(
        pen,
        reach,
        [0.45, 'rgb(0 0 0 / 0.62)'],
        [0.66, 'rgb(0 0 0 / 0.3)'],
        [0.84, 'rgb(0 0 0 / 0.07)'],
        [1, 'rgb(0 0 0 / 0)'],
      ),
    );
    const side = (this.shader.size - 0.01) / resolution;
    const tagSize = Math.max(13, radius * 0.95);
    const tag = (number: number) =>
      art.bake(tagSize, tagSize, (pen) => {
        pen.fillStyle = 'rgb(8 14 24 / 0.8)';
        pen.fill(disc(tagSize / 2, tagSize / 2, tagSize / 2));
        pen.font = font(tagSize * 0.72);
        pen.textAlign = 'center';
        pen.fillStyle = '#fff';
        pen.fillText(String(number), tagSize / 2, tagSize * 0.76);
      });
    this.balls = Array.from({ length: BALL_COUNT }, (_, number) => ({
      coat: this.shader.coat(number, liveryOf(number, table)),
      tag: new Sprite({ texture: tag(number), anchor: { x: -0.45, y: 1.45 } }),
      shadow: new Sprite({ texture: shade, anchor: 0.5 }),
      sprite: new Sprite({ texture: art.bake(side, side, () => {}, resolution), anchor: 0.5 }),
    }));
    this.root.addChild(
      ...(['shadow', 'sprite', 'tag'] as const).flatMap((part) => this.balls.map((ball) => ball[part])),
    );
  }

  /** With `tagged`, a ball whose number has rolled out of sight gets it on a tag. */
  show(number: number, pose: Pose | null, camera: Camera, tagged: boolean): void {
    const ball = at(this.balls, number);
    const { sprite, shadow, tag } = ball;
    tag.visible = tagged && number !== CUE_BALL && pose !== null && hidesNumber(pose.attitude);
    sprite.visible = shadow.visible = pose !== null;
    if (!pose) return;
    if (ball.shaded !== pose.attitude) {
      ball.shaded = pose.attitude;
      const image = this.shader.shade(ball.coat, pose.attitude);
      this.art.repaint(sprite.texture, (pen) => pen.putImageData(image, 0, 0));
    }
    sprite.position.copyFrom(project(camera, pose.x, pose.y, 0));
    tag.position.copyFrom(sprite.position);
    sprite.scale.set(1 + 0.3 * pose.height);
    sprite.alpha = pose.alpha;

    // Shadows fall away from the lamp over the middle of the table, and farther from a lifted ball.
    const { ballRadius, halfLength } = TABLES[this.table];
    const fall = ballRadius * (1 + 2 * Math.max(0, pose.height));
    const x = pose.x + fall * (0.14 + (0.2 * pose.x) / halfLength);
    const y = pose.y + fall * (-0.22 + (0.2 * pose.y) / halfLength);
    shadow.position.copyFrom(project(camera, x, y, 0));
    shadow.alpha = pose.alpha * Math.max(0, 1 - Math.abs(pose.height) * (pose.height < 0 ? 4 : 0.4));
  }
}
