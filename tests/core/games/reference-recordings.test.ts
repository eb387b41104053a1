import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { games } from '#core/games/registry.ts';
import { parseRecording } from '#core/run/recording.ts';
import { replay } from '#core/run/simulation.ts';
import { verifyReplay } from '#main/host/replay-file.ts';
import { RECORDINGS, recordingPath } from '#tests/support/reference-recordings.ts';

test('every mode has a reference recording (npm run recordings) and a picture (npm run screenshots)', () => {
  const wanted = games.flatMap((game) => [
    `assets/pictures/${game.id}-card.webp`,
    ...game.modes.flatMap((mode) => [recordingPath(game, mode), `assets/pictures/${game.id}-${mode.id}.webp`]),
  ]);
  expect(wanted.filter((path) => !existsSync(path))).toEqual([]);
});

test.each(readdirSync(RECORDINGS))('%s still plays to the result that it states', async (name) => {
  const verified = await verifyReplay(games, name, readFileSync(join(RECORDINGS, name)));
  expect(verified.problem).toBeUndefined();
  expect(verified.value.status.phase).toBe('over');
});

test.each(games)('the demo of $id replays under the present rules', (game) => {
  const { recording, fromTick } = JSON.parse(readFileSync(`assets/demos/${game.id}.json`, 'utf8'));
  expect(replay(game, parseRecording(recording, games).value).value.tick).toBeGreaterThan(fromTick);
});
