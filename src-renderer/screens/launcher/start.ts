import { confirmNewGame, type RunRequest, startRun } from '../play/runs.ts';
import { refreshProgress, waitingRun } from '../players/current.ts';
import { remember, seatedSecond } from './choices.ts';

/** Starts a game that the player has picked. It takes the place of the mode's waiting one, if they agree. */
export async function startFromMenu(request: RunRequest): Promise<void> {
  await refreshProgress();
  const waiting = waitingRun(request.entry.game.id, request.mode);
  // A game from a save, a cup or with a friend waits beside the player's own.
  const abandons = waiting?.aside ? undefined : waiting?.id;
  if (abandons && !(await confirmNewGame())) return;
  remember(request);
  await startRun({ ...request, second: seatedSecond(request), abandons });
}
