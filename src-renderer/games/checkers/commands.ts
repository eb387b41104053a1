import type { BoardScene } from './scene/scene.ts';

const ZOOM_STEP = 1.12;
const RADIANS_PER_MS = 0.0018;

/** The ways to look at the board, by the id of their action. */
export const VIEW_COMMANDS = {
  flip: ({ camera }) => camera.swingBy(Math.PI),
  overhead: ({ camera }) => camera.toggleOverhead(),
  resetView: (scene) => scene.camera.reset(scene.homeSide),
  zoomIn: ({ camera }) => camera.zoomBy(ZOOM_STEP),
  zoomOut: ({ camera }) => camera.zoomBy(1 / ZOOM_STEP),
} satisfies Record<string, (scene: BoardScene) => void>;

export type ViewCommand = keyof typeof VIEW_COMMANDS;

export function isViewCommand(action: string): action is ViewCommand {
  return Object.hasOwn(VIEW_COMMANDS, action);
}

/** Turns and tilts the board as a stick pushed `right` and `down` for `ms` does. False if it is not pushed. */
export function steer({ camera }: BoardScene, right: number, down: number, ms: number): boolean {
  if (right === 0 && down === 0) return false;
  camera.turnBy(-right * ms * RADIANS_PER_MS, (down * ms * RADIANS_PER_MS) / 2);
  return true;
}

/** The buttons beside the board, in their order. */
export const PANEL_COMMANDS = ['hint', 'offerDraw', 'resign', 'flip', 'overhead', 'resetView'] as const;
