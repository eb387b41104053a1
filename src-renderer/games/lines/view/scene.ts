import { effect } from '@preact/signals';
import { Container } from 'pixi.js';
import { at } from '#core/at.ts';
import { COLOURS, columnOf } from '#core/games/lines/field.ts';
import { fieldsOf, isDuel, type LinesEvent } from '#core/games/lines/state.ts';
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
import { drawField, drawLoss } from './draw-field.ts';
import { drawGuides, drawSelection, isPointingInMotion } from './draw-pointing.ts';
import { drawStep } from './draw-step.ts';
import { Painter } from './painter.ts';
import { pitchOfBall, SOUNDS } from './sounds.ts';
import { currentLook, lookKey } from './style.ts';
import { bakePoints, bakeTextures } from './textures.ts';

const CARD_TILT = -0.2;

export class LinesScene implements Scene<LinesEvent> {
  readonly root = new Container();
  private readonly view: LinesView;
  private readonly model: Readonly<LinesModel>;
  private readonly art = new Art();
  private readonly particles = new Particles();
  private readonly stopWatchingLook: () => void;
  /** One for each tray. */
  private painters: Painter[] = [];
  private look = currentLook();
  /** `LinesModel.ended` at the last frame. */
  private ended: number;
  private unsaid: string[] = [];

  constructor(view: LinesView, model: Readonly<LinesModel>) {
    this.view = view;
    this.model = model;
    this.ended = model.ended;
    this.root.addChild(this.particles.root);
    this.root.sortableChildren = true;
    this.particles.root.zIndex = 2;
    // Figures can be switched in a pause.
    this.stopWatchingLook = effect(() => {
      const look = currentLook();
      if (lookKey(look) === lookKey(this.look)) return;
      this.look = look;
      this.bake(this.art.resolution);
      view.redraw();
    });
  }

  resize(size: SceneSize): void {
    this.bake(size.resolution);
    if (this.view.purpose !== 'card') return;
    this.root.position.set(size.width / 2, size.height / 2);
    // Low enough on the tray for a corner of the picture to show its frame.
    this.root.pivot.set(size.width / 2, size.height / 2 + at(this.painters, 0).layout.side * 0.07);
    this.root.rotation = CARD_TILT;
  }

  reset(): void {
    this.particles.clear();
    this.ended = this.model.ended;
  }

  onEvent(event: LinesEvent): void {
    const { state, names } = this.view;
    const seat = event.seat ?? 0;
    if (isDuel(state) && event.kind === 'moved') this.unsaid.push(`${names[seat]}.`);
    this.unsaid.push(describeEvent(at(fieldsOf(state), seat), event));
  }

  draw({ deltaMs }: Frame): boolean {
    const { painters } = this;
    const { playout, trays, beats, ended } = this.model;
    if (painters.length === 0) return false;
    if (this.unsaid.length > 0) this.view.announce(this.unsaid.splice(0).join(' '));
    for (const beat of beats) this.onBeat(beat);
    this.celebrate();

    for (const [seat, painter] of painters.entries()) {
      const [field, shown, { pointing }] = [
        at(fieldsOf(this.view.state), seat),
        at(playout.fields, seat),
        at(trays, seat),
      ];
      const step = (playout.step?.event.seat ?? 0) === seat ? playout.step : undefined;
      // Balls that are sent fly over the other tray.
      painter.root.zIndex = step ? 1 : 0;
      drawGuides(painter, pointing, field.cells);
      drawField(painter, shown, pointing);
      drawLoss(painter, field, ended);
      if (step) drawStep(painter, step, (painters[1 - seat] ?? painter).layout);
      drawSelection(painter, pointing, shown.cells);
      painter.finish();
    }
    return this.particles.update(deltaMs) || trays.some(({ pointing }) => isPointingInMotion(pointing));
  }

  destroy(): void {
    this.stopWatchingLook();
    this.freeArt();
    this.root.destroy({ children: true });
  }

  private freeArt(resolution?: number): void {
    this.particles.clear();
    for (const { root } of this.painters.splice(0)) root.destroy({ children: true });
    this.art.reset(resolution);
  }

  /** Two trays are alike but for their places, so they share their textures. */
  private bake(resolution: number): void {
    const layouts = this.model.trays.flatMap(({ layout }) => layout ?? []);
    if (layouts.length === 0) return;
    this.freeArt(resolution);
    const textures = bakeTextures(this.art, at(layouts, 0), this.look);
    this.painters = layouts.map((layout) => new Painter(layout, textures));
    this.root.addChild(...this.painters.map(({ root }) => root));
  }

  /** Fireworks run over a solved puzzle, or the winner's field. */
  private celebrate(): void {
    const { ending, winner } = this.view.status;
    const before = this.ended;
    this.ended = this.model.ended;
    const painter = this.painters[ending === 'solved' ? 0 : (winner ?? -1)];
    if (!painter) return;
    const cells = painter.layout.size ** 2;
    for (let cell = Math.ceil(before * cells); cell < this.ended * cells; cell++) {
      if (cell % 5 === 0) this.sparkle(painter, cell, 1 + (cell % COLOURS));
    }
  }

  private onBeat({ event, index }: Beat): void {
    const { sound, state, localSeats } = this.view;
    const seat = event.seat ?? 0;
    const painter = at(this.painters, seat);
    const { size } = painter.layout;
    const panOf = (cell: number) => columnOf(size, cell) / (size - 1) - 0.5;
    if (event.kind === 'moved') sound.play(SOUNDS.move, { pitch: 1 + index * 0.02, pan: panOf(at(event.path, index)) });
    else if (event.kind === 'sprouted') sound.play(SOUNDS.appear);
    else if (event.kind === 'sent') sound.play(SOUNDS.send, { pitch: 1 + index * 0.06 });
    else if (event.kind === 'cleared') {
      const cell = at(event.cells, index);
      sound.play(SOUNDS.vanish, { pitch: pitchOfBall(index), pan: panOf(cell) });
      this.sparkle(painter, cell, event.colour);
      if (index > 0) return;
      if (localSeats.includes(seat)) this.view.rumble(clamp(event.cells.length / 10), 40 * event.cells.length);
      if (!isDuel(state) && state.rules.par === undefined) this.showPoints(painter, cell, event.points);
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
