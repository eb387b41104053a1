import { signal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import { hasFocus } from '#input/focus.ts';
import { inputEvents } from '#input/router.ts';
import { reducedMotion } from '#runtime/settings.ts';

const IDLE_MS = 60_000;

/** The attract mode has ended, and no demo or music plays until the next input. */
export const asleep = signal(false);

inputEvents.addEventListener('activity', () => {
  asleep.value = false;
});

/** Calls `onIdle` after a minute without input. Returns whether games may play by themselves just now. */
export function useIdleness(watching: boolean, onIdle: () => void): boolean {
  const lively = watching && hasFocus.value && !asleep.value && !reducedMotion.value;
  useEffect(() => {
    if (!lively) return;
    let timer = setTimeout(onIdle, IDLE_MS);
    const restart = () => {
      clearTimeout(timer);
      timer = setTimeout(onIdle, IDLE_MS);
    };
    inputEvents.addEventListener('activity', restart);
    return () => {
      clearTimeout(timer);
      inputEvents.removeEventListener('activity', restart);
    };
  }, [lively]);
  return lively;
}
