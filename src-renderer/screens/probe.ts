import type { Language } from '#core/host-api.ts';
import type { Match } from '#core/match/match.ts';
import { languageReady } from '#i18n/language.ts';
import { type FrameLoop, framesOnStage } from '#runtime/frame-loop.ts';
import { chosenLooks } from '#runtime/looks.ts';
import { onStage, type RunView } from '#runtime/run-view.ts';
import { launchLanguage } from '#runtime/settings.ts';
import { asleep } from './launcher/idleness.ts';
import { session } from './routes.ts';

declare global {
  interface Window {
    /** Lets tests and benchmarks see what is on the stage. They use its public members only. */
    igroteka: {
      readonly view: RunView | undefined;
      readonly frames: FrameLoop | undefined;
      readonly model: unknown;
      readonly match: Match | undefined;
      useLanguage(language: Language): Promise<void>;
      useLook(game: string, look: string): void;
    };
    /** Set before the page loads by a test that has no use for demos and music, which would take half a processor. */
    igrotekaQuiet?: boolean;
  }
}

/** Only the build made for tests calls this. */
export function exposeProbe(): void {
  if (window.igrotekaQuiet) {
    asleep.subscribe(() => {
      asleep.value = true;
    });
  }
  window.igroteka = {
    get view() {
      return session.peek()?.view ?? onStage();
    },
    get frames() {
      return framesOnStage();
    },
    get model() {
      return framesOnStage()?.model;
    },
    get match() {
      return session.peek()?.match;
    },
    useLook: (game, look) => chosenLooks.set({ [game]: look }),
    useLanguage(language) {
      launchLanguage.value = language;
      return languageReady();
    },
  };
}
