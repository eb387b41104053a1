import { spawnSync } from 'node:child_process';
import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { testFolder } from '#tests/e2e/support/scratch.ts';
import { startRemoteHost } from '#tests/support/host/remote-host.ts';

const AUTOSAVES = 250;
const canTrace = process.platform === 'linux' && spawnSync('strace', ['-o', '/dev/null', 'true']).status === 0;

it.runIf(canTrace)('flushes every autosave, and none on the main thread (needs strace)', async () => {
  const dataDir = testFolder();
  const trace = join(testFolder(), 'trace');
  const host = startRemoteHost(['strace', '-f', '--seccomp-bpf', '-y', '-e', 'fsync,fdatasync', '-o', trace]);
  // Killing strace would leave the host running.
  onTestFinished(() => host.send('exit'));
  const pid = await host.command('pid');
  await host.command('open', { dataDir });
  const playerId = await host.player('Ann');
  const before = readFileSync(trace).length;

  const run = await host.start(playerId, { mode: 'endless' });
  for (let count = 0; count < AUTOSAVES; count++) await run.move(1).save();
  await run.move('done').finish();

  const flushes = [
    ...readFileSync(trace)
      .subarray(before)
      .toString()
      .matchAll(/^(\d+) +\w+\(\d+<[^>]*\/([^>]+)>/gm),
  ];
  const countFor = (name) => flushes.filter(([, , file]) => file === name).length;
  expect(flushes.filter(([, thread]) => Number(thread) === pid).map(([line]) => line)).toEqual([]);
  expect(countFor('igroteka.db-wal')).toBeGreaterThan(AUTOSAVES);
  expect([countFor('igroteka.db'), countFor('igroteka.journal')]).not.toContain(0);
  expect(statSync(join(dataDir, 'igroteka.db-wal')).size).toBeLessThan(4 * 1024 * 1024);
});
