import { join } from 'node:path';

export const RECORDINGS = join(import.meta.dirname, '../samples/recordings');

export function recordingPath(game, mode) {
  return join(RECORDINGS, `${game.id}-${mode.id}-${mode.versions.length}.json`);
}
