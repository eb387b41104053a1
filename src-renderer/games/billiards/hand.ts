import type { Advice } from '../../../src-core/games/billiards/coach.ts';
import { SIMPLE_LAWS } from '../../../src-core/games/billiards/physics/laws.ts';
import { type Motion, restingAt } from '../../../src-core/games/billiards/physics/motion.ts';
import { simulate } from '../../../src-core/games/billiards/physics/simulate.ts';
import { TABLES } from '../../../src-core/games/billiards/physics/table.ts';
import { direction, distance, dot, type Point } from '../../../src-core/games/billiards/physics/vector.ts';
import { EIGHT, isOnTheEight } from '../../../src-core/games/billiards/rules/eight-ball.ts';
import { struck } from '../../../src-core/games/billiards/shot.ts';
import { CUE_BALL, type State, type Stroke } from '../../../src-core/games/billiards/state.ts';
import { at } from '../../../src-core/result.ts';

export const GUIDES = ['none', 'lines', 'paths'] as const;
export type Guide = (typeof GUIDES)[number];

export const CENTRE: Point = { x: 0, y: 0 };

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

const FAR_SPEED = 10;

/** What a straight line from the ball meets first, and how plain geometry sends the balls on from there. */
export function firstContact(state: State, { ball, aim }: Pick<Stroke, 'ball' | 'aim'>) {
  const table = TABLES[state.table];
  const bodies = state.balls.map((each) => (each.on ? restingAt(each) : null));
  bodies[ball] = struck(at(state.balls, ball), aim, FAR_SPEED, CENTRE, table.ballRadius);
  const { hits, tracks } = simulate(table, SIMPLE_LAWS, bodies, 1);
  const hit = at(hits, 0);
  const other = hit.kind === 'ball' ? hit.ball + hit.other - ball : undefined;
  const after = (number: number): Motion => at(at(tracks, number), 1);
  return { kind: hit.kind, ball: other, striker: after(ball), object: other === undefined ? undefined : after(other) };
}
