import { Container, Sprite } from 'pixi.js';
import { at } from '#core/at.ts';
import { paintAt, RUBBLE, type Stack, WIDTH } from '#core/games/tetris/stack.ts';
import { easeOut } from '#graphics/easing.ts';
import { PLINTH } from '../model/layout.ts';
import { DRAWN_ROWS, type WellMotion } from '../model/well-motion.ts';
import { rowTop } from './piece-view.ts';
import type { Textures } from './textures.ts';

interface Row {
  view: Container<Sprite>;
  /** What its sprites show, so that they are touched only when that changes. */
  bits: number;
  paint: number;
  stone: boolean;
}

/** The blocks at rest. */
export class StackView extends Container {
  private readonly art: Textures;
  private readonly rows: Row[];

  constructor(art: Textures) {
    super();
    this.art = art;
    this.rows = Array.from({ length: DRAWN_ROWS }, () => {
      const view = this.addChild(new Container<Sprite>());
      for (let x = 0; x < WIDTH; x++) view.addChild(new Sprite({ x: x * art.cell }));
      return { view, bits: -1, paint: 0, stone: false };
    });
  }

  draw(stack: Stack, { slide, stoneRows }: WellMotion): void {
    const remaining = easeOut(slide.left);
    for (const [y, row] of this.rows.entries()) {
      const shownY = y + (slide.offsets[y] ?? 0) * remaining;
      const bits = at(stack.rows, y);
      row.view.visible = bits !== 0 && shownY > -PLINTH;
      row.view.y = rowTop(shownY, this.art.cell);
      this.fill(row, bits, at(stack.paint, y), y < stoneRows);
    }
  }

  private fill(row: Row, bits: number, paint: number, stone: boolean): void {
    if (row.bits === bits && row.paint === paint && row.stone === stone) return;
    Object.assign(row, { bits, paint, stone });
    for (const [x, block] of row.view.children.entries()) {
      block.visible = ((bits >> x) & 1) === 1;
      if (block.visible) block.texture = this.art.block(stone ? RUBBLE : paintAt(paint, x));
    }
  }
}
