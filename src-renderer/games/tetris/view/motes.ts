import { Container, Sprite } from 'pixi.js';
import { VISIBLE_ROWS, WIDTH } from '#core/games/tetris/stack.ts';
import type { Well } from '#core/games/tetris/state.ts';
import type { Textures } from './textures.ts';

const COUNT = 12;
const GOLDEN_RATIO = 1.618034;

/** Specks of the scenery's light that rise behind the stack, the faster the higher the level and the longer the combo. */
export class Motes extends Container<Sprite> {
  private readonly cell: number;
  /** In heights of the well. */
  private risen = 0;

  constructor(art: Textures) {
    super();
    this.cell = art.cell;
    for (let index = 0; index < COUNT; index++) this.addChild(new Sprite(art.mote(index % 3)));
  }

  draw({ level, combo }: Well, deltaMs: number): void {
    this.risen += (deltaMs / 1000) * (0.03 + 0.012 * level + 0.08 * Math.max(0, combo));
    for (const [index, mote] of this.children.entries()) {
      const height = (index / COUNT + this.risen * (0.6 + 0.3 * (index % 3))) % 1;
      const x = 0.3 + ((index * GOLDEN_RATIO) % 1) * (WIDTH - 1.3) + 0.25 * Math.sin(height * 9 + index);
      // On whole pixels they are copied, not resampled.
      mote.position.set(Math.round(x * this.cell), Math.round((1 - height) * (VISIBLE_ROWS - 1) * this.cell));
      mote.alpha = 0.55 * Math.sin(Math.PI * height);
    }
  }
}
