import type { Match } from '#core/match/match.ts';
import { onStage, type RunView } from '#runtime/run-view.ts';
import { session } from './routes.ts';

declare global {
  interface Window {
    /** Lets tests and benchmarks see what is on the stage. They use its public members only. */
    igroteka: { readonly view: RunView | undefined; readonly model: unknown; readonly match: Match | undefined };
  }
}

export function exposeProbe(): void {
  window.igroteka = {
    get view() {
      return onStage();
    },
    get model() {
      return onStage()?.model;
    },
    get match() {
      return session.peek()?.match;
    },
  };
}
