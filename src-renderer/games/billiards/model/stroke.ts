import { at } from '#core/at.ts';
import { TABLES } from '#core/games/billiards/physics/table.ts';
import { CENTRE, direction, distance, dot, type Point } from '#core/games/billiards/physics/vector.ts';
import { EIGHT, isOnTheEight } from '#core/games/billiards/rules/eight-ball.ts';
import { CUE_BALL, type State, type Stroke } from '#core/games/billiards/state.ts';
import { firstContact } from './first-contact.ts';

/** The stroke that is being prepared. It is small, and survives JSON. */
export interface Draft {
  /** The ball to strike, to move, or to take off. */
  readonly ball: number;
  /** A unit vector. */
  readonly aim: Point;
  readonly power: number;
  readonly tip: Point;
  /** The sine of the cue's slope. */
  readonly raise: number;
  /** The pocket that the player has picked for the 8, if they have. */
  readonly pocket: number | null;
  readonly pushOut: boolean;
}

export function draftOf({ ball, aim, power, tip, raise = 0, pocket, pushOut }: Stroke): Draft {
  return { ball, aim, power, tip, raise, pocket: pocket ?? null, pushOut: pushOut === true };
}

export const FIRST_DRAFT = draftOf({ ball: CUE_BALL, aim: { x: 1, y: 0 }, power: 0.5, tip: CENTRE });

export function strokeOf(state: State, draft: Draft): Stroke {
  const { ball, aim, power, tip, raise, pocket, pushOut } = draft;
  const stroke = { ball, aim, power, tip, ...(raise > 0 && { raise }), ...(pushOut && { pushOut }) };
  return isOnTheEight(state) ? { ...stroke, pocket: pocket ?? likelyPocket(state, draft) } : stroke;
}

/** The pocket that the 8 is aimed towards, so that a plain shot needs no call. */
function likelyPocket(state: State, draft: Draft): number {
  const eight = at(state.balls, EIGHT);
  const { object, ball } = firstContact(state, draft);
  const fits = TABLES[state.table].pockets.map(({ mouth }) =>
    object && ball === EIGHT ? dot(direction(eight, mouth), { x: object.vx, y: object.vy }) : -distance(eight, mouth),
  );
  return fits.indexOf(Math.max(...fits));
}
