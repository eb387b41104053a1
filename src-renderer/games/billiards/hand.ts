import { at } from '#core/at.ts';
import type { Advice } from '#core/games/billiards/coach.ts';
import { TABLES } from '#core/games/billiards/physics/table.ts';
import { CENTRE, direction, distance, dot, type Point } from '#core/games/billiards/physics/vector.ts';
import { EIGHT, isOnTheEight } from '#core/games/billiards/rules/eight-ball.ts';
import { CUE_BALL, type State, type Stroke } from '#core/games/billiards/state.ts';
import { firstContact } from './first-contact.ts';

export const GUIDES = ['none', 'lines', 'paths'] as const;
export type Guide = (typeof GUIDES)[number];

/** The shot that the player is preparing. Controls change it; the scene and the panels show it. */
export class Hand {
  /** The ball to strike, to move, or to take as a penalty. */
  ball = CUE_BALL;
  /** A unit vector. */
  aim: Point = { x: 1, y: 0 };
  /** From the ball to the crosshair, in metres. */
  reach = 0.5;
  /** The pointer set the aim last, so the crosshair stands for it. */
  pointed = false;
  power = 0.5;
  tip = CENTRE;
  /** The pocket that the player has picked for the 8, if they have. */
  pocket: number | undefined;
  pushOut = false;
  /** The aim no longer follows the pointer. */
  held = false;
  /** Balls are being moved, not aimed. */
  arranging = false;
  /** A ball in the air, and where it would come down; with no place, it would leave the table. */
  carried: { ball: number; at: Point; lands: boolean } | null = null;
  guide: Guide = 'lines';
  advice: Advice | null = null;

  aimAt(state: State, point: Point, pointed: boolean): void {
    const from = at(state.balls, this.ball);
    if (distance(from, point) < TABLES[state.table].ballRadius / 2) return;
    this.aim = direction(from, point);
    this.reach = distance(from, point);
    this.pointed = pointed;
  }

  take({ ball, aim, power, tip, pocket }: Stroke): void {
    Object.assign(this, { ball, aim, power, tip, pocket, pointed: false });
  }

  stroke(state: State): Stroke {
    const { ball, aim, power, tip, pushOut } = this;
    const stroke = { ball, aim, power, tip, ...(pushOut && { pushOut }) };
    return isOnTheEight(state) ? { ...stroke, pocket: this.pocket ?? this.likelyPocket(state) } : stroke;
  }

  /** The pocket that the 8 is aimed towards, so that a plain shot needs no call. */
  private likelyPocket(state: State): number {
    const eight = at(state.balls, EIGHT);
    const { object, ball } = firstContact(state, this);
    const fits = TABLES[state.table].pockets.map(({ mouth }) =>
      object && ball === EIGHT ? dot(direction(eight, mouth), { x: object.vx, y: object.vy }) : -distance(eight, mouth),
    );
    return fits.indexOf(Math.max(...fits));
  }
}
