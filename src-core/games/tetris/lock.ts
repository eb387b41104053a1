import { at } from '#core/at.ts';
import { deal, newFalling } from './deal.ts';
import { goalAfter } from './drills/goals.ts';
import { shortestKeys } from './finesse.ts';
import { launch, queueRow, riseGarbage } from './garbage.ts';
import { sinkIfInstant } from './motion.ts';
import { levelOf, rowsPerTick } from './pace.ts';
import { cellsOf, lowestRow } from './pieces.ts';
import { attackOf, type Clear, isDifficult, modernPoints, originalPoints } from './scoring.ts';
import { type ClearedRow, emptyStack, fits, hasRubble, heightOf, settleInto, VISIBLE_ROWS } from './stack.ts';
import type { State, TetrisWorld, Well } from './state.ts';

/** Above this the stack may stand in the way of the shortest keys. */
const OPEN_AIR_HEIGHT = VISIBLE_ROWS - 3;

/** Brings in a piece. If there is no room the well is out, except in practice, which empties it. */
export function enter(state: State, well: Well, kind: number, world: TetrisWorld): void {
  well.falling = newFalling(state.mode, well.stack.rows, kind);
  if (!fits(well.stack.rows, well.falling.piece)) well.out = true;
  if (well.out && state.mode === 'practice') {
    well.out = false;
    well.stack = emptyStack();
    well.falling = newFalling(state.mode, well.stack.rows, kind);
    world.emit({ type: 'wipe', seat: well.seat });
  }
  if (!well.out) sinkIfInstant(state, well, world);
}

export function updateLevel(state: State, well: Well, world: TetrisWorld): void {
  const level = levelOf(state, well);
  if (level === well.level) return;
  well.level = level;
  well.rowsPerTick = rowsPerTick(state.mode, level);
  world.emit({ type: 'level', seat: well.seat, level });
}

/** Only a piece that could have dropped straight to its place is judged. */
function isFinesseFault({ falling, stack }: Well): boolean {
  const { piece } = falling;
  if (falling.slid || falling.byMouse || falling.presses <= shortestKeys(piece).length) return false;
  const height = heightOf(stack.rows);
  const covered = cellsOf(piece).some(([x, y]) => stack.rows.slice(y, height).some((row) => (row >> x) & 1));
  return !covered && height <= OPEN_AIR_HEIGHT;
}

function classify(well: Well, rows: number): Clear {
  const { spin } = well.falling;
  well.combo = rows > 0 ? well.combo + 1 : -1;
  if (rows > 0) well.chain = isDifficult(rows, spin) ? well.chain + 1 : -1;
  const chain = rows > 0 ? Math.max(0, well.chain) : 0;
  return { rows, spin, combo: Math.max(0, well.combo), chain, perfect: heightOf(well.stack.rows) === 0 };
}

function count(state: State, well: Well, clear: Clear, cleared: readonly ClearedRow[]): void {
  const { tally } = well;
  tally.pieces++;
  if (well.falling.byMouse) tally.mousePieces++;
  tally.rows += clear.rows;
  if (clear.rows > 0) tally.clears[clear.rows - 1] = at(tally.clears, clear.rows - 1) + 1;
  if (clear.spin === 'full') tally.spins++;
  if (clear.spin === 'mini') tally.minis++;
  if (clear.perfect) tally.perfects++;
  tally.bestCombo = Math.max(tally.bestCombo, clear.combo);
  tally.bestChain = Math.max(tally.bestChain, clear.chain);
  tally.attack += attackOf(clear);
  for (const row of cleared) {
    if (well.goalTicks.length === state.rules.goalRows || (state.mode === 'dig' && !hasRubble(row.paint))) continue;
    well.goalTicks.push(state.ticks);
    if (well.buriedRows === 0) continue;
    well.buriedRows--;
    queueRow(well, state.ticks);
  }
}

/** After a drill's last piece the held one comes out, and after that the drill is missed. */
function pursueGoal(state: State, well: Well, clear: Clear, cleared: readonly ClearedRow[]): void {
  if (!state.goal || typeof state.goal === 'string') return;
  const { piece } = well.falling;
  const fullRows = cleared.reduce((mask, { y }) => mask | (1 << y), 0);
  state.goal = goalAfter(state.goal, { ...clear, piece, fullRows });
  if (typeof state.goal === 'string' || well.queue.length > 0) return;
  if (well.held === null) state.goal = 'missed';
  else well.queue.push(well.held);
  well.held = null;
}

/** Ends the falling piece's turn where it stands, and brings in the next. */
export function lock(state: State, well: Well, world: TetrisWorld): void {
  const { seat, falling } = well;
  const { piece } = falling;
  const original = state.mode === 'original';
  well.lesson = null;
  if (!original && isFinesseFault(well)) {
    well.tally.faults++;
    world.emit({ type: 'fault', seat });
    if (state.rules.finesseDrill) {
      well.score -= falling.points;
      well.lesson = { target: piece, keys: shortestKeys(piece), used: falling.presses };
      enter(state, well, piece.kind, world);
      return;
    }
  }

  const cleared = settleInto(well.stack, piece);
  const rows = cleared.length;
  const clear: Clear = original ? { rows, spin: 'none', combo: 0, chain: 0, perfect: false } : classify(well, rows);
  well.score += original ? originalPoints(rows) : modernPoints(clear, Math.max(1, well.level));
  count(state, well, clear, cleared);
  const rival = state.wells[1 - seat];
  const exchange = rival ? launch(state, well, rival, attackOf(clear), world) : { cancelled: 0, sent: 0 };
  world.emit({ type: 'lock', seat, piece, cleared, clear, ...exchange });

  if (!original && lowestRow(piece) >= VISIBLE_ROWS) well.out = true;
  if (rows === 0) riseGarbage(well, world);
  updateLevel(state, well, world);
  pursueGoal(state, well, clear, cleared);
  well.canHold = state.rules.hold;
  if (typeof state.goal !== 'string') enter(state, well, deal(state, well), world);
}
