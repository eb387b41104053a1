import { useLayoutEffect } from 'preact/hooks';
import { readAxis } from '#input/gamepad.ts';
import { inputEvents } from '#input/router.ts';
import { Replay } from '#runtime/replay.ts';
import type { Board } from '../model/board.ts';
import type { CheckersView } from '../model/model.ts';
import { BoardInput } from './board-input.ts';
import { steer } from './view-commands.ts';

/** A longer gap between two readings means that the stick was at rest. */
const LONGEST_GAP_MS = 50;

/** Lets the right stick turn a board that no game's controls are listening to. Returns the way to stop. */
export function listenToStick(board: Board, redraw: () => void): () => void {
  let lastMs = 0;
  const read = () => {
    const nowMs = performance.now();
    if (steer(board, readAxis('rightX'), readAxis('rightY'), Math.min(nowMs - lastMs, LONGEST_GAP_MS))) redraw();
    lastMs = nowMs;
  };
  inputEvents.addEventListener('activity', read);
  return () => inputEvents.removeEventListener('activity', read);
}

/** A replay has no controls, but its board can be turned and zoomed. */
export function useSteering(view: CheckersView, board: Board): void {
  useLayoutEffect(() => {
    if (!(view instanceof Replay) || view.purpose !== 'replay') return;
    const input = new BoardInput(view, board);
    view.onPointer = (pointer) => input.onPointer(pointer);
    return listenToStick(board, () => view.redraw());
  }, [view]);
}
