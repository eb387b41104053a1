import { type CanvasRenderer, Container, Graphics, RenderContainer, RendererType } from 'pixi.js';
import { at } from '#core/at.ts';
import type { Pen } from './paint.ts';

/** Polygons of one colour, each a list of x, y, x, y. */
export interface Fill {
  colour: number;
  alpha: number;
  polygons: number[][];
}

/**
 * Flat shapes that change on every frame, as those of a view in perspective do. On Canvas they are painted directly,
 * since a Graphics takes longer to record them than the canvas does.
 */
export class Polygons extends Container {
  private fills: readonly Fill[] = [];
  private recorded = this.fills;
  private readonly graphics = new Graphics();

  constructor() {
    super();
    const painter = new RenderContainer((renderer) => 'canvasContext' in renderer && this.paintOnStage(renderer));
    this.addChild(this.graphics, painter);
    this.onRender = ({ type }) => type !== RendererType.CANVAS && this.record();
  }

  show(fills: readonly Fill[]): void {
    this.fills = fills;
  }

  paint(pen: Pen | CanvasRenderer['canvasContext']['activeContext']): void {
    pen.save();
    for (const { colour, alpha, polygons } of this.fills) {
      pen.fillStyle = `#${colour.toString(16).padStart(6, '0')}`;
      pen.globalAlpha = alpha * this.groupAlpha;
      for (const polygon of polygons) {
        pen.beginPath();
        for (let index = 0; index < polygon.length; index += 2) pen.lineTo(at(polygon, index), at(polygon, index + 1));
        pen.fill();
      }
    }
    pen.restore();
  }

  private paintOnStage({ canvasContext }: CanvasRenderer): void {
    canvasContext.setContextTransform(this.groupTransform);
    canvasContext.setBlendMode('normal');
    this.paint(canvasContext.activeContext);
  }

  private record(): void {
    const { graphics, fills } = this;
    if (fills === this.recorded) return;
    this.recorded = fills;
    graphics.clear();
    for (const { colour, alpha, polygons } of fills) {
      for (const polygon of polygons) graphics.poly(polygon);
      graphics.fill({ color: colour, alpha });
    }
  }
}
