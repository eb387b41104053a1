import { at } from '#core/at.ts';
import { struck } from '#core/games/billiards/physics/cue.ts';
import { SIMPLE_LAWS } from '#core/games/billiards/physics/laws.ts';
import { type Motion, restingAt } from '#core/games/billiards/physics/motion.ts';
import { simulate } from '#core/games/billiards/physics/simulate.ts';
import { TABLES } from '#core/games/billiards/physics/table.ts';
import { CENTRE, direction } from '#core/games/billiards/physics/vector.ts';
import { leaving, shotFrom } from '#core/games/billiards/shot.ts';
import type { State, Stroke } from '#core/games/billiards/state.ts';

const FAR_SPEED = 10;

/** What the ball meets first if it goes straight on as it leaves the cue, and how plain geometry sends the balls on. */
export function firstContact(state: State, { ball, aim, tip }: Pick<Stroke, 'ball' | 'aim' | 'tip'>) {
  const table = TABLES[state.table];
  const { vx, vy } = leaving(shotFrom(state, { ball, aim, tip, power: 1 }));
  const way = direction(CENTRE, { x: vx, y: vy });
  const bodies = state.balls.map((each) => (each.on ? restingAt(each) : null));
  bodies[ball] = struck(at(state.balls, ball), way, FAR_SPEED, CENTRE, table.ballRadius);
  const { hits, tracks } = simulate(table, SIMPLE_LAWS, bodies, 1);
  const hit = at(hits, 0);
  const other = hit.kind === 'ball' ? hit.ball + hit.other - ball : undefined;
  const after = (number: number): Motion => at(at(tracks, number), 1);
  return {
    kind: hit.kind,
    ball: other,
    way,
    striker: after(ball),
    object: other === undefined ? undefined : after(other),
  };
}
