import { Container, Sprite } from 'pixi.js';
import { at } from '#core/at.ts';
import { type ClearedRow, paintAt, RUBBLE, type Stack, VISIBLE_ROWS, WIDTH } from '#core/games/tetris/stack.ts';
import { easeOut } from '#graphics/easing.ts';
import { PLINTH } from './layout.ts';
import { rowTop } from './piece-view.ts';
import type { Textures } from './textures.ts';

const DRAWN_ROWS = VISIBLE_ROWS + 2;
const COLLAPSE_MS = 190;
const RISE_MS = 130;
const STONE_MS_PER_ROW = 40;

interface Row {
  view: Container<Sprite>;
  /** What its sprites show, so that they are touched only when that changes. */
  bits: number;
  paint: number;
  stone: boolean;
  /** How far above its place it is shown when a slide starts. */
  offset: number;
}

/** The blocks at rest. The stack changes at once, and its rows slide after it. */
export class StackView extends Container {
  private readonly art: Textures;
  private readonly rows: Row[];
  private slideMs = 0;
  private slideLeftMs = 0;
  /** The rows of a lost game turn to stone from the floor up. */
  private stoneRows = 0;

  constructor(art: Textures) {
    super();
    this.art = art;
    this.rows = Array.from({ length: DRAWN_ROWS }, () => {
      const view = this.addChild(new Container<Sprite>());
      for (let x = 0; x < WIDTH; x++) view.addChild(new Sprite({ x: x * art.cell }));
      return { view, bits: -1, paint: 0, stone: false, offset: 0 };
    });
  }

  collapse(cleared: readonly ClearedRow[]): void {
    for (const [y, row] of this.rows.entries()) {
      row.offset = cleared.filter((gone, index) => gone.y - index <= y).length;
    }
    this.startSlide(COLLAPSE_MS);
  }

  rise(count: number): void {
    for (const row of this.rows) row.offset = -count;
    this.startSlide(RISE_MS);
  }

  settle(out: boolean): void {
    this.slideLeftMs = 0;
    this.stoneRows = out ? DRAWN_ROWS : 0;
  }

  /** True while it moves. */
  draw(stack: Stack, out: boolean, deltaMs: number): boolean {
    this.slideLeftMs = Math.max(0, this.slideLeftMs - deltaMs);
    this.stoneRows = out ? Math.min(DRAWN_ROWS, this.stoneRows + deltaMs / STONE_MS_PER_ROW) : 0;
    const remaining = this.slideLeftMs > 0 ? easeOut(this.slideLeftMs / this.slideMs) : 0;
    for (const [y, row] of this.rows.entries()) {
      const shownY = y + row.offset * remaining;
      const bits = at(stack.rows, y);
      row.view.visible = bits !== 0 && shownY > -PLINTH;
      row.view.y = rowTop(shownY, this.art.cell);
      this.fill(row, bits, at(stack.paint, y), y < this.stoneRows);
    }
    return this.slideLeftMs > 0 || (out && this.stoneRows < DRAWN_ROWS);
  }

  private startSlide(ms: number): void {
    this.slideMs = ms;
    this.slideLeftMs = ms;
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
