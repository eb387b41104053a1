const SCRIPT_EVENTS = new Set(['FunctionCall', 'RunMicrotasks', 'EvaluateScript']);

/**
 * Milliseconds of processor time that script takes on the page's main thread in each frame of `play`, from a Chromium trace, so that timers,
 * input handlers and the HUD count too. `play` marks each frame's start with `console.timeStamp('frame')`.
 */
export async function scriptTimes(page, play) {
  const browser = page.context().browser();
  await browser.startTracing(page, { categories: ['devtools.timeline', 'v8.execute'] });
  await play();
  const events = JSON.parse(await browser.stopTracing()).traceEvents.toSorted((a, b) => a.ts - b.ts);
  const frames = events.filter(({ name, args }) => name === 'TimeStamp' && args.data.message === 'frame');
  const { pid, tid } = frames[0];
  const times = frames.slice(1).map(() => 0);
  let countedUntil = 0;
  for (const event of events) {
    if (event.pid !== pid || event.tid !== tid || !SCRIPT_EVENTS.has(event.name) || !event.tdur) continue;
    const frame = frames.findLastIndex(({ ts }) => ts <= event.ts);
    const end = event.tts + event.tdur;
    if (frame in times) times[frame] += Math.max(0, end - Math.max(event.tts, countedUntil)) / 1000;
    countedUntil = Math.max(countedUntil, end);
  }
  return times;
}
