import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import Database from 'better-sqlite3';
import fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import { listBackups } from '#main/storage/backups.ts';
import { Connection, copyDatabase } from '#main/storage/connection.ts';
import { asFile, bytesOf } from '#tests/support/host/client.ts';
import { mangled } from '#tests/support/host/files.ts';
import { afterKill, afterSessions, openTestHost, restart, tamper } from '#tests/support/host/open.ts';

describe('automatic backups', () => {
  it('are made only when something has changed, and the newest five are kept', async () => {
    let host = await afterSessions(1, 2, 3, 4, 5, 6, 7);
    host = await restart(host);
    await host.table();
    await host.close();
    expect(listBackups(host.dataDir, 'auto').map(({ number }) => number)).toEqual([7, 6, 5, 4, 3]);
    expect(readdirSync(host.path('backups'))).toHaveLength(5);
  });

  it('catch up at the start, after an exit that made none', async () => {
    const host = await afterSessions(1);
    rmSync(host.path('backups'), { recursive: true });
    await restart(host);
    await expect.poll(() => listBackups(host.dataDir, 'auto'), { timeout: 30_000 }).toHaveLength(1);
  });
});

it('leaves a database from a newer release untouched, and lets play go on', async () => {
  const host = await afterSessions(1);
  tamper(host.path('igroteka.db'), 'PRAGMA user_version = 99');
  const contents = () =>
    ['igroteka.db', 'igroteka.journal', 'hiscores.txt'].map((name) => readFileSync(host.path(name), 'base64'));
  const before = contents();

  const again = await restart(host);
  expect((await again.ask('boot', {})).notices).toMatchObject([{ code: 'newer-database' }]);
  await expect(again.player('Bob')).rejects.toThrow('cannot-write');
  expect(await again.outcome('exportBackup', {})).toBe('newer-database');
  await again.close();
  expect(contents()).toEqual(before);
  expect(listBackups(host.dataDir, 'auto')).toHaveLength(1);
});

describe('backup and restore', () => {
  async function backedUp() {
    const host = await restart(await afterSessions(1));
    const playerId = await host.player('Ann');
    await host.ask('setSetting', { playerId, key: 'volume', value: 3 });
    const run = await (await host.start(playerId)).move(5).save();
    await host.ask('saveGame', { runId: run.runId, overwrite: false });
    return { host, playerId, run, file: await host.ask('exportBackup', {}) };
  }

  it('carry everything to another machine, which keeps a backup of what it had', async () => {
    const { host, playerId, run, file } = await backedUp();
    const other = await restart(await afterSessions(77));
    writeFileSync(other.path('tally.sav'), 'its own save');
    await other.ask('restoreBackup', { file });

    expect(await other.history(playerId)).toEqual(await host.history(playerId));
    expect(await other.ask('settings', { playerId })).toEqual({ volume: 3 });
    expect(await other.ask('loadGame', { playerId, game: 'tally' })).toEqual({ kind: 'run', runId: run.runId });
    expect(readFileSync(other.path('hiscores.txt'), 'utf8')).not.toContain(' 77 ');

    const replaced = readFileSync(listBackups(other.dataDir, 'before-restore')[0].path);
    await other.ask('restoreBackup', { file: asFile('undo.igbackup', replaced) });
    expect(await other.table()).toEqual(['Ann 77']);
    expect(readFileSync(other.path('tally.sav'), 'utf8')).toBe('its own save');
  });

  it('stop a window from writing into the restored run, in this instance or another', async () => {
    const { host, run, file } = await backedUp();
    await run.move(6).save();
    await Promise.all([host.ask('restoreBackup', { file }), host.outcome('saveRun', run.move(7).changes())]);
    expect(await host.outcome('saveRun', run.move(7).changes())).toBe('run-taken');

    const resumed = await (await host.resume(run.runId)).move(8).save();
    await (await openTestHost(host.dataDir)).ask('restoreBackup', { file });
    expect(await host.outcome('saveRun', resumed.move(9).changes())).toBe('run-taken');
    expect((await run.stored()).inputs).toEqual([[10, 5]]);
  });

  it('go back through the listed backups without dropping any, and can be undone', async () => {
    let host = await restart(await afterSessions(1, 2, 3, 4, 5, 6));
    const backups = await host.ask('backups', {});
    expect(backups.map(({ results }) => results)).toEqual([6, 5, 4, 3, 2]);
    let undo = '';
    for (const { name, results } of backups) {
      ({ undo } = await host.ask('restoreBackup', { name }));
      host = await restart(host);
      expect(await host.table()).toHaveLength(results);
    }
    expect((await host.ask('backups', {})).slice(5)).toEqual(backups);
    const rebuilt = await afterKill(host, (path) => rmSync(path('igroteka.db')));
    expect(await rebuilt.table()).toEqual(['Ann 2', 'Ann 1']);

    await host.ask('restoreBackup', { name: undo });
    expect(await host.table()).toHaveLength(3);
    expect(await host.outcome('restoreBackup', { name: '../igroteka.db' })).toBe('file-missing');
  });

  it('take away a save that was made since', async () => {
    const { host, playerId, run } = await backedUp();
    await host.ask('restoreBackup', { name: (await host.ask('backups', {})).at(-1).name });
    expect(await host.outcome('loadGame', { playerId, game: 'tally' })).toBe('save-missing');
    expect(readFileSync(host.path('tally.sav.bak'), 'utf8')).toContain(run.runId);
  });

  it('wait for another connection that is writing, and then copy everything', async () => {
    const host = await afterSessions(1);
    const source = new Connection(listBackups((await afterSessions(2, 3)).dataDir, 'auto')[0].path);
    const writer = new Database(host.path('igroteka.db')).exec('BEGIN IMMEDIATE');
    const backup = vi.spyOn(source.sqlite, 'backup');
    const copied = copyDatabase(source, host.path('igroteka.db'));
    await expect.poll(() => backup.mock.settledResults[0], { timeout: 30_000 }).toMatchObject({ type: 'fulfilled' });
    writer.exec('ROLLBACK');
    await copied;
    expect(writer.prepare('SELECT score FROM runs').pluck().all()).toEqual([2, 3]);
    for (const each of [writer, source]) each.close();
  });

  it('refuse what is not a sound backup of ours, and change nothing', async () => {
    const { host, playerId, file } = await backedUp();
    const before = await host.history(playerId);
    const altered = (sql, start = bytesOf(file)) => new Database(start).exec(sql).serialize();
    const restore = (content) => host.outcome('restoreBackup', { file: asFile('x.igbackup', content) });

    expect(await restore(altered('PRAGMA user_version = 99'))).toBe('newer-backup');
    const foreign = altered('CREATE TABLE notes (text)', ':memory:');
    for (const content of ['', 'words', foreign, altered('DROP TABLE medals'), bytesOf(file).subarray(0, 50_000)]) {
      expect(await restore(content)).toBe('not-a-backup');
    }
    expect(await host.history(playerId)).toEqual(before);
    expect(listBackups(host.dataDir, 'before-restore')).toEqual([]);
  });

  it('leave a working arcade after any mangled backup', async () => {
    const { host, file } = await backedUp();
    const works = fc.asyncProperty(mangled(bytesOf(file)), async (bytes) => {
      const outcome = await host.outcome('restoreBackup', { file: asFile('x.igbackup', bytes) });
      expect(['ok', 'not-a-backup', 'newer-backup']).toContain(outcome);
      expect((await host.play(await host.player('Bob'), [50, 'done'])).summary.flagged).toBe(false);
    });
    await fc.assert(works, { seed: 1, numRuns: 30 });
  });
});
