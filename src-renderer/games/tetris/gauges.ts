import { Container, Sprite } from 'pixi.js';
import { pendingRows } from '#core/games/tetris/garbage.ts';
import { VISIBLE_ROWS, WIDTH } from '#core/games/tetris/stack.ts';
import type { Well } from '#core/games/tetris/state.ts';
import { approach } from '#graphics/easing.ts';
import { WALL } from './layout.ts';
import { ACCENT, DANGER, GOLD } from './palette.ts';
import { progressOf, rivalTicks, type TetrisView } from './progress.ts';
import type { Textures } from './textures.ts';

const HALF_LIFE_MS = 50;

/** Light that fills one of the glass walls from the floor. */
class Column extends Sprite {
  private readonly cell: number;
  private rows = 0;

  constructor(art: Textures, wallX: number, colour: string) {
    super({ texture: art.fade('#fff', ...Array<string>(9).fill(colour), `${colour}b0`), anchor: { x: 0, y: 1 } });
    this.cell = art.cell;
    this.position.set(Math.round((wallX + WALL * 0.2) * art.cell), VISIBLE_ROWS * art.cell);
  }

  /** True while it is on its way to `rows`. */
  fill(rows: number, deltaMs: number): boolean {
    const wanted = Math.min(rows, VISIBLE_ROWS);
    const moving = Math.abs(wanted - this.rows) > 0.05;
    this.rows = moving ? approach(this.rows, wanted, deltaMs, HALF_LIFE_MS) : wanted;
    this.visible = this.rows > 0;
    this.setSize(Math.round(WALL * 0.6 * this.cell), Math.max(1, Math.round(this.rows * this.cell)));
    return moving;
  }
}

/** In the left wall, garbage on its way (red once it can rise) or the best run's progress; in the right, one's own. */
export class Gauges extends Container {
  private readonly warned: Column;
  private readonly due: Column;
  private readonly own: Column;

  constructor(art: Textures) {
    super();
    this.warned = this.addChild(new Column(art, -WALL, GOLD));
    this.due = this.addChild(new Column(art, -WALL, DANGER));
    this.own = this.addChild(new Column(art, WIDTH, ACCENT));
  }

  draw(view: TetrisView, well: Well, deltaMs: number): boolean {
    const { state } = view;
    const rival = rivalTicks(view);
    const rivalRows = rival?.length
      ? (rival.filter((tick) => tick <= state.ticks).length / rival.length) * VISIBLE_ROWS
      : 0;
    const dueRows = well.garbage.reduce((sum, { rows, dueAt }) => sum + (dueAt <= state.ticks ? rows : 0), 0);
    return [
      this.warned.fill(rivalRows + pendingRows(well), deltaMs),
      this.due.fill(dueRows, deltaMs),
      this.own.fill(progressOf(state, well) * VISIBLE_ROWS, deltaMs),
    ].includes(true);
  }
}
