import { Container } from 'pixi.js';
import { TABLES } from '#core/games/billiards/physics/table.ts';
import type { Event } from '#core/games/billiards/state.ts';
import { Art } from '#graphics/art.ts';
import type { Frame } from '#runtime/frame-loop.ts';
import type { Scene } from '#runtime/game-module.ts';
import { fields, type Layout } from '../model/layout.ts';
import type { Model, TableView } from '../model/model.ts';
import type { Sight } from '../model/preferences.ts';
import { BallLayer } from './ball-layer.ts';
import { lookFor } from './current-look.ts';
import { CueView } from './down-the-cue/cue-view.ts';
import { Effects } from './effects.ts';
import type { Look } from './look.ts';
import { Magnifier } from './magnifier.ts';
import { type Mark, MarkLayer } from './mark-layer.ts';
import { marksOf } from './marks.ts';
import { OverheadView } from './overhead-view.ts';

/** All that is baked for one layout and look. A view is made when it is first needed. */
interface Parts {
  layout: Layout;
  look: Look;
  balls: BallLayer;
  marks: MarkLayer;
  views: Partial<Record<Sight, OverheadView | CueView>>;
  magnifier?: Magnifier;
  /** They hold the views' tables and cues. */
  tables: Container;
  cues: Container;
}

export class TableScene implements Scene<Event> {
  readonly root = new Container();
  private readonly view: TableView;
  private readonly model: Readonly<Model>;
  private readonly art = new Art();
  private readonly effects: Effects;
  private readonly stand = new Container();
  private parts: Parts | undefined;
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
    const { model, art } = this;
    const { layout, camera, rig, animation } = model;
    const { state } = this.view;
    const look = lookFor(state);
    if (!layout || !camera || !rig) return false;
    if (this.parts?.layout !== layout || this.parts.look !== look) this.parts = this.bake(layout, look);
    const { parts } = this;
    const shown = parts.views[rig.sight] ?? this.addView(parts, rig.sight);
    for (const each of Object.values(parts.views)) each.under.visible = each.over.visible = each === shown;
    shown.show(camera, animation.cue);
    animation.balls.forEach(({ pose }, number) => {
      parts.balls.show(number, pose, camera, rig.sight === 'cue');
    });
    parts.marks.show(this.marks(), camera);
    if (model.magnifier && !parts.magnifier) {
      parts.magnifier = new Magnifier(art, layout, state, look);
      this.stand.addChild(parts.magnifier.root);
    }
    parts.magnifier?.show(state, model);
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

  private bake(layout: Layout, look: Look): Parts {
    const { table } = this.view.state;
    const { halfLength } = TABLES[table];
    this.release(layout.size.resolution);
    const marks = new MarkLayer(TABLES[table], Math.max(1.25, halfLength * layout.scale * 0.0026));
    const balls = new BallLayer(this.art, layout.scale, table, look);
    const [tables, cues] = [new Container(), new Container()];
    this.stand.addChild(tables, marks.under, balls.root, cues, marks.over);
    this.effects.resize(layout);
    return { layout, look, balls, marks, views: {}, tables, cues };
  }

  private addView({ layout, look, views, tables, cues }: Parts, sight: Sight): OverheadView | CueView {
    const { art, view } = this;
    const { size, box } = layout;
    const table = TABLES[view.state.table];
    // The panels are above the table and to its right.
    const [top, width] = fields.has(view) ? [box.y, box.x + box.width] : [0, size.width];
    const room = view.purpose === 'card' ? undefined : { x: 0, y: top, width, height: size.height - top };
    const made =
      sight === 'cue' ? new CueView(art, layout, table, look) : new OverheadView(art, layout, table, look, room);
    views[sight] = made;
    tables.addChild(made.under);
    cues.addChild(made.over);
    return made;
  }

  private release(resolution: number): void {
    this.effects.particles.clear();
    for (const child of this.stand.removeChildren()) child.destroy({ children: true, context: true });
    this.art.reset(resolution);
  }
}
