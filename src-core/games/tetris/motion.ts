import { TICKS_PER_SECOND } from '#core/run/game.ts';
import { INSTANT_SOFT_DROP } from './options.ts';
import { TWENTY_G } from './pace.ts';
import { lowestRow, type Turn } from './pieces.ts';
import { ALL_ROWS, fits, spinOf, turned, WIDTH } from './stack.ts';
import type { Falling, State, TetrisWorld, Well } from './state.ts';

export const LOCK_DELAY_TICKS = TICKS_PER_SECOND / 2;
export const MAX_RESETS = 15;
const THIRDS_PER_MS = 3;
const THIRDS_PER_TICK = (1000 * THIRDS_PER_MS) / TICKS_PER_SECOND;
/** Sums of a row's fractions must not fall a rounding error short of a whole row. */
const WHOLE_ROW_SLACK = 1e-9;

export function isResting(well: Well): boolean {
  return !fits(well.stack.rows, well.falling.piece, 0, -1);
}

/** In rows a tick, with the soft drop if it is held. */
export function fallSpeed(well: Well): number {
  if (!well.down.soft) return well.rowsPerTick;
  if (well.handling.softDrop === INSTANT_SOFT_DROP) return TWENTY_G;
  return (well.rowsPerTick || 1 / TICKS_PER_SECOND) * well.handling.softDrop;
}

function noteDepth(falling: Falling): void {
  const row = lowestRow(falling.piece);
  if (row >= falling.lowestRow) return;
  falling.lowestRow = row;
  falling.resets = -1;
  falling.restTicks = 0;
}

/** Moves the piece down by up to `most` rows, and says by how many. */
export function lower(well: Well, most: number): number {
  const { falling } = well;
  let rows = 0;
  for (; rows < most && !isResting(well); rows++) falling.piece.y--;
  if (rows > 0) {
    falling.spin = 'none';
    noteDepth(falling);
  }
  return rows;
}

export function scoreDrop(state: State, well: Well, points: number): void {
  if (state.mode === 'original') return;
  well.score += points;
  well.falling.points += points;
}

/** A fall by gravity or soft drop. */
export function sink(state: State, well: Well, most: number, world: TetrisWorld): void {
  const rows = lower(well, most);
  if (rows === 0 || !well.down.soft) return;
  scoreDrop(state, well, rows);
  world.emit({ type: 'step', seat: well.seat });
}

/** At 20G a piece falls between any two moves, even those of one tick. */
export function sinkIfInstant(state: State, well: Well, world: TetrisWorld): void {
  if (fallSpeed(well) >= TWENTY_G) sink(state, well, ALL_ROWS, world);
}

export function applyGravity(state: State, well: Well, world: TetrisWorld): void {
  const { falling } = well;
  const speed = fallSpeed(well);
  falling.fall += speed >= TWENTY_G ? ALL_ROWS : speed;
  const rows = Math.floor(falling.fall + WHOLE_ROW_SLACK);
  falling.fall -= rows;
  sink(state, well, rows, world);
}

/** A move restarts the lock delay, never the fall. Moves count against the limit once the piece has rested. */
function spendReset(falling: Falling, wasResting: boolean): void {
  if (wasResting) falling.slid = true;
  else if (falling.resets < 0) return;
  falling.resets = Math.max(0, falling.resets) + 1;
  falling.restTicks = 0;
}

/** Moves the piece by up to `most` columns in the held direction, as one move. */
export function shift(state: State, well: Well, most: number, world: TetrisWorld): void {
  const { falling, direction, stack } = well;
  if (!fits(stack.rows, falling.piece, direction)) return;
  spendReset(falling, isResting(well));
  falling.spin = 'none';
  for (let step = 0; step < most && fits(stack.rows, falling.piece, direction); step++) {
    falling.piece.x += direction;
    sinkIfInstant(state, well, world);
  }
  world.emit({ type: 'shift', seat: well.seat });
}

export function turn(state: State, well: Well, way: Turn, world: TetrisWorld): boolean {
  const { falling, stack } = well;
  const result = turned(stack.rows, falling.piece, way);
  if (!result) return false;
  spendReset(falling, isResting(well));
  falling.piece = result.piece;
  // Only a quarter turn has the last kick that makes any spin a full one.
  const kick = way === 2 ? 0 : result.kick;
  falling.spin = state.mode === 'original' ? 'none' : spinOf(stack.rows, result.piece, kick);
  noteDepth(falling);
  sinkIfInstant(state, well, world);
  world.emit({ type: 'turn', seat: well.seat, spin: falling.spin });
  return true;
}

/** Makes `direction` the one that repeats, after a whole delay. */
export function steer(well: Well, direction: Well['direction']): void {
  well.direction = direction;
  well.repeatIn = well.handling.dasMs * THIRDS_PER_MS;
}

/** Skips the delay of a direction that has just been pressed. */
export function charge(well: Well): boolean {
  if (well.direction === 0 || well.repeatIn !== well.handling.dasMs * THIRDS_PER_MS || well.repeatIn <= THIRDS_PER_TICK)
    return false;
  well.repeatIn = THIRDS_PER_TICK;
  return true;
}

/** Each repeat falls on the tick nearest to its exact time, so settings finer than a tick keep their rate. */
export function repeatShift(state: State, well: Well, world: TetrisWorld): void {
  if (well.direction === 0) return;
  well.repeatIn -= THIRDS_PER_TICK;
  const overdue = THIRDS_PER_TICK / 2 - well.repeatIn;
  if (overdue < 0) return;
  const period = well.handling.arrMs * THIRDS_PER_MS;
  const steps = period === 0 ? WIDTH : 1 + Math.floor(overdue / period);
  well.repeatIn = period === 0 ? 0 : well.repeatIn + steps * period;
  shift(state, well, steps, world);
}
