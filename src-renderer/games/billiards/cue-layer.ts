import { Container, Sprite } from 'pixi.js';
import type { Table } from '../../../src-core/games/billiards/physics/table.ts';
import { along, type Point } from '../../../src-core/games/billiards/physics/vector.ts';
import type { Stroke } from '../../../src-core/games/billiards/state.ts';
import type { Art } from '../../engine/drawing/art.ts';
import type { Pen } from '../../engine/drawing/paint.ts';
import { CUE_MARGIN_METRES, CUE_METRES, paintCue, paintCueShadow } from './art/cue-art.ts';
import type { Projection } from './projection.ts';

export interface CuePose {
  from: Point;
  stroke: Pick<Stroke, 'aim' | 'tip'>;
  /** From the tip to the ball's surface, in metres; below 0 in the follow-through. */
  gap: number;
  alpha: number;
}

/** How far the cue is drawn back for a power. */
export function backswing(power: number): number {
  return 0.012 + 0.2 * power;
}

export class CueLayer {
  readonly root = new Container();
  private readonly cue: Sprite;
  private readonly shadow: Sprite;
  private readonly projection: Projection;
  private readonly ballRadius: number;
  /** The cue for the long table is longer and stouter. */
  private readonly size: number;

  constructor(art: Art, projection: Projection, { ballRadius, halfLength }: Table) {
    this.projection = projection;
    this.ballRadius = ballRadius;
    this.size = halfLength ** 0.5;
    const scale = projection.scale * this.size;
    const margin = Math.round(CUE_MARGIN_METRES * scale);
    const bake = (paint: (pen: Pen) => void, resolution: number) => {
      const painted = (pen: Pen) => {
        pen.translate(margin, margin);
        pen.scale(scale, scale);
        paint(pen);
      };
      const texture = art.bake(CUE_METRES * scale + 2 * margin, 2 * margin, painted, resolution);
      return this.root.addChild(
        new Sprite({ texture, anchor: { x: margin / texture.width, y: margin / texture.height } }),
      );
    };
    this.shadow = bake(paintCueShadow, 1);
    this.cue = bake(paintCue, Math.max(2, art.resolution));
  }

  show(pose: CuePose | null): void {
    this.root.visible = pose !== null;
    if (!pose) return;
    const { aim, tip } = pose.stroke;
    const angle = Math.atan2(aim.y, aim.x);
    const forward = { x: Math.cos(angle), y: Math.sin(angle) };
    const beside = along(pose.from, { x: forward.y, y: -forward.x }, tip.x * this.ballRadius);
    const point = along(beside, forward, -this.ballRadius - pose.gap * this.size);
    this.root.alpha = pose.alpha;
    this.cue.position.set(...this.projection.toScreen(point));
    this.cue.rotation = Math.PI - angle;
    // The butt is higher than the tip, so its shadow falls farther off.
    this.shadow.position.set(...this.projection.toScreen({ x: point.x + 0.005, y: point.y - 0.012 }));
    this.shadow.rotation = this.cue.rotation - 0.035 * forward.x - 0.015 * forward.y;
  }
}
