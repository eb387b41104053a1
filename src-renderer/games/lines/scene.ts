import { Container } from 'pixi.js';
import { at } from '#core/at.ts';
import { COLOURS, columnOf, EMPTY, rowOf } from '#core/games/lines/field.ts';
import { type LinesEvent, type LinesOptions, type LinesState, NO_CELL } from '#core/games/lines/state.ts';
import { Art } from '#graphics/art.ts';
import { clamp, easeOut } from '#graphics/easing.ts';
import { Particles } from '#graphics/particles.ts';
import type { SceneSize } from '#graphics/stage.ts';
import type { Frame } from '#runtime/frame-loop.ts';
import type { Scene, View } from '#runtime/game-module.ts';
import { reducedMotion } from '#runtime/settings.ts';
import { drawAct } from './draw-act.ts';
import { Layout, type Point } from './layout.ts';
import { Painter, type Pose } from './painter.ts';
import { Playout } from './playout.ts';
import type { Pointing } from './pointing.ts';
import { pitchOfBall, SOUNDS } from './sounds.ts';
import { bakePoints, bakeTextures } from './textures.ts';
import { describeEvent } from './words.ts';

export type LinesView = View<LinesState, LinesOptions>;

const BOUNCE_MS = 520;
const DIM_MS = 140;
const REFUSAL_MS = 420;
const ENDING_MS = 900;
const CARD_TILT = -0.2;

export class LinesScene implements Scene<LinesEvent> {
  readonly root = new Container();
  readonly pointing: Pointing = { byKeys: false };
  readonly playout: Playout;
  private readonly view: LinesView;
  private readonly art = new Art();
  private readonly particles = new Particles();
  private painter: Painter | undefined;
  private selected: { cell: number; ms: number } | undefined;
  private refusal: { cell: number; leftMs: number } | undefined;
  /** From 0 to 1 once the game is over and its last move has been shown. */
  private ended = 0;
  /** The next move was dragged to its end, so it need not travel. */
  private dropped = false;
  private unsaid: string[] = [];

  constructor(view: LinesView) {
    this.view = view;
    this.playout = new Playout(view.state, (event, beat) => this.onBeat(event, beat));
    this.root.addChild(this.particles.root);
    this.reset();
  }

  get layout(): Layout | undefined {
    return this.painter?.layout;
  }

  resize(size: SceneSize): void {
    this.freeArt(size.resolution);
    const onCard = this.view.purpose === 'card';
    const layout = new Layout(this.view.state.size, size, onCard);
    if (onCard) {
      this.root.position.set(size.width / 2, size.height / 2);
      // Low enough on the tray for a corner of the picture to show its wooden frame.
      this.root.pivot.set(size.width / 2, size.height / 2 + layout.side * 0.07);
      this.root.rotation = CARD_TILT;
    }
    this.painter = new Painter(layout, bakeTextures(this.art, layout));
    this.root.addChildAt(this.painter.root, 0);
  }

  reset(): void {
    this.playout.reset(this.view.state);
    this.particles.clear();
    this.pointing.selection = undefined;
    this.pointing.path = undefined;
    this.pointing.hint = undefined;
    this.refusal = undefined;
    this.ended = this.view.state.ending === null ? 0 : 1;
  }

  /** Shows that the selected ball cannot get to `cell`. */
  refuse(cell: number): void {
    this.refusal = { cell, leftMs: REFUSAL_MS };
  }

  dropNextMove(): void {
    this.dropped = true;
  }

  onEvent(event: LinesEvent): void {
    this.playout.push(event, this.dropped);
    this.dropped = false;
    this.unsaid.push(describeEvent(this.view.state, event));
  }

  draw({ deltaMs }: Frame): boolean {
    const { painter, playout } = this;
    if (!painter) return false;
    if (this.unsaid.length > 0) this.view.announce(this.unsaid.splice(0).join(' '));
    const behind = playout.advance(deltaMs, this.pointing.selection !== undefined);
    const pointed = this.advancePointing(deltaMs);
    const ending = !behind && this.advanceEnding(deltaMs);

    this.drawGuides(painter);
    this.drawField(painter);
    if (playout.act) drawAct(painter, playout.act);
    this.drawHand(painter);
    painter.finish();
    return this.particles.update(deltaMs) || behind || pointed || ending;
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

  private advancePointing(deltaMs: number): boolean {
    const cell = this.pointing.selection?.cell;
    if (cell !== this.selected?.cell) this.selected = cell === undefined ? undefined : { cell, ms: 0 };
    if (this.selected) this.selected.ms += deltaMs;
    if (this.refusal) this.refusal.leftMs -= deltaMs;
    if (this.refusal && this.refusal.leftMs <= 0) this.refusal = undefined;
    return (
      this.refusal !== undefined ||
      (this.selected !== undefined && (!reducedMotion.peek() || this.selected.ms < DIM_MS))
    );
  }

  private advanceEnding(deltaMs: number): boolean {
    const { ending, cells } = this.view.state;
    if (ending === null || this.ended === 1) return false;
    const before = this.ended;
    this.ended = clamp(before + deltaMs / ENDING_MS);
    if (ending === 'solved') {
      // Fireworks run over the cleared field.
      for (let cell = Math.ceil(before * cells.length); cell < this.ended * cells.length; cell++) {
        if (cell % 5 === 0) this.sparkle(cell, 1 + (cell % COLOURS));
      }
    }
    return true;
  }

  private drawGuides(painter: Painter): void {
    const { selection, target, path, hint } = this.pointing;
    const { textures } = painter;
    if (selection && this.selected) {
      const strength = easeOut(this.selected.ms / DIM_MS);
      for (const [cell, colour] of this.view.state.cells.entries()) {
        if (colour === EMPTY && !selection.reachable.has(cell)) painter.mark(textures.dim, cell, strength);
      }
      painter.mark(textures.selected, selection.cell);
      if (hint) painter.mark(textures.selected, at(hint, hint.length - 1));
      for (const cell of path?.slice(1, -1) ?? []) painter.mark(textures.step, cell);
      for (const cell of hint?.slice(1, -1) ?? []) painter.mark(textures.hintStep, cell);
    }
    if (target !== undefined && target !== selection?.cell) painter.mark(textures.hover, target);
    if (this.refusal) painter.mark(textures.refused, this.refusal.cell, this.refusal.leftMs / REFUSAL_MS);
  }

  private drawField(painter: Painter): void {
    const { cells, seedlings } = this.playout;
    const { size, ending } = this.view.state;
    for (const { cell, colour } of seedlings) {
      if (cell !== NO_CELL && cells[cell] === EMPTY) painter.seedling(colour, cell);
    }
    for (const [cell, colour] of cells.entries()) {
      if (colour === EMPTY || cell === this.selected?.cell) continue;
      painter.marble(colour, painter.layout.centreOf(cell));
    }
    if (ending === null || ending === 'solved') return;
    // The light goes out of a lost field, from its top left corner.
    for (const cell of cells.keys()) {
      const delay = (columnOf(size, cell) + rowOf(size, cell)) / size;
      painter.cover(painter.textures.dim, cell, 0.7 * clamp(this.ended * 3 - delay));
    }
  }

  /** The selected ball, where it would land, and the cursor. */
  private drawHand(painter: Painter): void {
    const { target, byKeys, path, hint, held } = this.pointing;
    const { layout, textures } = painter;
    const colour = this.selected && this.playout.cells[this.selected.cell];
    if (this.selected && colour) {
      const home = layout.centreOf(this.selected.cell);
      const landing = held ? this.selected.cell : (path ?? hint)?.at(-1);
      if (landing !== undefined) painter.cover(painter.glass(colour).marble, landing, 0.45, 0.85);
      if (held) painter.marble(colour, held, { lift: 0.14, scale: 1.06 });
      else painter.marble(colour, this.shaken(home, layout), bounce(this.selected.ms));
    }
    if (byKeys && target !== undefined) painter.cover(textures.cursor, target);
  }

  private shaken({ x, y }: Point, { cell }: Layout): Point {
    const left = reducedMotion.peek() ? 0 : (this.refusal?.leftMs ?? 0) / REFUSAL_MS;
    return { x: x + Math.sin(left * 6 * Math.PI) * left * cell * 0.1, y };
  }

  private onBeat(event: LinesEvent, beat: number): void {
    const { sound, state } = this.view;
    const panOf = (cell: number) => columnOf(state.size, cell) / (state.size - 1) - 0.5;
    if (event.kind === 'moved') sound.play(SOUNDS.move, { pitch: 1 + beat * 0.02, pan: panOf(at(event.path, beat)) });
    else if (event.kind === 'sprouted') sound.play(SOUNDS.appear);
    else if (event.kind === 'cleared') {
      const cell = at(event.cells, beat);
      sound.play(SOUNDS.vanish, { pitch: pitchOfBall(beat), pan: panOf(cell) });
      this.sparkle(cell, event.colour);
      if (beat > 0) return;
      this.view.rumble(clamp(event.cells.length / 10), 40 * event.cells.length);
      if (state.rules.par === undefined) this.showPoints(cell, event.points);
    }
  }

  private sparkle(cell: number, colour: number): void {
    if (!this.painter) return;
    const { layout } = this.painter;
    const spark = { texture: this.painter.glass(colour).spark, ms: 700, spin: 4, toScale: 0.3 };
    this.particles.burst(9, layout.cell * 3.6, { ...spark, ...layout.centreOf(cell), gravity: layout.cell * 3 });
  }

  private showPoints(cell: number, points: number): void {
    const { layout } = this;
    if (!layout) return;
    const texture = this.art.once(points, () => bakePoints(this.art, points, layout));
    const centre = layout.centreOf(cell);
    const margin = layout.side * 0.12;
    const x = clamp(centre.x, layout.left + margin, layout.left + layout.side - margin);
    const y = Math.max(centre.y, layout.top + margin);
    this.particles.emit({ texture, x, y, ms: 1100, vy: -layout.side * 0.05, scale: 0.9, toScale: 1.15 });
  }
}

function bounce(ms: number): Pose {
  if (reducedMotion.peek()) return { lift: 0.06 };
  const share = (ms / BOUNCE_MS) % 1;
  const height = 4 * share * (1 - share);
  return { lift: 0.2 * Math.max(0, height - 0.25), squash: 0.4 * Math.max(0, 0.25 - height) };
}
