import { execFileSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { describe, expect, it, onTestFinished } from 'vitest';
import { newRecording } from '#core/run/recording.ts';
import { Runner } from '#core/run/runner.ts';
import { testFolder } from '#tests/e2e/support/scratch.ts';
import { PlayedRun } from '#tests/support/host/client.ts';
import { limitFileSize } from '#tests/support/host/files.ts';
import { openTestHost } from '#tests/support/host/open.ts';
import { startRemoteHost } from '#tests/support/host/remote-host.ts';
import { tally } from '#tests/support/host/tally.ts';

const NOBODY = 65534;

function remoteHost() {
  const host = startRemoteHost();
  onTestFinished(host.kill);
  return host;
}

/** A folder with a result and a waiting run, as a clean exit or a kill leaves it. */
async function playedIn(ending: 'exit' | 'kill') {
  const dataDir = testFolder();
  const host = remoteHost();
  await host.command('open', { dataDir });
  const playerId = await host.player('Ann');
  await host.play(playerId, [7, 'done']);
  const { runId } = await (await host.start(playerId)).move(1).save();
  if (ending === 'exit') await host.command('close');
  await host.kill();
  return { dataDir, runId };
}

/** A window that cannot take a run's lease reads the run, and asks for the lease later. */
async function playOnUnsaved(host, runId: string) {
  const leased = { runId, lease: randomUUID() };
  expect(await host.outcome('resumeRun', leased)).toBe('cannot-write');
  const { summary, recording } = await host.ask('readRun', { runId });
  const run = new PlayedRun(host, leased, new Runner(tally, recording));
  return { run, claim: { ...leased, unchangedSince: summary.date } };
}

/** What a window does on a disk that refuses until `mend` is called. */
async function playThrough(host, dataDir: string, runId: string, mend: () => void): Promise<void> {
  await host.command('open', { dataDir });
  expect((await host.ask('boot', {})).notices).toMatchObject([{ code: 'data-folder-unwritable' }]);
  expect(await host.table()).toEqual(['Ann 7']);
  const playerId = 2;
  const { run, claim } = await playOnUnsaved(host, runId);
  const recording = newRecording(tally, 'original', {}, 1);
  const leased = { runId: randomUUID(), lease: randomUUID() };
  const inputs = [2, 'done'].map((input) => [0, input]);
  const queue = [
    ['resumeRun', claim],
    ['finishRun', run.move(20, 'done').changes()],
    ['addPlayer', { playerId, name: 'Bob', isPlaying: true }],
    ['startRun', { ...leased, playerId, secondId: null, recording, assisted: false, daily: null }],
    ['finishRun', { ...leased, keep: 0, inputs, ticks: 0, score: 2, assisted: false }],
  ];
  for (const [name, args] of queue) expect(await host.outcome(name, args)).toBe('cannot-write');
  expect(await host.outcome('resumeRun', { runId, lease: randomUUID() })).toBe('run-unsaved');

  mend();
  for (const [name, args] of queue) await host.ask(name, args);
  await host.kill();
  const after = await openTestHost(dataDir);
  expect(await after.table()).toEqual(['Ann 21', 'Ann 7', 'Bob 2']);
  expect(await after.ask('boot', {})).toMatchObject({ notices: [] });
}

describe.runIf(process.platform !== 'win32')('a read-only folder (needs Unix permissions)', () => {
  it.each(['exit', 'kill'])('is read after its last %s, and takes what is pending once it can', async (ending) => {
    const { dataDir, runId } = await playedIn(ending);
    const host = remoteHost();
    if (process.getuid() === 0) {
      execFileSync('chown', ['-R', String(NOBODY), dataDir]);
      await host.command('becomeUser', { uid: NOBODY });
    }
    execFileSync('chmod', ['-R', 'a-w', dataDir]);
    const mend = () => execFileSync('chmod', ['-R', 'u+w', dataDir]);
    onTestFinished(mend);
    await playThrough(host, dataDir, runId, mend);
  });
});

describe.runIf(process.platform === 'linux')('a full disk (needs prlimit)', () => {
  it('is read at the start, and takes what is pending once it can', async () => {
    const { dataDir, runId } = await playedIn('exit');
    const host = remoteHost();
    limitFileSize(host.pid, 0);
    await playThrough(host, dataDir, runId, () => limitFileSize(host.pid, 'unlimited'));
  });

  it('leaves the run and the save file whole when it fills in the middle of a write', async () => {
    const dataDir = testFolder();
    const host = remoteHost();
    await host.command('open', { dataDir });
    const run = await (await host.start(await host.player('Ann'))).move(1).save();
    await host.ask('saveGame', { runId: run.runId, overwrite: false });
    const saved = readFileSync(join(dataDir, 'tally.sav'), 'utf8');
    await run.move(...Array(100).fill(2)).save();

    limitFileSize(host.pid, saved.length + 50);
    expect(await host.outcome('saveGame', { runId: run.runId, overwrite: false })).toBe('cannot-write');
    expect(readFileSync(join(dataDir, 'tally.sav'), 'utf8')).toBe(saved);
    limitFileSize(host.pid, statSync(join(dataDir, 'igroteka.db-wal')).size + 5000);
    const changes = run.move(3).changes();
    expect(await host.outcome('saveRun', changes)).toBe('cannot-write');
    expect((await run.stored()).inputs).toHaveLength(101);

    limitFileSize(host.pid, 'unlimited');
    await host.ask('saveRun', changes);
    expect(await run.stored()).toEqual(run.runner.recording);
    await host.command('close');
    expect(readdirSync(dataDir).filter((name) => name.includes('.tmp'))).toEqual([]);
  });

  it('does not let a window that it held back overwrite moves made elsewhere', async () => {
    const { dataDir, runId } = await playedIn('exit');
    const host = remoteHost();
    limitFileSize(host.pid, 0);
    await host.command('open', { dataDir });
    const { run: heldBack, claim } = await playOnUnsaved(host, runId);
    const elsewhere = await (await (await openTestHost(dataDir)).resume(runId)).move(5).save();

    limitFileSize(host.pid, 'unlimited');
    expect(await host.outcome('resumeRun', claim)).toBe('run-taken');
    expect(await host.outcome('saveRun', heldBack.move(9).changes())).toBe('run-taken');
    expect(await elsewhere.stored()).toEqual(elsewhere.runner.recording);
  });
});

it('waits out a database that another program has locked', async () => {
  const host = await openTestHost();
  const changes = (await host.start(await host.player('Ann'))).move(1).changes();
  const other = new Database(host.path('igroteka.db')).exec('BEGIN IMMEDIATE');
  expect(await host.outcome('saveRun', changes)).toBe('cannot-write');
  other.close();
  expect(await host.outcome('saveRun', changes)).toBe('ok');
});

it('starts when a file stands where the data folder should be', async () => {
  const dataDir = join(testFolder(), 'file');
  writeFileSync(dataDir, 'mine');
  const host = await openTestHost(dataDir);
  expect(await host.outcome('addPlayer', { playerId: 1, name: 'Ann' })).toBe('cannot-write');
  const notices = [{ code: 'data-folder-unwritable', details: { folder: dataDir } }];
  expect(await host.ask('boot', {})).toMatchObject({ players: [], notices });
  await host.close();
  expect(readFileSync(dataDir, 'utf8')).toBe('mine');
});
