const ignore = () => {};

/** A window leaves full screen as it closes, which must not change the setting. By then it has said that it goes. */
const SETTLE_MS = 400;

/** Outside the arcade's own profile, full screen needs a key press or click, so a refused wish waits for the next. */
export function fullScreenSwitch(onChange: (on: boolean) => void) {
  let wanted = false;
  let leaving = false;
  let dialogIsOpen = false;
  const isOn = () => document.fullscreenElement !== null;

  async function apply(): Promise<void> {
    if (dialogIsOpen || wanted === isOn()) return;
    if (!wanted) return document.exitFullscreen().catch(ignore);
    // With the lock, Esc reaches the game; holding it down still leaves full screen.
    navigator.keyboard?.lock(['Escape']).catch(ignore);
    await document.documentElement.requestFullscreen().catch(ignore);
  }

  document.addEventListener('fullscreenchange', () => {
    if (dialogIsOpen) return;
    const asked = wanted === isOn();
    wanted = isOn();
    if (asked) onChange(wanted);
    else setTimeout(() => leaving || onChange(isOn()), SETTLE_MS);
  });
  window.addEventListener('beforeunload', () => {
    leaving = true;
  });
  // While the wish waits, F11 grants it. The arcade would take it for a wish to leave.
  window.addEventListener(
    'keydown',
    (event) => {
      if (event.code !== 'F11' || !wanted || isOn()) return;
      event.preventDefault();
      event.stopImmediatePropagation();
      apply();
    },
    { capture: true },
  );
  // Going full screen uses the click up, so whatever was clicked has it first.
  for (const type of ['keyup', 'click']) window.addEventListener(type, () => setTimeout(apply), { capture: true });
  return {
    set(on: boolean): Promise<void> {
      wanted = on;
      return apply();
    },
    /** A browser may leave full screen to show a file dialog, which is no wish of the player's. */
    async duringDialog<Answer>(dialog: Promise<Answer>): Promise<Answer> {
      dialogIsOpen = true;
      const answer = await dialog;
      dialogIsOpen = false;
      void apply();
      return answer;
    },
  };
}

/** A browser drops the lock whenever the page is hidden, so it is taken again on return. */
export function wakeLockSwitch(): (on: boolean) => Promise<void> {
  let wanted = false;
  let lock: WakeLockSentinel | undefined;
  let settled = Promise.resolve();

  function apply(): Promise<void> {
    settled = settled
      .then(async () => {
        if (!wanted) await lock?.release();
        else if (!lock || lock.released) lock = await navigator.wakeLock.request('screen');
      })
      .catch(ignore);
    return settled;
  }

  document.addEventListener('visibilitychange', apply);
  return (on) => {
    wanted = on;
    return apply();
  };
}
