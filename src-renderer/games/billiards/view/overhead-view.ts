import { Container, Sprite, type Texture } from 'pixi.js';
import type { Table } from '#core/games/billiards/physics/table.ts';
import type { Art } from '#graphics/art.ts';
import { type Camera, project } from '#graphics/camera.ts';
import { furnitureOf } from '../model/furniture.ts';
import { type Box, type Layout, ZOOM } from '../model/layout.ts';
import type { CuePose } from '../model/model.ts';
import { paintTable } from './art/table-art.ts';
import { CueLayer } from './cue-layer.ts';
import type { Look } from './look.ts';

/** The zoomed table is baked no wider than this many device pixels, which every graphics card takes. */
const WIDEST_PIXELS = 4096;

/** The table and the cue from above. */
export class OverheadView {
  readonly under = new Container();
  readonly over: Container;
  private readonly sprite = new Sprite({ anchor: 0.5 });
  private readonly cue: CueLayer;
  private readonly layout: Layout;
  private readonly textureAt: (zoom: number) => Texture;

  /** `room` is the part of the playfield that the cue may reach into. */
  constructor(art: Art, layout: Layout, table: Table, look: Look, room: Box | undefined) {
    this.layout = layout;
    this.cue = new CueLayer(art, layout.scale, table, look, room);
    this.over = this.cue.root;
    this.under.addChild(this.sprite);
    const { outerX, outerY, rim } = furnitureOf(table);
    const halfX = Math.ceil((outerX + rim / 2) * layout.scale);
    const halfY = Math.ceil((outerY + rim) * layout.scale);
    const paint = (pen: CanvasRenderingContext2D) => {
      pen.translate(halfX, halfY);
      pen.scale(layout.scale, layout.scale);
      paintTable(pen, table, look);
    };
    this.textureAt = (zoom) => {
      const resolution = Math.max(art.resolution, Math.min(art.resolution * zoom, WIDEST_PIXELS / 2 / halfX));
      return art.once(`table ${resolution}`, () => art.bake(2 * halfX, 2 * halfY, paint, resolution));
    };
  }

  show(camera: Camera, cue: CuePose | null): void {
    const { sprite, layout } = this;
    const { x, y, size } = project(camera, 0, 0, 0);
    // Rounded, so that at rest the picture is copied and not resampled.
    const zoom = Math.round((1000 * size) / layout.scale) / 1000;
    sprite.texture = this.textureAt(zoom > 1 ? ZOOM : 1);
    sprite.position.set(Math.round(x), Math.round(y));
    sprite.scale.set(zoom);
    sprite.rotation = layout.rotation;
    this.cue.show(cue, camera, zoom);
  }
}
