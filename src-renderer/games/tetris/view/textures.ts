import type { Texture } from 'pixi.js';
import { RUBBLE, VISIBLE_ROWS, WIDTH } from '#core/games/tetris/stack.ts';
import { Art } from '#graphics/art.ts';
import type { Pen } from '#graphics/paint.ts';
import { type Layout, PLINTH, trayHeight, trayScale } from '../model/layout.ts';
import { drawBlock, drawCross, drawFade, drawFlash, drawGhost, drawShard, drawSpark, drawTarget } from './block-art.ts';
import { colourOf, DANGER, GOLD } from './palette.ts';
import { drawGlass, drawLettering, drawPlinth, drawTray, type Lettering } from './well-art.ts';

type Draw = (pen: Pen) => void;

/** The margin in cells that the glass and plinth textures have around the well's inside. */
export const ART_MARGIN = 1;

/** The textures for one size of cell, each baked when it is first asked for. */
export class Textures {
  readonly cell: number;
  readonly tray: number;
  /** The side of a block in a tray. */
  readonly small: number;
  private readonly art = new Art();

  constructor({ cell, tray }: Layout) {
    this.cell = cell;
    this.tray = tray;
    this.small = Math.round(cell * trayScale(tray));
  }

  block = (paint: number) => this.square(`block${paint}`, this.cell, (pen) => drawBlock(pen, paint));
  /** The falling piece is a little brighter than the stack. */
  lit = (paint: number) => this.square(`lit${paint}`, this.cell, (pen) => drawBlock(pen, paint, 6));
  ghost = (paint: number) => this.square(`ghost${paint}`, this.cell, (pen) => drawGhost(pen, paint));
  preview = (paint: number) => this.square(`preview${paint}`, this.small, (pen) => drawBlock(pen, paint));
  spent = () => this.preview(RUBBLE);
  target = () => this.square('target', this.cell, (pen) => drawTarget(pen, GOLD));
  cross = () => this.square('cross', this.cell, (pen) => drawCross(pen, DANGER));
  flash = () => this.square('flash', this.cell, drawFlash);
  spark = () => this.square('spark', this.cell, drawSpark);
  shard = (paint: number) => this.square(`shard${paint}`, this.cell * 0.62, (pen) => drawShard(pen, paint));
  trail = (paint: number) => this.fade(colourOf(paint, 10, 0), colourOf(paint, 10, 0.15), colourOf(paint, 18, 0.6));

  /** A vertical gradient, to be stretched. */
  fade(...colours: string[]): Texture {
    return this.square(colours.join(), 64, (pen) => drawFade(pen, ...colours));
  }

  glass(): Texture {
    const { cell } = this;
    return this.bake('glass', (WIDTH + 2 * ART_MARGIN) * cell, (VISIBLE_ROWS + ART_MARGIN) * cell, (pen) => {
      pen.translate(ART_MARGIN * cell, ART_MARGIN * cell);
      drawGlass(pen, cell);
    });
  }

  plinth(): Texture {
    const { cell } = this;
    return this.bake('plinth', (WIDTH + 2 * ART_MARGIN) * cell, PLINTH * cell, (pen) => {
      pen.translate(ART_MARGIN * cell, 0);
      drawPlinth(pen, cell);
    });
  }

  trayBox(title: string, slots: number): Texture {
    const width = this.tray * this.cell;
    const height = trayHeight(this.tray, slots) * this.cell;
    return this.bake(`tray ${title}`, width, height, (pen) => drawTray(pen, this.cell, width, height, title));
  }

  lettering(words: Lettering, widthCells: number): Texture {
    const width = widthCells * this.cell;
    const height = words.size * 1.4 * this.cell;
    return this.bake(`${widthCells} ${words.text}`, width, height, (pen) => drawLettering(pen, words, width, height));
  }

  destroy(): void {
    this.art.reset();
  }

  /** `draw` works in a square of 100. */
  private square(key: string, side: number, draw: Draw): Texture {
    return this.bake(key, side, side, (pen) => {
      pen.scale(pen.canvas.width / 100, pen.canvas.height / 100);
      draw(pen);
    });
  }

  private bake(key: string, width: number, height: number, draw: Draw): Texture {
    return this.art.once(key, () => this.art.bake(width, height, draw));
  }
}
