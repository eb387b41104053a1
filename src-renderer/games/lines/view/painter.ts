import { Container, Sprite, type Texture } from 'pixi.js';
import { at } from '#core/at.ts';
import { SpritePool } from '#graphics/sprite-pool.ts';
import { centreOf, type Layout, type Point } from '../model/layout.ts';
import type { Textures } from './textures.ts';

class Layer extends SpritePool {
  place(texture: Texture, { x, y }: Point, alpha = 1, scaleX = 1, scaleY = scaleX): void {
    const sprite = this.deal(texture);
    sprite.position.set(x, y);
    sprite.scale.set(scaleX, scaleY);
    sprite.alpha = alpha;
  }
}

export interface Pose {
  /** Above the tray, in cells. */
  lift?: number;
  scale?: number;
  /** How much flatter than round, as a share. */
  squash?: number;
  alpha?: number;
}

/** Puts marbles and marks on a tray of one size. */
export class Painter {
  readonly root = new Container();
  readonly layout: Layout;
  readonly textures: Textures;
  private readonly floor = new Layer();
  private readonly shadows = new Layer();
  private readonly marbles = new Layer();
  private readonly layers = [this.floor, this.shadows, this.marbles];

  constructor(layout: Layout, textures: Textures) {
    this.layout = layout;
    this.textures = textures;
    const tray = new Sprite({ texture: textures.tray, x: layout.left, y: layout.top });
    this.root.addChild(tray, ...this.layers);
  }

  glass(colour: number) {
    return at(this.textures.glass, colour - 1);
  }

  /** On a cell's floor, under the marbles. */
  mark(texture: Texture, cell: number, alpha = 1, scale = 1): void {
    this.floor.place(texture, centreOf(this.layout, cell), alpha, scale);
  }

  /** Over the marbles placed so far. */
  cover(texture: Texture, cell: number, alpha = 1, scale = 1): void {
    this.marbles.place(texture, centreOf(this.layout, cell), alpha, scale);
  }

  marble(colour: number, { x, y }: Point, { lift = 0, scale = 1, squash = 0, alpha = 1 }: Pose = {}): void {
    const { marble, shadow } = this.glass(colour);
    const { cell } = this.layout;
    // A resting shadow lies on whole pixels, which the Canvas renderer copies without filtering.
    const cast = { x: x + Math.round(cell * 0.05 * scale) + cell * lift * 0.2, y: y + Math.round(cell * 0.09 * scale) };
    this.shadows.place(shadow, cast, alpha * (1 - lift), scale);
    const size = scale * (1 + lift * 0.3);
    this.marbles.place(
      marble,
      { x, y: y + cell * (squash * 0.4 - lift) },
      alpha,
      size * (1 + squash),
      size * (1 - squash),
    );
  }

  seedling(colour: number, cell: number, scale = 1): void {
    const { seedling, shadow } = this.glass(colour);
    const centre = centreOf(this.layout, cell);
    const offset = this.layout.cell * 0.04;
    this.shadows.place(shadow, { x: centre.x + offset / 2, y: centre.y + offset }, 0.9, 0.42 * scale);
    this.shadows.place(seedling, centre, 1, scale);
  }

  finish(): void {
    for (const layer of this.layers) layer.finish();
  }
}
