import type { RunView } from '#runtime/run-view.ts';
import { onStage } from '#runtime/run-view.ts';

declare global {
  interface Window {
    /** Lets tests and benchmarks see what is on the stage. */
    igroteka: { readonly view: RunView | undefined; readonly scene: RunView['scene'] | undefined };
  }
}

export function exposeProbe(): void {
  window.igroteka = {
    get view() {
      return onStage();
    },
    get scene() {
      return onStage()?.scene;
    },
  };
}
