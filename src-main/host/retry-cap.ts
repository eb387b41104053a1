const TRIES = 3;
const WITHIN_MS = 60_000;

/** Says whether a dead renderer may be started again. One that dies over and over would otherwise loop for ever. */
export function retryCap(): () => boolean {
  let tries: number[] = [];
  return () => {
    const now = performance.now();
    tries = [...tries.filter((time) => now - time < WITHIN_MS), now];
    return tries.length <= TRIES;
  };
}
