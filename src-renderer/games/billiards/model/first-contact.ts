import { at } from '#core/at.ts';
import { SIMPLE_LAWS } from '#core/games/billiards/physics/laws.ts';
import { type Motion, restingAt } from '#core/games/billiards/physics/motion.ts';
import { simulate } from '#core/games/billiards/physics/simulate.ts';
import { TABLES } from '#core/games/billiards/physics/table.ts';
import { CENTRE } from '#core/games/billiards/physics/vector.ts';
import { struck } from '#core/games/billiards/shot.ts';
import type { State, Stroke } from '#core/games/billiards/state.ts';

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
