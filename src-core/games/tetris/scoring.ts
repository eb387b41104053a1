import { at } from '#core/at.ts';
import type { Spin } from './stack.ts';

/** What one locked piece did. */
export interface Clear {
  rows: number;
  spin: Spin;
  /** 0 for the first clear of a series, and when nothing was cleared. */
  combo: number;
  /** How many fours and spins came straight before this one; 0 unless it is back-to-back. */
  chain: number;
  perfect: boolean;
}

export const ORIGINAL_POINTS = [0, 100, 300, 700, 1500];
export const ORIGINAL_PIECE_POINTS = 10;

const POINTS: Record<Spin, number[]> = {
  none: [0, 100, 300, 500, 800],
  mini: [100, 200, 400],
  full: [400, 800, 1200, 1600],
};
const PERFECT_POINTS = [0, 800, 1200, 1800, 2000];
const PERFECT_CHAINED_FOUR_POINTS = 3200;
const COMBO_POINTS = 50;

const ATTACK: Record<Spin, number[]> = { none: [0, 0, 1, 2, 4], mini: [0, 0, 1], full: [0, 2, 4, 6] };
const COMBO_ATTACK = [0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5];
const PERFECT_ATTACK = 10;

/** Whether a clear starts or continues a back-to-back chain. */
export function isDifficult(rows: number, spin: Spin): boolean {
  return rows === 4 || (rows > 0 && spin !== 'none');
}

export function originalPoints(rows: number): number {
  return ORIGINAL_PIECE_POINTS + at(ORIGINAL_POINTS, rows);
}

export function modernPoints({ rows, spin, combo, chain, perfect }: Clear, level: number): number {
  const bonus = rows === 4 && chain > 0 ? PERFECT_CHAINED_FOUR_POINTS : at(PERFECT_POINTS, rows);
  return (at(POINTS[spin], rows) * (chain > 0 ? 1.5 : 1) + COMBO_POINTS * combo + (perfect ? bonus : 0)) * level;
}

export function comboAttack(combo: number): number {
  return at(COMBO_ATTACK, Math.min(combo, COMBO_ATTACK.length - 1));
}

export function attackOf({ rows, spin, combo, chain, perfect }: Clear): number {
  return perfect ? PERFECT_ATTACK : at(ATTACK[spin], rows) + (chain > 0 ? 1 : 0) + comboAttack(combo);
}
