import { signal } from '@preact/signals';

/** Without focus the arcade is paused, silent and deaf to gamepads. */
export const hasFocus = signal(document.hasFocus());

function watch(target: EventTarget, event: string, focused: () => boolean): void {
  target.addEventListener(event, () => {
    hasFocus.value = focused();
  });
}

watch(window, 'blur', () => false);
watch(window, 'focus', () => true);
watch(document, 'visibilitychange', () => !document.hidden && document.hasFocus());
