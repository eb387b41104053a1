import { Container, Sprite } from 'pixi.js';
import { at } from '#core/at.ts';
import { RUBBLE_ROW, type Stack } from '#core/games/tetris/stack.ts';
import { easeOut } from '#graphics/easing.ts';
import { PLINTH } from '../model/layout.ts';
import { DRAWN_ROWS, type WellMotion } from '../model/well-motion.ts';
import { rowTop } from './piece-view.ts';
import type { Textures } from './textures.ts';

interface Row {
  sprite: Sprite;
  /** What its texture shows. */
  bits: number;
  paint: number;
}

/** The blocks at rest. Each row is one picture, painted when it changes, since a sprite for each block costs every frame. */
export class StackView extends Container {
  private readonly art: Textures;
  private readonly rows: Row[];

  constructor(art: Textures) {
    super();
    this.art = art;
    this.rows = Array.from({ length: DRAWN_ROWS }, () => ({
      sprite: this.addChild(new Sprite(art.blankRow())),
      bits: 0,
      paint: 0,
    }));
  }

  draw(stack: Stack, { slide, stoneRows }: WellMotion): void {
    const remaining = easeOut(slide.left);
    for (const [y, row] of this.rows.entries()) {
      const shownY = y + (slide.offsets[y] ?? 0) * remaining;
      const bits = at(stack.rows, y);
      const paint = y < stoneRows ? RUBBLE_ROW : at(stack.paint, y);
      row.sprite.visible = bits !== 0 && shownY > -PLINTH;
      row.sprite.y = rowTop(shownY, this.art.cell);
      if (bits === 0 || (row.bits === bits && row.paint === paint)) continue;
      Object.assign(row, { bits, paint });
      this.art.paintRow(row.sprite.texture, bits, paint);
    }
  }
}
