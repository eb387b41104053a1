import { Container, Sprite, type Texture } from 'pixi.js';
import { VISIBLE_ROWS, WIDTH } from '#core/games/tetris/stack.ts';
import { WALL } from '../model/layout.ts';
import type { WellMotion } from '../model/well-motion.ts';
import { DANGER, GOLD } from './palette.ts';
import { gaugeColours, type Textures } from './textures.ts';

/** Light that fills the glass walls from the floor: on the left what threatens, and on the right one's own progress. */
export class Gauges extends Container {
  private readonly art: Textures;
  private readonly warned: Sprite;
  private readonly due: Sprite;
  private readonly own: Sprite;

  constructor(art: Textures) {
    super();
    this.art = art;
    this.warned = this.addColumn(-WALL, art.fade(...gaugeColours(GOLD)));
    this.due = this.addColumn(-WALL, art.fade(...gaugeColours(DANGER)));
    this.own = this.addColumn(WIDTH, art.progressGauge());
  }

  draw({ warned, due, own }: WellMotion['gauges']): void {
    this.fill(this.warned, warned);
    this.fill(this.due, due);
    this.fill(this.own, own);
  }

  private addColumn(wallX: number, texture: Texture): Sprite {
    const { cell } = this.art;
    const x = Math.round((wallX + WALL * 0.2) * cell);
    return this.addChild(new Sprite({ texture, anchor: { x: 0, y: 1 }, x, y: VISIBLE_ROWS * cell }));
  }

  private fill(column: Sprite, rows: number): void {
    const { cell } = this.art;
    column.visible = rows > 0;
    column.setSize(Math.round(WALL * 0.6 * cell), Math.max(1, Math.round(rows * cell)));
  }
}
