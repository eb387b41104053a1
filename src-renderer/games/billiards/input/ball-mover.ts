import { at } from '#core/at.ts';
import { TABLES } from '#core/games/billiards/physics/table.ts';
import { along, CENTRE, type Point } from '#core/games/billiards/physics/vector.ts';
import { nearestFree, placingRange } from '#core/games/billiards/placing.ts';
import { CUE_BALL } from '#core/games/billiards/state.ts';
import { clamp } from '#graphics/easing.ts';
import { furnitureOf } from '../model/furniture.ts';
import {
  type Carried,
  carriedBall,
  interrupt,
  isArranging,
  type Model,
  type TablePlay,
  taskOf,
} from '../model/model.ts';

/** Moves a ball by hand. It is always shown where it would come down, so putting it down is never refused. */
export class BallMover {
  private readonly play: TablePlay;
  private readonly model: Model;
  /** Where keys have pushed the ball, which may be inside another that it is passing. */
  private wanted = CENTRE;

  constructor(play: TablePlay, model: Model) {
    this.play = play;
    this.model = model;
  }

  drag(ball: number, point: Point): void {
    interrupt(this.model, { kind: 'dragging', carried: this.over(ball, point) });
  }

  /** Pushes the chosen ball by keys or stick. One from the tray starts in the middle of the table. */
  push(by: Point): void {
    const { ball } = this.model.draft;
    const standing = at(this.play.state.balls, ball);
    const from = carriedBall(this.model) ? this.wanted : standing.on ? standing : CENTRE;
    this.model.mode = { kind: 'arranging', carried: this.over(ball, along(from, by, 1)) };
  }

  /** Lets the ball go back to where it was. */
  release(): void {
    const { model } = this;
    if (carriedBall(model)) model.mode = isArranging(model) ? { kind: 'arranging', carried: null } : taskOf(model);
  }

  putDown(): void {
    const carried = carriedBall(this.model);
    if (!carried) return;
    this.release();
    const { ball, at: place, lands } = carried;
    this.play.act(lands ? { type: 'place', ball, x: place.x, y: place.y } : { type: 'take', ball });
  }

  private over(ball: number, { x, y }: Point): Carried {
    const { state } = this.play;
    const table = TABLES[state.table];
    const { outerX, outerY } = furnitureOf(table);
    if (state.mode === 'practice' && ball !== CUE_BALL && (Math.abs(x) > outerX || Math.abs(y) > outerY)) {
      return { ball, at: { x, y }, lands: false };
    }
    const [maxX, maxY] = [table.halfLength - table.ballRadius, table.halfWidth - table.ballRadius];
    const range = placingRange(state);
    this.wanted = { x: clamp(x, Math.max(-maxX, range.least), Math.min(maxX, range.most)), y: clamp(y, -maxY, maxY) };
    return { ball, at: nearestFree(state, ball, this.wanted, range), lands: true };
  }
}
