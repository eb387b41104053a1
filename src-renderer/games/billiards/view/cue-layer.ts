import { Container, Sprite } from 'pixi.js';
import type { Table } from '#core/games/billiards/physics/table.ts';
import { along, type Point } from '#core/games/billiards/physics/vector.ts';
import type { Art } from '#graphics/art.ts';
import { type Camera, project } from '#graphics/camera.ts';
import { evenGradient, type Pen, paintCanvas } from '#graphics/paint.ts';
import type { Box } from '../model/layout.ts';
import type { CuePose } from '../model/model.ts';
import { CUE_MARGIN_METRES, CUE_METRES, paintCue, paintCueShadow } from './art/cue-art.ts';
import type { Look } from './look.ts';

const REST_METRES = 0.012;
const SWING_METRES = 0.2;
/** Of the room behind the ball, the most that the swing may take. */
const SWING_SHARE = 0.36;
/** The cue fades over this length, or over this share of what shows if that is less. */
const FADE_METRES = 0.16;
const FADE_SHARE = 0.45;
const FADE_COLOURS = ['#0000', '#0003', '#000c', '#000'];
/** The fade is painted again only when its place has moved this far. */
const FADE_STEP_PIXELS = 3;

/** How far a line can go from `start` before it leaves the box. */
function roomAlong({ x, y, width, height }: Box, start: Point, way: Point): number {
  const across = way.x > 0 ? x + width - start.x : start.x - x;
  const down = way.y > 0 ? y + height - start.y : start.y - y;
  return Math.min(across / Math.abs(way.x), down / Math.abs(way.y));
}

/** The cue and its shadow. It is longer than the room around the table, so it fades into the dark short of the edge. */
export class CueLayer {
  readonly root = new Container();
  private readonly cue: { sprite: Sprite; whole: HTMLCanvasElement };
  private readonly shadow: typeof this.cue;
  private readonly art: Art;
  private readonly room: Box | undefined;
  private readonly ballRadius: number;
  /** Pixels for each metre of cue: the one for the long table is longer and stouter. */
  private readonly scale: number;
  private readonly margin: number;
  private shownPixels = 0;

  /** `room` is the part of the playfield that no panel covers. Without it the cue is always whole. */
  constructor(art: Art, tableScale: number, { ballRadius, halfLength }: Table, look: Look, room: Box | undefined) {
    const scale = tableScale * halfLength ** 0.5;
    const margin = Math.round(CUE_MARGIN_METRES * scale);
    this.art = art;
    this.room = room;
    this.ballRadius = ballRadius;
    this.scale = scale;
    this.margin = margin;
    const size = [CUE_METRES * scale + 2 * margin, 2 * margin] as const;
    const bake = (paint: (pen: Pen) => void, resolution: number) => {
      const whole = paintCanvas(...size, resolution, (pen) => {
        pen.translate(margin, margin);
        pen.scale(scale, scale);
        paint(pen);
      });
      const texture = art.bake(...size, () => {}, resolution);
      const anchor = { x: margin / texture.width, y: margin / texture.height };
      return { sprite: this.root.addChild(new Sprite({ texture, anchor })), whole };
    };
    this.shadow = bake(paintCueShadow, 1);
    this.cue = bake((pen) => paintCue(pen, look), Math.max(2, art.resolution));
  }

  show(pose: CuePose | null, camera: Camera, zoom: number): void {
    this.cue.sprite.visible = this.shadow.sprite.visible = pose !== null;
    if (!pose) return;
    const scale = this.scale * zoom;
    const ball = project(camera, pose.from.x, pose.from.y, 0);
    const ballRadius = this.ballRadius * ball.size;
    const { aim, tip, raise = 0 } = pose.stroke;
    // A raised cue looks shorter from above.
    const level = Math.sqrt(1 - raise * raise);
    const rotation = Math.PI - Math.atan2(aim.y, aim.x) + Math.atan2(camera.right.y, camera.right.x);
    const back = { x: Math.cos(rotation), y: Math.sin(rotation) };
    const contact = along(
      along(ball, { x: back.y, y: -back.x }, tip.x * ballRadius),
      back,
      ballRadius * (level - tip.y * raise),
    );
    const room = this.room && zoom === 1 ? roomAlong(this.room, contact, back) : Infinity;
    const gap = REST_METRES * scale + pose.drawn * Math.min(SWING_METRES * scale, SWING_SHARE * room);
    const point = along(contact, back, gap * level);
    this.fadeBy(room / level - gap);
    this.cue.sprite.scale.set(zoom * level, zoom * (1 + raise / 3));
    this.shadow.sprite.scale.set(zoom * level, zoom);
    this.root.alpha = pose.alpha;
    this.cue.sprite.position.copyFrom(point);
    this.cue.sprite.rotation = rotation;
    // The butt is higher than the tip, so its shadow falls farther off.
    this.shadow.sprite.position.copyFrom(along(point, { x: 0.005, y: 0.012 }, ball.size));
    this.shadow.sprite.rotation = rotation + (1 + 8 * raise) * (0.035 * back.x - 0.015 * back.y);
  }

  /** Leaves nothing of the cue to see beyond this many pixels from its tip. */
  private fadeBy(pixels: number): void {
    const { scale, margin } = this;
    const longest = (CUE_METRES + FADE_METRES) * scale + margin;
    const shown = Math.floor(Math.min(pixels, longest) / FADE_STEP_PIXELS) * FADE_STEP_PIXELS;
    if (shown === this.shownPixels) return;
    this.shownPixels = shown;
    const end = margin + shown;
    const start = end - Math.min(FADE_METRES * scale, FADE_SHARE * shown);
    for (const { sprite, whole } of [this.shadow, this.cue]) {
      const { resolution } = sprite.texture.source;
      const width = Math.min(whole.width, Math.floor(end * resolution));
      this.art.repaint(sprite.texture, (pen) => {
        pen.resetTransform();
        pen.drawImage(whole, 0, 0, width, whole.height, 0, 0, width, whole.height);
        pen.globalCompositeOperation = 'destination-out';
        pen.fillStyle = evenGradient(pen, [start * resolution, 0, end * resolution, 0], ...FADE_COLOURS);
        pen.fillRect(start * resolution, 0, (end - start) * resolution + 1, whole.height);
      });
    }
  }
}
