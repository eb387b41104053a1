import type { BoardScene } from './scene/scene.ts';

const ZOOM_STEP = 1.12;

/** The ways to look at the board, by the id of their action. */
export const VIEW_COMMANDS = {
  flip: ({ camera }) => camera.flip(),
  overhead: ({ camera }) => camera.toggleOverhead(),
  resetView: (scene) => scene.camera.reset(scene.homeSide),
  zoomIn: ({ camera }) => camera.zoomBy(ZOOM_STEP),
  zoomOut: ({ camera }) => camera.zoomBy(1 / ZOOM_STEP),
} satisfies Record<string, (scene: BoardScene) => void>;

export type ViewCommand = keyof typeof VIEW_COMMANDS;

export function isViewCommand(action: string): action is ViewCommand {
  return Object.hasOwn(VIEW_COMMANDS, action);
}

/** The buttons beside the board, in their order. */
export const PANEL_COMMANDS = ['hint', 'offerDraw', 'resign', 'flip', 'overhead', 'resetView'] as const;
