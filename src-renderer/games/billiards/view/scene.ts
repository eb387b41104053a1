import { Container, Sprite } from 'pixi.js';
import { TABLES } from '#core/games/billiards/physics/table.ts';
import type { Event } from '#core/games/billiards/state.ts';
import { Art } from '#graphics/art.ts';
import type { Frame } from '#runtime/frame-loop.ts';
import type { Scene } from '#runtime/game-module.ts';
import { furnitureOf } from '../model/furniture.ts';
import { fields, type Layout } from '../model/layout.ts';
import type { Model, TableView } from '../model/model.ts';
import { paintTable } from './art/table-art.ts';
import { BallLayer } from './ball-layer.ts';
import { CueLayer } from './cue-layer.ts';
import { Effects } from './effects.ts';
import { lookOf } from './look.ts';
import { type Mark, MarkLayer } from './mark-layer.ts';
import { marksOf } from './marks.ts';

export class TableScene implements Scene<Event> {
  readonly root = new Container();
  private readonly view: TableView;
  private readonly model: Readonly<Model>;
  private readonly art = new Art();
  private readonly effects: Effects;
  private readonly stand = new Container();
  private layers: { layout: Layout; balls: BallLayer; cue: CueLayer; marks: MarkLayer } | undefined;
  /** Marks take a simulation to work out, so they are kept with all that they follow from. */
  private marked: { causes: unknown[]; marks: Mark[] } | undefined;

  constructor(view: TableView, model: Readonly<Model>) {
    this.view = view;
    this.model = model;
    this.effects = new Effects(view, model, this.art);
    this.root.addChild(this.stand, this.effects.particles.root);
  }

  /** The model has a new layout by now, which the next draw bakes. */
  resize(): void {}

  reset(): void {
    this.marked = undefined;
    this.effects.particles.clear();
  }

  onEvent(event: Event): void {
    this.effects.onEvent(event);
  }

  draw({ deltaMs }: Frame): boolean {
    const { layout, camera, animation } = this.model;
    if (!layout || !camera) return false;
    if (this.layers?.layout !== layout) this.layers = this.bake(layout);
    const { balls, cue, marks } = this.layers;
    const tagged = animation.stage !== 'shot' && this.view.state.mode === 'nine-ball';
    animation.balls.forEach(({ pose }, number) => {
      balls.show(number, pose, camera, tagged);
    });
    cue.show(animation.cue, camera);
    marks.show(this.marks(), camera);
    return this.effects.update(deltaMs);
  }

  destroy(): void {
    this.release(1);
    this.root.destroy({ children: true });
  }

  private marks(): Mark[] {
    const { state } = this.view;
    const { draft, crosshair, mode, guide, advice, animation } = this.model;
    const causes = [state.moves, state.roll, animation.stage, draft, crosshair, mode, guide, advice];
    if (!this.marked?.causes.every((cause, index) => cause === causes[index])) {
      this.marked = { causes, marks: marksOf(this.view, this.model) };
    }
    return this.marked.marks;
  }

  private bake(layout: Layout) {
    const { size, box, scale, centre, rotation } = layout;
    const { state, purpose } = this.view;
    const table = TABLES[state.table];
    const look = lookOf(state);
    this.release(size.resolution);

    const { outerX, outerY, rim } = furnitureOf(table);
    const halfX = Math.ceil((outerX + rim / 2) * scale);
    const halfY = Math.ceil((outerY + rim) * scale);
    const texture = this.art.bake(2 * halfX, 2 * halfY, (pen) => {
      pen.translate(halfX, halfY);
      pen.scale(scale, scale);
      paintTable(pen, table, look);
    });
    const bed = new Sprite({ texture, position: centre, pivot: { x: halfX, y: halfY }, rotation });
    const marks = new MarkLayer(table.ballRadius, Math.max(1.25, table.halfLength * scale * 0.0026));
    const balls = new BallLayer(this.art, scale, state.table, look);
    // The panels are above the table and to its right.
    const hasPanels = fields.has(this.view);
    const top = hasPanels ? box.y : 0;
    const room = { x: 0, y: top, width: hasPanels ? box.x + box.width : size.width, height: size.height - top };
    const cue = new CueLayer(this.art, scale, table, look, purpose === 'card' ? undefined : room);
    this.stand.addChild(bed, marks.under, balls.root, cue.root, marks.over);
    this.effects.resize(layout);
    return { layout, balls, cue, marks };
  }

  private release(resolution: number): void {
    this.effects.particles.clear();
    for (const child of this.stand.removeChildren()) child.destroy({ children: true, context: true });
    this.art.reset(resolution);
  }
}
