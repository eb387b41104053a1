import { Container, Sprite } from 'pixi.js';
import type { Table } from '#core/games/billiards/physics/table.ts';
import { type Art, unsmoothed } from '#graphics/art.ts';
import { type Camera, depthOf, project, type Vector } from '#graphics/camera.ts';
import { evenGradient, type Pen, rgbOf, withStops } from '#graphics/paint.ts';
import { Polygons } from '#graphics/polygons.ts';
import type { Layout } from '../../model/layout.ts';
import type { CuePose } from '../../model/model.ts';
import { weave } from '../art/materials.ts';
import type { Look } from '../look.ts';
import { CueStick } from './cue-stick.ts';
import { type Layer, projectLayers } from './facets.ts';
import { buildRoom, NIGHT } from './room.ts';
import { buildTable } from './table-model.ts';

const GLOW_PIXELS = 160;
const GLOW_METRES = 0.5;
/** Once the camera has stood for this many frames, the picture is baked. */
const STILL_FRAMES = 3;

interface Part {
  layers: Layer[];
  shown: Polygons;
}

/** The room, the table and the cue in perspective: drawn facet by facet while the camera moves, and else copied. */
export class CueView {
  readonly under = new Container();
  readonly over: Container;
  private readonly art: Art;
  private readonly layout: Layout;
  private readonly cue: CueStick;
  private readonly room: Part;
  private readonly table: Part;
  private readonly glows: { sprite: Sprite; place: Vector }[];
  private readonly light: Sprite;
  private readonly live = new Container();
  private readonly baked: Sprite;
  private camera: Camera | undefined;
  private stillFrames = 0;

  constructor(art: Art, layout: Layout, table: Table, look: Look) {
    const { width, height } = layout.size;
    const room = buildRoom(table, look);
    const glow = unsmoothed(art.glow(GLOW_PIXELS, '255 190 110'));
    const cover = (paint: (pen: Pen) => void) => new Sprite(unsmoothed(art.bake(width, height, paint)));
    this.art = art;
    this.layout = layout;
    this.cue = new CueStick(table, look);
    this.over = this.cue.stick;
    this.room = { layers: room.layers, shown: new Polygons() };
    this.table = { layers: buildTable(table, look), shown: new Polygons() };
    this.glows = room.lamps.map((place) => ({ sprite: new Sprite({ texture: glow, anchor: 0.5, alpha: 0.5 }), place }));
    this.light = cover((pen) => paintLight(pen, layout));
    this.baked = cover(() => {});
    this.live.addChild(this.room.shown, ...this.glows.map(({ sprite }) => sprite), this.table.shown, this.light);
    this.under.addChild(this.live, this.baked, this.cue.shadow);
  }

  show(camera: Camera, cue: CuePose | null): void {
    this.cue.show(cue, camera);
    this.stillFrames = camera === this.camera ? this.stillFrames + 1 : 0;
    this.camera = camera;
    if (this.stillFrames === 0) this.project(camera);
    if (this.stillFrames === STILL_FRAMES) this.art.repaint(this.baked.texture, (pen) => this.paint(pen));
    this.live.visible = this.stillFrames < STILL_FRAMES;
    this.baked.visible = !this.live.visible;
  }

  private project(camera: Camera): void {
    for (const { layers, shown } of [this.room, this.table])
      shown.show(projectLayers(layers, camera, this.layout.size));
    for (const { sprite, place } of this.glows) {
      sprite.visible = depthOf(camera, place.x, place.y, place.z) > 3 * GLOW_METRES;
      const { x, y, size } = project(camera, place.x, place.y, place.z);
      sprite.position.set(x, y);
      sprite.scale.set((GLOW_METRES * size) / GLOW_PIXELS);
    }
  }

  private paint(pen: Pen): void {
    const copy = ({ texture, x, y, width, height, anchor, alpha }: Sprite) => {
      pen.globalAlpha = alpha;
      pen.drawImage(texture.source.resource, x - anchor.x * width, y - anchor.y * height, width, height);
    };
    pen.imageSmoothingEnabled = false;
    this.room.shown.paint(pen);
    for (const { sprite } of this.glows) if (sprite.visible) copy(sprite);
    this.table.shown.paint(pen);
    copy(this.light);
  }
}

/** Lies over the flat facets: the lamp's pool where the player looks, the dark around it, and the nap of the cloth. */
function paintLight(pen: Pen, { size: { width, height }, box }: Layout): void {
  const night = (alpha: number) => `rgb(${rgbOf(NIGHT).join(' ')} / ${alpha})`;
  pen.fillStyle = weave(pen);
  pen.fillRect(0, 0, width, height);
  pen.save();
  pen.translate(box.x + box.width / 2, box.y + box.height * 0.5);
  pen.scale(box.width * 0.72, box.height * 0.85);
  const pool = pen.createRadialGradient(0, 0, 0, 0, 0, 1.2);
  pen.fillStyle = withStops(
    pool,
    [0, 'rgb(255 240 200 / 0.07)'],
    [0.25, 'rgb(120 120 110 / 0.03)'],
    [0.55, night(0.26)],
    [1, night(0.72)],
  );
  pen.fillRect(-9, -9, 18, 18);
  pen.restore();
  // The picture ends above the bar of keys, so it fades into the page there.
  pen.fillStyle = evenGradient(pen, [0, height * 0.93, 0, height], night(0), night(0.25), night(0.9));
  pen.fillRect(0, height * 0.93, width, height);
}
