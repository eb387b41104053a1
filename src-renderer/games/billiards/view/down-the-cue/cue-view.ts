import { Container, Graphics, Sprite } from 'pixi.js';
import type { Table } from '#core/games/billiards/physics/table.ts';
import { type Art, unsmoothed } from '#graphics/art.ts';
import { type Camera, depthOf, project, type Vector } from '#graphics/camera.ts';
import { evenGradient, type Pen, rgbOf, withStops } from '#graphics/paint.ts';
import type { Layout } from '../../model/layout.ts';
import type { CuePose } from '../../model/model.ts';
import { weave } from '../art/materials.ts';
import type { Look } from '../look.ts';
import { CueStick } from './cue-stick.ts';
import { drawLayers, type Layer } from './facets.ts';
import { buildRoom, NIGHT } from './room.ts';
import { buildTable } from './table-model.ts';

const GLOW_PIXELS = 160;
const GLOW_METRES = 0.5;

/** The room, the table and the cue in perspective. Facets are projected again only when the camera has moved. */
export class CueView {
  readonly under = new Container();
  readonly over: Container;
  private readonly layout: Layout;
  private readonly cue: CueStick;
  private readonly parts: { graphics: Graphics; layers: Layer[] }[];
  private readonly glows: { sprite: Sprite; place: Vector }[];
  private camera: Camera | undefined;

  constructor(art: Art, layout: Layout, table: Table, look: Look) {
    const { width, height } = layout.size;
    const room = buildRoom(table, look);
    const [walls, furniture] = [new Graphics(), new Graphics()];
    const glow = unsmoothed(art.glow(GLOW_PIXELS, '255 190 110'));
    const light = unsmoothed(art.bake(width, height, (pen) => paintLight(pen, layout)));
    this.layout = layout;
    this.cue = new CueStick(table, look);
    this.over = this.cue.stick;
    this.parts = [
      { graphics: walls, layers: room.layers },
      { graphics: furniture, layers: buildTable(table, look) },
    ];
    this.glows = room.lamps.map((place) => ({ sprite: new Sprite({ texture: glow, anchor: 0.5, alpha: 0.5 }), place }));
    const night = new Graphics().rect(0, 0, width, height).fill(NIGHT);
    this.under.addChild(
      night,
      walls,
      ...this.glows.map(({ sprite }) => sprite),
      furniture,
      new Sprite(light),
      this.cue.shadow,
    );
  }

  show(camera: Camera, cue: CuePose | null): void {
    this.cue.show(cue, camera);
    if (camera === this.camera) return;
    this.camera = camera;
    for (const { graphics, layers } of this.parts) drawLayers(graphics, layers, camera, this.layout.size);
    for (const { sprite, place } of this.glows) {
      sprite.visible = depthOf(camera, place.x, place.y, place.z) > 3 * GLOW_METRES;
      const { x, y, size } = project(camera, place.x, place.y, place.z);
      sprite.position.set(x, y);
      sprite.scale.set((GLOW_METRES * size) / GLOW_PIXELS);
    }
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
