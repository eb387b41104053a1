import type { Showing } from '../engine/showing.ts';
import { onStage } from '../engine/showing.ts';

declare global {
  interface Window {
    /** Lets tests and benchmarks see what is on the stage. */
    igroteka: { readonly view: Showing | undefined; readonly scene: Showing['scene'] | undefined };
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
