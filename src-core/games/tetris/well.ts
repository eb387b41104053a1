import { deal } from './deal.ts';
import { enter, lock } from './lock.ts';
import {
  applyGravity,
  charge,
  isResting,
  LOCK_DELAY_TICKS,
  lower,
  MAX_RESETS,
  repeatShift,
  scoreDrop,
  shift,
  sink,
  sinkIfInstant,
  steer,
  turn,
} from './motion.ts';
import { ALL_ROWS, VISIBLE_ROWS } from './stack.ts';
import type { Command, HeldKey, State, TetrisWorld, Well } from './state.ts';

/** About 120 ms: a hard drop this soon after a piece locked by itself was meant for that piece. */
export const DROP_GUARD_TICKS = 14;
const HARD_DROP_POINTS = 2;
const TURNS = { cw: 1, flip: 2, ccw: 3 } as const;

/** A piece locks by itself only while it rests, so no turn or step can leave one locked in the air. */
function lockIfDue(state: State, well: Well, world: TetrisWorld): void {
  const { restTicks, resets } = well.falling;
  const due = restTicks >= LOCK_DELAY_TICKS || resets >= MAX_RESETS;
  if (!due || well.rowsPerTick === 0 || !isResting(well)) return;
  well.dropFrom = world.tick + DROP_GUARD_TICKS;
  lock(state, well, world);
}

/** Without gravity nothing happens to a piece in the air until a key is pressed. */
export function hangs(well: Well): boolean {
  return well.rowsPerTick === 0 && well.direction === 0 && !well.down.soft && !isResting(well);
}

export function isUntouched({ falling, canHold }: Well): boolean {
  return canHold && falling.presses === 0 && falling.lowestRow >= VISIBLE_ROWS - 1;
}

export function tickWell(state: State, well: Well, world: TetrisWorld): void {
  const { falling } = well;
  if (isResting(well)) {
    falling.restTicks++;
    falling.resets = Math.max(0, falling.resets);
    falling.fall = 0;
  }
  repeatShift(state, well, world);
  applyGravity(state, well, world);
  lockIfDue(state, well, world);
}

function pressDown(state: State, well: Well, key: HeldKey, world: TetrisWorld): boolean {
  if (well.down[key]) return false;
  well.down[key] = true;
  if (key === 'soft') {
    // The shortest tap is worth a row.
    sink(state, well, 1, world);
    sinkIfInstant(state, well, world);
    return true;
  }
  well.falling.presses++;
  steer(well, key === 'left' ? -1 : 1);
  shift(state, well, 1, world);
  return true;
}

export function letGo(well: Well, key: HeldKey): boolean {
  if (!well.down[key]) return false;
  well.down[key] = false;
  if (key === 'left' && well.direction < 0) steer(well, well.down.right ? 1 : 0);
  if (key === 'right' && well.direction > 0) steer(well, well.down.left ? -1 : 0);
  return true;
}

function hardDrop(state: State, well: Well, world: TetrisWorld): boolean {
  if (world.tick < well.dropFrom) return false;
  const rows = lower(well, ALL_ROWS);
  scoreDrop(state, well, HARD_DROP_POINTS * rows);
  world.emit({ type: 'drop', seat: well.seat, piece: well.falling.piece, rows });
  lock(state, well, world);
  return true;
}

function hold(state: State, well: Well, world: TetrisWorld): boolean {
  const hasOther = state.mode !== 'drills' || well.held !== null || well.queue.length > 0;
  if (!well.canHold || !hasOther) return false;
  const next = well.held ?? deal(state, well);
  well.held = well.falling.piece.kind;
  well.canHold = false;
  well.lesson = null;
  world.emit({ type: 'hold', seat: well.seat });
  enter(state, well, next, world);
  return true;
}

/** The finesse drill is for keys alone, and the Original has no finesse. */
function steerByMouse({ mode, rules }: State, { falling }: Well): boolean {
  if (falling.byMouse || rules.finesseDrill || mode === 'original') return false;
  falling.byMouse = true;
  return true;
}

function press(
  state: State,
  well: Well,
  key: HeldKey | keyof typeof TURNS | 'drop' | 'hold',
  world: TetrisWorld,
): boolean {
  if (key === 'drop') return hardDrop(state, well, world);
  if (key === 'hold') return hold(state, well, world);
  if (key === 'cw' || key === 'ccw' || key === 'flip') {
    if ((key === 'flip' && !state.rules.halfTurn) || !turn(state, well, TURNS[key], world)) return false;
    well.falling.presses += key === 'flip' ? 2 : 1;
  } else if (!pressDown(state, well, key, world)) return false;
  lockIfDue(state, well, world);
  return true;
}

export function commandWell(state: State, well: Well, command: Command, world: TetrisWorld): boolean {
  if (command === 'left-up') return letGo(well, 'left');
  if (command === 'right-up') return letGo(well, 'right');
  if (command === 'soft-up') return letGo(well, 'soft');
  if (command === 'charge') return state.mode !== 'original' && charge(well);
  if (command === 'mouse') return steerByMouse(state, well);
  if (!press(state, well, command, world)) return false;
  well.tally.keys++;
  return true;
}
