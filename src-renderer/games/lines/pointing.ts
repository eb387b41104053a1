import type { Point } from './layout.ts';

/** What the player is doing with the field. The controls write it and the scene draws it. */
export interface Pointing {
  selection?: { cell: number; reachable: ReadonlySet<number> } | undefined;
  /** The cell under the pointer or the cursor. */
  target?: number | undefined;
  /** Keys or a pad moved the target last. */
  byKeys: boolean;
  /** From the selected ball to the target. */
  path?: readonly number[] | undefined;
  hint?: readonly number[] | undefined;
  /** Where the selected ball is being dragged. */
  held?: Point | undefined;
}
