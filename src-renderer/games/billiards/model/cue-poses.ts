import { at } from '#core/at.ts';
import type { Table } from '#core/games/billiards/physics/table.ts';
import { nudged } from '#core/games/billiards/physics/vector.ts';
import type { Input, Shot } from '#core/games/billiards/state.ts';
import { TICKS_PER_SECOND } from '#core/run/game.ts';
import { clamp, easeInOut, easeOut } from '#graphics/easing.ts';
import { heightsOf } from './furniture.ts';
import type { CuePose, TableView } from './model.ts';

const FOLLOW_THROUGH_SECONDS = 0.55;
/** As sines: a level cue still slopes, to clear the hand, and more to clear a rail. */
const LEAST_SLOPE = 0.07;
const RAIL_SLOPE = 0.3;

/** In metres, from the ball back to the cushion. */
export function clothBehind({ from, stroke: { aim } }: CuePose, { halfLength, halfWidth }: Table): number {
  const room = (place: number, way: number, half: number) => (half + place * Math.sign(way)) / Math.abs(way);
  return Math.max(0, Math.min(room(from.x, aim.x, halfLength), room(from.y, aim.y, halfWidth)));
}

/** The sine of the slope that the cue is shown at. It clears the rail behind it, though the rules take it as level. */
export function slopeOf(pose: CuePose, table: Table): number {
  const rise = heightsOf(table).rail + table.ballRadius * (-0.55 - pose.stroke.tip.y);
  const overRail = Math.min(RAIL_SLOPE, rise / (clothBehind(pose, table) + 0.045));
  return Math.max(pose.stroke.raise ?? 0, LEAST_SLOPE, overRail);
}

/** In a replay, the shot that the recording makes next, and in how many seconds. */
export function comingShot({ recording, state, tick }: TableView) {
  const [due = 0, input] = (recording.inputs[state.moves] ?? []) as [number?, Input?];
  return input?.type === 'shoot' ? { stroke: input, seconds: (due - tick) / TICKS_PER_SECOND } : undefined;
}

/** In a replay, the cue swings onto the line of the coming shot and draws back, as a player's would. */
export function windUp(view: TableView, alpha: number): CuePose | null {
  const coming = comingShot(view);
  if (!coming) return null;
  const { stroke, seconds } = coming;
  const aim = nudged(stroke.aim, 0.25 * easeInOut((seconds - 0.9) / 1.2));
  const drawn = stroke.power * easeInOut((1 - seconds) / 0.75) * clamp(seconds / 0.09);
  return { from: at(view.state.balls, stroke.ball), stroke: { ...stroke, aim }, drawn, alpha };
}

/** Before 0 the cue is still on its way to the ball, which only slow motion shows. */
export function followThrough({ stroke, balls }: Shot, seconds: number): CuePose | null {
  if (seconds > FOLLOW_THROUGH_SECONDS) return null;
  const drawn = stroke.power * (seconds < 0 ? clamp(-seconds / 0.08) : -0.42 * easeOut(seconds / 0.1));
  return { from: at(balls, stroke.ball), stroke, drawn, alpha: clamp((FOLLOW_THROUGH_SECONDS - seconds) / 0.3) };
}
