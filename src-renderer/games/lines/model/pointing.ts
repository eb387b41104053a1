import { type Field, findPath, reachableFrom } from '#core/games/lines/field.ts';
import type { Point } from './layout.ts';

export const REFUSAL_MS = 420;

/** What a player is doing with a field. */
export interface Pointing {
  /** `ms` is how long the ball has been selected. */
  selection?: { cell: number; reachable: ReadonlySet<number>; ms: number } | undefined;
  /** The cell under the pointer or the cursor. */
  target?: number | undefined;
  /** Keys or a pad moved the target last. */
  byKeys: boolean;
  /** From the selected ball to the target. */
  path?: readonly number[] | undefined;
  hint?: readonly number[] | undefined;
  /** Where the selected ball is being dragged. */
  held?: Point | undefined;
  /** A cell that the selected ball could not get to. */
  refusal?: { cell: number; leftMs: number } | undefined;
}

export function aimAt(pointing: Pointing, field: Field, target: number | undefined): void {
  const { selection } = pointing;
  const reachable = selection && target !== undefined && selection.reachable.has(target);
  pointing.target = target;
  pointing.path = reachable ? findPath(field, selection.cell, target) : undefined;
}

export function selectBall(pointing: Pointing, field: Field, cell: number | undefined): void {
  pointing.selection = cell === undefined ? undefined : { cell, reachable: reachableFrom(field, cell), ms: 0 };
  pointing.hint = undefined;
  aimAt(pointing, field, pointing.target);
}

export function agePointing(pointing: Pointing, deltaMs: number): void {
  if (pointing.selection) pointing.selection.ms += deltaMs;
  if (pointing.refusal) pointing.refusal.leftMs -= deltaMs;
  if (pointing.refusal && pointing.refusal.leftMs <= 0) pointing.refusal = undefined;
}
