import { at } from '#core/at.ts';
import { TABLES } from '#core/games/billiards/physics/table.ts';
import { along, CENTRE, type Point } from '#core/games/billiards/physics/vector.ts';
import { nearestFree } from '#core/games/billiards/placing.ts';
import { placingLimit } from '#core/games/billiards/play.ts';
import { CUE_BALL } from '#core/games/billiards/state.ts';
import { clamp } from '#graphics/easing.ts';
import type { Hand } from './hand.ts';
import { furnitureOf } from './projection.ts';
import type { TablePlay } from './types.ts';

/** Moves a ball by hand. It is always shown where it would come down, so putting it down is never refused. */
export class Carrier {
  private readonly play: TablePlay;
  private readonly hand: Hand;
  /** Where keys have pushed the ball, which may be inside another that it is passing. */
  private wanted = CENTRE;

  constructor(play: TablePlay, hand: Hand) {
    this.play = play;
    this.hand = hand;
  }

  carryTo(ball: number, point: Point): void {
    const { state } = this.play;
    const table = TABLES[state.table];
    const { outerX, outerY } = furnitureOf(table);
    if (state.mode === 'practice' && ball !== CUE_BALL && (Math.abs(point.x) > outerX || Math.abs(point.y) > outerY)) {
      this.hand.carried = { ball, at: point, lands: false };
      return;
    }
    const [maxX, maxY] = [table.halfLength - table.ballRadius, table.halfWidth - table.ballRadius];
    const limit = placingLimit(state);
    this.wanted = { x: clamp(point.x, -maxX, Math.min(maxX, limit)), y: clamp(point.y, -maxY, maxY) };
    this.hand.carried = { ball, at: nearestFree(state, ball, this.wanted, limit), lands: true };
  }

  /** Pushes the chosen ball by keys or stick. One from the tray starts in the middle of the table. */
  push(by: Point): void {
    const { carried, ball } = this.hand;
    const standing = at(this.play.state.balls, ball);
    this.carryTo(ball, along(carried ? this.wanted : standing.on ? standing : CENTRE, by, 1));
  }

  putDown(): void {
    const { carried } = this.hand;
    if (!carried) return;
    this.hand.carried = null;
    const { ball, at: place, lands } = carried;
    this.play.act(lands ? { type: 'place', ball, x: place.x, y: place.y } : { type: 'take', ball });
  }
}
