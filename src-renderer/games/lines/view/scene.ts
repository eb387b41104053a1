import { Container } from 'pixi.js';
import { at } from '#core/at.ts';
import { COLOURS, columnOf, EMPTY, rowOf } from '#core/games/lines/field.ts';
import { type LinesEvent, NO_CELL } from '#core/games/lines/state.ts';
import { Art } from '#graphics/art.ts';
import { clamp } from '#graphics/easing.ts';
import { Particles } from '#graphics/particles.ts';
import type { SceneSize } from '#graphics/stage.ts';
import type { Frame } from '#runtime/frame-loop.ts';
import type { Scene } from '#runtime/game-module.ts';
import { centreOf } from '../model/layout.ts';
import type { LinesModel, LinesView } from '../model/model.ts';
import type { Beat } from '../model/playout.ts';
import { describeEvent } from '../model/words.ts';
import { drawGuides, drawSelection, isPointingInMotion } from './draw-pointing.ts';
import { drawStep } from './draw-step.ts';
import { Painter } from './painter.ts';
import { pitchOfBall, SOUNDS } from './sounds.ts';
import { bakePoints, bakeTextures } from './textures.ts';

const CARD_TILT = -0.2;

export class LinesScene implements Scene<LinesEvent> {
  readonly root = new Container();
  private readonly view: LinesView;
  private readonly model: Readonly<LinesModel>;
  private readonly art = new Art();
  private readonly particles = new Particles();
  private painter: Painter | undefined;
  /** `LinesModel.ended` at the last frame. */
  private ended: number;
  private unsaid: string[] = [];

  constructor(view: LinesView, model: Readonly<LinesModel>) {
    this.view = view;
    this.model = model;
    this.ended = model.ended;
    this.root.addChild(this.particles.root);
  }

  resize(size: SceneSize): void {
    const { layout } = this.model;
    if (!layout) return;
    this.freeArt(size.resolution);
    if (this.view.purpose === 'card') {
      this.root.position.set(size.width / 2, size.height / 2);
      // Low enough on the tray for a corner of the picture to show its wooden frame.
      this.root.pivot.set(size.width / 2, size.height / 2 + layout.side * 0.07);
      this.root.rotation = CARD_TILT;
    }
    this.painter = new Painter(layout, bakeTextures(this.art, layout));
    this.root.addChildAt(this.painter.root, 0);
  }

  reset(): void {
    this.particles.clear();
    this.ended = this.model.ended;
  }

  onEvent(event: LinesEvent): void {
    this.unsaid.push(describeEvent(this.view.state, event));
  }

  draw({ deltaMs }: Frame): boolean {
    const { painter } = this;
    const { playout, pointing, beats } = this.model;
    if (!painter) return false;
    if (this.unsaid.length > 0) this.view.announce(this.unsaid.splice(0).join(' '));
    for (const beat of beats) this.onBeat(painter, beat);
    this.celebrate(painter);

    drawGuides(painter, pointing, this.view.state.cells);
    this.drawField(painter);
    if (playout.step) drawStep(painter, playout.step);
    drawSelection(painter, pointing, playout.field.cells);
    painter.finish();
    return this.particles.update(deltaMs) || isPointingInMotion(pointing);
  }

  destroy(): void {
    this.freeArt();
    this.root.destroy({ children: true });
  }

  private freeArt(resolution?: number): void {
    this.particles.clear();
    this.painter?.root.destroy({ children: true });
    this.art.reset(resolution);
  }

  /** Fireworks run over a cleared field. */
  private celebrate(painter: Painter): void {
    const { ending, cells } = this.view.state;
    const before = this.ended;
    this.ended = this.model.ended;
    if (ending !== 'solved') return;
    for (let cell = Math.ceil(before * cells.length); cell < this.ended * cells.length; cell++) {
      if (cell % 5 === 0) this.sparkle(painter, cell, 1 + (cell % COLOURS));
    }
  }

  private drawField(painter: Painter): void {
    const { playout, pointing, ended } = this.model;
    const { cells, seedlings } = playout.field;
    const { size, ending } = this.view.state;
    for (const { cell, colour } of seedlings) {
      if (cell !== NO_CELL && cells[cell] === EMPTY) painter.seedling(colour, cell);
    }
    for (const [cell, colour] of cells.entries()) {
      if (colour !== EMPTY && cell !== pointing.selection?.cell) painter.marble(colour, centreOf(painter.layout, cell));
    }
    if (ending === null || ending === 'solved') return;
    // A lost field darkens, from its top left corner.
    for (const cell of cells.keys()) {
      const delay = (columnOf(size, cell) + rowOf(size, cell)) / size;
      painter.cover(painter.textures.dim, cell, 0.7 * clamp(ended * 3 - delay));
    }
  }

  private onBeat(painter: Painter, { event, index }: Beat): void {
    const { sound, state } = this.view;
    const panOf = (cell: number) => columnOf(state.size, cell) / (state.size - 1) - 0.5;
    if (event.kind === 'moved') sound.play(SOUNDS.move, { pitch: 1 + index * 0.02, pan: panOf(at(event.path, index)) });
    else if (event.kind === 'sprouted') sound.play(SOUNDS.appear);
    else if (event.kind === 'cleared') {
      const cell = at(event.cells, index);
      sound.play(SOUNDS.vanish, { pitch: pitchOfBall(index), pan: panOf(cell) });
      this.sparkle(painter, cell, event.colour);
      if (index > 0) return;
      this.view.rumble(clamp(event.cells.length / 10), 40 * event.cells.length);
      if (state.rules.par === undefined) this.showPoints(painter, cell, event.points);
    }
  }

  private sparkle(painter: Painter, cell: number, colour: number): void {
    const { layout } = painter;
    const spark = { texture: painter.glass(colour).spark, ms: 700, spin: 4, toScale: 0.3 };
    this.particles.burst(9, layout.cell * 3.6, { ...spark, ...centreOf(layout, cell), gravity: layout.cell * 3 });
  }

  private showPoints({ layout }: Painter, cell: number, points: number): void {
    const texture = this.art.once(points, () => bakePoints(this.art, points, layout));
    const centre = centreOf(layout, cell);
    const margin = layout.side * 0.12;
    const x = clamp(centre.x, layout.left + margin, layout.left + layout.side - margin);
    const y = Math.max(centre.y, layout.top + margin);
    this.particles.emit({ texture, x, y, ms: 1100, vy: -layout.side * 0.05, scale: 0.9, toScale: 1.15 });
  }
}
