import {
  closeSync,
  openSync,
  readdirSync,
  readFileSync,
  rmSync,
  truncateSync,
  writeFileSync,
  writeSync,
} from 'node:fs';
import Database from 'better-sqlite3';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { listBackups } from '#main/storage/backups.ts';
import { asFile, bytesOf } from '#tests/support/host/client.ts';
import { mangled } from '#tests/support/host/files.ts';
import { openTestHost, restart, tamper } from '#tests/support/host/open.ts';

const PAGE_BYTES = 4096;

/** A closed host, after one session for each score. */
async function afterSessions(...scores: number[]) {
  let host = await openTestHost();
  for (const score of scores) {
    host = await restart(host);
    await host.play(await host.player('Ann'), [score, 'done']);
  }
  await host.close();
  return host;
}

function overwrite(path: string, at: number, bytes = Buffer.alloc(PAGE_BYTES, 0xa5)): void {
  const file = openSync(path, 'r+');
  writeSync(file, bytes, 0, bytes.length, at);
  closeSync(file);
}

function ruinTable(path: string, table: string): void {
  const db = new Database(path);
  const page = db.prepare('SELECT rootpage FROM sqlite_schema WHERE name = ?').pluck().get(table);
  db.close();
  overwrite(path, (page - 1) * PAGE_BYTES);
}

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

describe('a damaged database', () => {
  it.each<[string, (path: string) => void]>([
    ['zero bytes', (path) => truncateSync(path, 0)],
    ['one byte', (path) => truncateSync(path, 1)],
    ['its end cut off', (path) => truncateSync(path, 5 * PAGE_BYTES)],
    ['text in its place', (path) => writeFileSync(path, 'not a database\n'.repeat(100))],
    ['a garbled format number', (path) => overwrite(path, 47, Buffer.of(9))],
    ['a ruined page', (path) => ruinTable(path, 'inputs')],
    ['a garbled column name', (path) => overwrite(path, readFileSync(path).indexOf('flagged'), Buffer.from('x'))],
  ])('with %s is set aside, and the newest backup takes over', async (_, damage) => {
    const host = await afterSessions(1, 2);
    damage(host.path('igroteka.db'));
    const damaged = readFileSync(host.path('igroteka.db'));
    const { date } = listBackups(host.dataDir, 'auto')[0];

    const again = await restart(host);
    const { notices } = await again.ask('boot', {});
    expect(notices).toMatchObject([{ code: 'database-restored', details: { date } }]);
    expect(new Date(date).toISOString()).toBe(date);
    expect(readFileSync(host.path(notices[0].details.file)).equals(damaged)).toBe(true);
    expect(await again.table()).toEqual(['Ann 2', 'Ann 1']);
    expect((await again.ask('boot', {})).notices).toEqual([]);
  });

  it('asks a window that is still playing for its moves, and does not turn it away', async () => {
    const first = await openTestHost();
    const { runId } = await first.start(await first.player('Ann'));
    await first.close();
    const second = await restart(first);
    const run = await second.resume(runId);
    await second.close();
    rmSync(listBackups(first.dataDir, 'auto')[0].path);
    truncateSync(first.path('igroteka.db'), 0);
    expect(await (await restart(second)).outcome('saveRun', run.move(1).changes())).toBe('run-behind');
  });

  it('passes over a damaged backup', async () => {
    const host = await afterSessions(1, 2);
    for (const path of [host.path('igroteka.db'), listBackups(host.dataDir, 'auto')[0].path]) ruinTable(path, 'runs');
    expect(await (await restart(host)).table()).toEqual(['Ann 1']);
  });

  it('is never replaced by an empty one without a word', async () => {
    const host = await afterSessions(1);
    rmSync(host.path('igroteka.db'));
    const restored = await restart(host);
    expect((await restored.ask('boot', {})).notices).toMatchObject([{ code: 'database-missing' }]);
    await restored.close();

    rmSync(host.path('backups'), { recursive: true });
    ruinTable(host.path('igroteka.db'), 'runs');
    const reset = await restart(host);
    expect(await reset.ask('boot', {})).toMatchObject({ players: [], notices: [{ code: 'database-reset' }] });
    expect((await reset.play(await reset.player('Bob'), [1, 'done'])).rank).toBe(1);
  });

  it('is mended when a call meets the damage in a file too large to check at the start', async () => {
    const first = await restart(await afterSessions(1));
    for (let key = 0; key < 40; key++) {
      await first.ask('setSetting', {
        playerId: await first.player('Bulk'),
        key: `${key}`,
        value: 'x'.repeat(250_000),
      });
    }
    await first.close();
    ruinTable(first.path('igroteka.db'), 'runsRanked');

    const host = await restart(first);
    expect((await host.ask('boot', {})).notices).toEqual([]);
    const table = () => host.outcome('table', { game: 'tally', mode: 'original', variant: '', assisted: false });
    expect(await Promise.all([table(), table()])).toEqual(['database-restored', 'database-restored']);
    expect(await host.table()).toEqual(['Ann 1']);
    expect(readdirSync(host.dataDir).filter((name) => /^damaged-.*\.db$/.test(name))).toHaveLength(1);
  });
});

it('leaves a database from a newer release untouched, and lets play go on', async () => {
  const host = await afterSessions(1);
  tamper(host.path('igroteka.db'), 'PRAGMA user_version = 99');
  const contents = () => ['igroteka.db', 'hiscores.txt'].map((name) => readFileSync(host.path(name), 'base64'));
  const before = contents();

  const again = await restart(host);
  expect((await again.ask('boot', {})).notices).toMatchObject([{ code: 'newer-database' }]);
  await expect(again.start(await again.player('Bob'))).rejects.toThrow('cannot-write');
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
    expect(await other.ask('selectPlayer', { playerId })).toEqual({ volume: 3 });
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
    const [, sameInstance] = await Promise.all([
      host.ask('restoreBackup', { file }),
      host.outcome('saveRun', run.move(7).changes()),
    ]);
    expect(sameInstance).toBe('run-taken');

    const resumed = await (await host.resume(run.runId)).move(8).save();
    await (await openTestHost(host.dataDir)).ask('restoreBackup', { file });
    expect(await host.outcome('saveRun', resumed.move(9).changes())).toBe('run-taken');
    expect((await run.stored()).inputs).toEqual([[10, 5]]);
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
