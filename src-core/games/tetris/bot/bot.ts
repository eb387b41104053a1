import { at } from '#core/at.ts';
import { TICKS_PER_SECOND } from '#core/run/game.ts';
import { pendingRows } from '../garbage.ts';
import type { State, Well } from '../state.ts';
import { attack } from './attack.ts';
import { type Effort, type Move, type Sight, search } from './search.ts';
import { survival } from './survival.ts';

export interface Strength extends Effort {
  /** The least time that it spends on a piece, and between two keys. */
  pieceTicks: number;
  keyTicks: number;
}

/** From the weakest. Thinking is bounded by width and depth, so a bot plays alike on every machine. */
export const STRENGTHS: readonly Strength[] = [
  { style: survival, width: 1, depth: 1, holds: false, pieceTicks: 270, keyTicks: 34 },
  { style: survival, width: 4, depth: 2, holds: true, pieceTicks: 160, keyTicks: 20 },
  { style: attack, width: 4, depth: 2, holds: true, pieceTicks: 120, keyTicks: 14 },
  { style: attack, width: 12, depth: 4, holds: true, pieceTicks: 80, keyTicks: 9 },
  { style: attack, width: 48, depth: 6, holds: true, pieceTicks: 48, keyTicks: 5 },
];

/** Enough for a hold, a half turn, a walk to the wall and a spin. */
const KEYS_PER_PIECE = 10;

export interface Question {
  sight: Sight;
  /** From 1. */
  strength: number;
}

/** The pace of a strength, or of a `speed` in pieces a second if that is not 0. */
export function paceOf(strength: number, speed = 0): Pick<Strength, 'pieceTicks' | 'keyTicks'> {
  if (speed === 0) return at(STRENGTHS, strength - 1);
  const pieceTicks = Math.round(TICKS_PER_SECOND / speed);
  return { pieceTicks, keyTicks: Math.floor(pieceTicks / KEYS_PER_PIECE) };
}

/** A drill's solver may look past the previews. */
export function sightOf({ mode, rules }: State, well: Well): Sight {
  return {
    rows: [...well.stack.rows],
    pieces: [well.falling.piece.kind, ...well.queue.slice(0, mode === 'drills' ? undefined : rules.previews)],
    held: well.held,
    canHold: well.canHold,
    combo: well.combo,
    chain: well.chain,
    pending: pendingRows(well),
  };
}

/** The moves for the falling piece, the best first. */
export function chooseMoves({ sight, strength }: Question): Move[] {
  const effort = at(STRENGTHS, strength - 1);
  // With nothing held and no way to hold, the rules have no hold at all.
  return search(sight, { ...effort, holds: effort.holds && (sight.canHold || sight.held !== null) });
}
