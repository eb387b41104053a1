import { useLayoutEffect, useState } from 'preact/hooks';
import type { RunSummary } from '#core/host-api.ts';
import { ask } from '#host/host.ts';
import type { LoadedGame } from '#runtime/game-module.ts';
import { Replay } from '#runtime/replay.ts';
import { namesOf } from '../play/cast.ts';

const SIZE = { width: '480px', height: '360px' };
const KEPT_PICTURES = 40;

/** By run and the date of its last move. */
const pictures = new Map<string, string>();
const keyOf = ({ id, date }: RunSummary) => `${id} ${date}`;

const nextFrame = () => new Promise(requestAnimationFrame);

/** Has the game draw the run where it stands, out of sight. It borrows the one canvas for two frames. */
async function takePicture(loaded: LoadedGame, run: RunSummary, signal: AbortSignal): Promise<string | undefined> {
  const stored = await ask('readRun', { runId: run.id });
  if (!stored.ok || signal.aborted) return undefined;
  const { recording } = stored.value;
  const replay = new Replay(loaded, recording, 'demo', { names: namesOf(recording, run) });
  const element = document.body.appendChild(document.createElement('div'));
  try {
    Object.assign(element.style, SIZE, { position: 'fixed', top: '0', visibility: 'hidden' });
    replay.seek(recording.ticks);
    replay.attach(element);
    while (!replay.frames.size && !signal.aborted) await nextFrame();
    if (signal.aborted) return undefined;
    replay.frames.step(performance.now(), 0);
    return element.querySelector('canvas')?.toDataURL('image/webp');
  } finally {
    replay.close();
    element.remove();
  }
}

/** Returns the way to look up a run's picture, which is undefined until it has been taken. */
export function useRunPictures(loaded: LoadedGame | undefined, runs: readonly RunSummary[]) {
  const [, setTaken] = useState(0);
  useLayoutEffect(() => {
    const stopping = new AbortController();
    void (async () => {
      for (const run of runs.slice(0, KEPT_PICTURES)) {
        const picture = loaded && !pictures.has(keyOf(run)) && (await takePicture(loaded, run, stopping.signal));
        if (stopping.signal.aborted) return;
        if (!picture) continue;
        pictures.set(keyOf(run), picture);
        for (const old of [...pictures.keys()].slice(0, -KEPT_PICTURES)) pictures.delete(old);
        setTaken((count) => count + 1);
      }
    })();
    return () => stopping.abort();
  }, [loaded, runs.map(keyOf).join()]);
  return (run: RunSummary) => pictures.get(keyOf(run));
}
