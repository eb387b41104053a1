import type { Board } from '../model/board.ts';
import { resetOrbit, swingBy, toggleOverhead, turnBy, zoomBy } from '../model/orbit.ts';

const ZOOM_STEP = 1.12;
const RADIANS_PER_MS = 0.0018;

/** The ways to look at the board, by the id of their action. */
export const VIEW_COMMANDS = {
  flip: ({ orbit }) => swingBy(orbit, Math.PI),
  overhead: ({ orbit }) => toggleOverhead(orbit),
  resetView: ({ orbit, home }) => resetOrbit(orbit, home),
  zoomIn: ({ orbit }) => zoomBy(orbit, ZOOM_STEP),
  zoomOut: ({ orbit }) => zoomBy(orbit, 1 / ZOOM_STEP),
} satisfies Record<string, (board: Board) => void>;

export function isViewCommand(action: string): action is keyof typeof VIEW_COMMANDS {
  return Object.hasOwn(VIEW_COMMANDS, action);
}

/** Turns and tilts the board as a stick pushed `right` and `down` for `ms` does. False if it is not pushed. */
export function steer({ orbit }: Board, right: number, down: number, ms: number): boolean {
  if (right === 0 && down === 0) return false;
  turnBy(orbit, -right * ms * RADIANS_PER_MS, (down * ms * RADIANS_PER_MS) / 2);
  return true;
}
