import { useLayoutEffect } from 'preact/hooks';
import { readAxis } from '#input/gamepad.ts';
import { inputEvents } from '#input/router.ts';
import type { View } from '#runtime/game-module.ts';
import { steer } from './commands.ts';
import type { BoardScene } from './scene/scene.ts';

/** A longer gap between two readings means that the stick was at rest. */
const LONGEST_GAP_MS = 50;

/** Lets the right stick turn a board that no game's controls are listening to, as in a tool or a replay. */
export function useSteering(view: View, scene: BoardScene): void {
  useLayoutEffect(() => {
    if (view.purpose !== 'replay') return;
    let lastMs = 0;
    const read = () => {
      const nowMs = performance.now();
      if (steer(scene, readAxis('rightX'), readAxis('rightY'), Math.min(nowMs - lastMs, LONGEST_GAP_MS))) view.redraw();
      lastMs = nowMs;
    };
    inputEvents.addEventListener('activity', read);
    return () => inputEvents.removeEventListener('activity', read);
  }, [view]);
}
