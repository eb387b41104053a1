// Adds a reference recording for each mode and version of its rules that has none. Those that exist are never
// rewritten: they are the proof that a later release still plays them to the same result.
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { modeOf, TICKS_PER_SECOND } from '#core/run/game.ts';
import { formatReplay } from '#main/host/replay-file.ts';
import { everyMode, modelRun } from './players.ts';
import { RECORDINGS, recordingPath } from './reference-recordings.ts';

mkdirSync(RECORDINGS, { recursive: true });
for (const subject of everyMode) {
  const { game, mode } = subject;
  if (existsSync(recordingPath(game, modeOf(game, mode)))) continue;
  const runner = modelRun(subject, mode, 120 * TICKS_PER_SECOND);
  runner.act(game.giveUp(runner.state));
  const names = modeOf(game, mode).seats ? ['First', 'Second'] : ['Player'];
  writeFileSync(recordingPath(game, modeOf(game, mode)), formatReplay(runner, names));
}
