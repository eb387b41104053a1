import type { Texture } from 'pixi.js';
import { paintAt, RUBBLE, VISIBLE_ROWS, WIDTH } from '#core/games/tetris/stack.ts';
import { Art } from '#graphics/art.ts';
import { type Pen, paintSpot } from '#graphics/paint.ts';
import { type Layout, PLINTH, trayHeight, trayScale } from '../model/layout.ts';
import { drawBlock, drawCross, drawFade, drawFlash, drawGhost, drawShard, drawSpark, drawTarget } from './block-art.ts';
import { colourOf } from './block-look.ts';
import type { BlockLook } from './looks.ts';
import { DANGER, GOLD } from './palette.ts';
import { drawGlass, drawLettering, drawPlinth, drawTray, type Lettering, type Lighting } from './well-art.ts';

type Draw = (pen: Pen) => void;

/** The margin in cells that the glass and plinth textures have around the well's inside. */
export const ART_MARGIN = 1;

/** `draw` works in a square of 100. */
function inSquare(draw: Draw): Draw {
  return (pen) => {
    pen.scale(pen.canvas.width / 100, pen.canvas.height / 100);
    draw(pen);
  };
}

export function gaugeColours(colour: string): string[] {
  return ['#fff', ...Array<string>(9).fill(colour), `${colour}b0`];
}

/** The textures for one size of cell and one look, each baked when it is first asked for. */
export class Textures {
  readonly cell: number;
  readonly tray: number;
  /** The side of a block in a tray. */
  readonly small: number;
  readonly look: BlockLook;
  lighting: Lighting;
  private readonly art = new Art();
  /** How to paint again those that take the scenery's light. */
  private readonly tinted = new Map<Texture, Draw>();

  constructor({ cell, tray }: Layout, look: BlockLook, lighting: Lighting) {
    this.cell = cell;
    this.tray = tray;
    this.small = Math.round(cell * trayScale(tray));
    this.look = look;
    this.lighting = lighting;
  }

  block = (paint: number) => this.square(`block${paint}`, this.cell, (pen) => drawBlock(pen, this.look, paint));
  /** The falling piece is a little brighter than the stack. */
  lit = (paint: number) => this.square(`lit${paint}`, this.cell, (pen) => drawBlock(pen, this.look, paint, 6));
  ghost = (paint: number) => this.square(`ghost${paint}`, this.cell, (pen) => drawGhost(pen, this.look, paint));
  preview = (paint: number) => this.square(`preview${paint}`, this.small, (pen) => drawBlock(pen, this.look, paint));
  spent = () => this.preview(RUBBLE);
  target = () => this.square('target', this.cell, (pen) => drawTarget(pen, GOLD));
  played = () => this.square('played', this.cell, (pen) => drawTarget(pen, '#ffffff'));
  cross = () => this.square('cross', this.cell, (pen) => drawCross(pen, DANGER));
  flash = () => this.square('flash', this.cell, (pen) => drawFlash(pen, this.look));
  spark = () => this.square('spark', this.cell, drawSpark);
  shard = (paint: number) => this.square(`shard${paint}`, this.cell * 0.62, (pen) => drawShard(pen, this.look, paint));
  blankRow = () => this.art.bake(WIDTH * this.cell, this.cell, () => {});

  trail(paint: number): Texture {
    const { look } = this;
    return this.fade(colourOf(look, paint, 10, 0), colourOf(look, paint, 10, 0.15), colourOf(look, paint, 18, 0.6));
  }

  paintRow(row: Texture, bits: number, paint: number): void {
    this.art.repaint(row, (pen) => {
      for (let x = 0; x < WIDTH; x++) {
        if ((bits >> x) & 1) pen.drawImage(this.block(paintAt(paint, x)).source.resource, x * this.cell, 0);
      }
    });
  }

  /** A vertical gradient, to be stretched. */
  fade(...colours: string[]): Texture {
    return this.square(colours.join(), 64, (pen) => drawFade(pen, ...colours));
  }

  progressGauge(): Texture {
    return this.bakeTinted(
      'gauge',
      64,
      64,
      inSquare((pen) => drawFade(pen, ...gaugeColours(this.lighting.colour))),
    );
  }

  /** `size` is 0 to 2. */
  mote(size: number): Texture {
    const radius = Math.ceil(this.cell * (0.14 + 0.09 * size));
    return this.bakeTinted(`mote${size}`, 2 * radius, 2 * radius, (pen) => {
      const { colour } = this.lighting;
      paintSpot(pen, radius, [0, '#fff'], [0.25, `${colour}c0`], [1, `${colour}00`]);
    });
  }

  glass(): Texture {
    const { cell } = this;
    return this.bakeTinted('glass', (WIDTH + 2 * ART_MARGIN) * cell, (VISIBLE_ROWS + ART_MARGIN) * cell, (pen) => {
      pen.translate(ART_MARGIN * cell, ART_MARGIN * cell);
      drawGlass(pen, cell, this.lighting);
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
    const size = { cell: this.cell, width: this.tray * this.cell, height: trayHeight(this.tray, slots) * this.cell };
    return this.bakeTinted(`tray ${title}`, size.width, size.height, (pen) =>
      drawTray(pen, size, title, this.lighting),
    );
  }

  lettering(words: Lettering, widthCells: number): Texture {
    const width = widthCells * this.cell;
    const height = words.size * 1.4 * this.cell;
    const key = `${widthCells} ${words.colour} ${words.text}`;
    return this.bake(key, width, height, (pen) => drawLettering(pen, words, width, height));
  }

  relight(lighting: Lighting): void {
    this.lighting = lighting;
    for (const [texture, draw] of this.tinted) this.art.repaint(texture, draw);
  }

  destroy(): void {
    this.art.reset();
  }

  private square(key: string, side: number, draw: Draw): Texture {
    return this.bake(key, side, side, inSquare(draw));
  }

  private bakeTinted(key: string, width: number, height: number, draw: Draw): Texture {
    const texture = this.bake(key, width, height, draw);
    this.tinted.set(texture, draw);
    return texture;
  }

  private bake(key: string, width: number, height: number, draw: Draw): Texture {
    return this.art.once(key, () => this.art.bake(width, height, draw));
  }
}
