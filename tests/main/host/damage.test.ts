import { chmodSync, readdirSync, readFileSync, rmSync, statSync, truncateSync, writeFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { listBackups } from '#main/storage/backups.ts';
import { testFolder } from '#tests/e2e/support/scratch.ts';
import { subcommand } from '#tests/support/host/command.ts';
import { changeBytes, DAMAGE, ruinTable, startOfTable } from '#tests/support/host/damage.ts';
import { afterKill, afterSessions, openTestHost, restart, type TestHost, tamper } from '#tests/support/host/open.ts';

const DATABASE = 'igroteka.db';
const JOURNAL = 'igroteka.journal';

const noticesOf = async (host: TestHost) => (await host.ask('boot', {})).notices.map(({ code }) => code);
/** Everywhere, since free space in the file may hold old copies. */
const replaceText = (path: string, old: string, text: string) =>
  changeBytes(path, (bytes) => {
    for (let at = bytes.indexOf(old); at >= 0; at = bytes.indexOf(old)) bytes.write(text, at);
  });

/** Past any free space there, which zeroing would not change. */
const middleOf = (path: string) => readFileSync(path).findIndex((byte, at, { length }) => at > length / 2 && byte > 0);

/** An open host with one result in its last backup, and something of every kind since. */
async function playedOn() {
  const host = await restart(await afterSessions(1));
  const [ann, bob] = [await host.player('Ann'), await host.player('bob')];
  await host.ask('renamePlayer', { playerId: bob, name: 'Bob' });
  await host.ask('setSetting', { playerId: bob, key: 'puzzles', value: { rating: 1234 } });
  await host.play(bob, [200, 'done']);
  await host.play(ann, [8, 'done'], { mode: 'sprint', assisted: true });
  await host.play(ann, ['second-wins'], { mode: 'duel', secondId: bob, series: { firstTo: 2 } });
  await host.play(ann, ['first-wins'], { mode: 'duel', options: { opponent: 'computer' } });
  return { host, ann, bob };
}

async function everything(host: TestHost) {
  const ofPlayers = (await host.ask('players', {})).map(async ({ id: playerId, name }) => ({
    name,
    settings: await host.ask('settings', { playerId }),
    history: await host.history(playerId),
    progress: await host.ask('progress', { playerId }),
    statistics: await host.ask('statistics', { playerId, game: 'tally' }),
  }));
  return [await host.table(), await host.table('duel'), ...(await Promise.all(ofPlayers))];
}

describe('after a kill, everything is as it was and the player is told, with', () => {
  const cases = [DATABASE, `${DATABASE}-wal`, JOURNAL].flatMap((file) => Object.keys(DAMAGE).map((how) => [file, how]));
  it.each(cases)('%s %s', async (file, how) => {
    const { host } = await playedOn();
    // In the database, a place that the log does not cover.
    const place = (path) => (file === DATABASE ? startOfTable(host.path(DATABASE), 'judgedMedals') : middleOf(path));
    const again = await afterKill(host, (path) => DAMAGE[how](path(file), place(path(file))));
    expect(await everything(again)).toEqual(await everything(host));
    expect(again.told).toEqual([file === JOURNAL ? 'journal-replaced' : expect.stringMatching(/rebuilt|missing/)]);

    // Both copies are whole again.
    const third = await afterKill(again, (path) => rmSync(path(file === JOURNAL ? DATABASE : JOURNAL)));
    expect(await everything(third)).toEqual(await everything(host));
  });
});

describe('a damaged database', () => {
  it.each<[string, (path: string) => void]>([
    ['zero bytes', (path) => truncateSync(path, 0)],
    ['one byte', (path) => truncateSync(path, 1)],
    ['a garbled format number', (path) => changeBytes(path, (bytes) => (bytes[47] = 9))],
    ['a ruined table', (path) => ruinTable(path, 'inputs')],
    ['a garbled column name', (path) => replaceText(path, 'flagged', 'x')],
    ['a garbled reference', (path) => replaceText(path, 'runs ON DELETE', 'x')],
    ["a change that passes SQLite's own check", (path) => replaceText(path, 'Ann', 'Axx')],
  ])('with %s is set aside and rebuilt', async (_, damage) => {
    const host = await afterSessions(1, 2);
    damage(host.path(DATABASE));
    const damaged = readFileSync(host.path(DATABASE));

    const again = await restart(host);
    const { notices } = await again.ask('boot', {});
    expect(notices).toMatchObject([{ code: 'database-rebuilt' }]);
    expect(readFileSync(host.path(notices[0].details.file)).equals(damaged)).toBe(true);
    expect(await again.table()).toEqual(['Ann 2', 'Ann 1']);
    expect(await noticesOf(again)).toEqual([]);
  });

  it('gives up its waiting games and saves where they can still be read', async () => {
    const { host, ann } = await playedOn();
    const run = await (await host.start(ann)).move(3).save();
    await host.ask('saveGame', { runId: run.runId, overwrite: false });
    await host.close();
    for (const name of ['backups', 'tally.sav']) rmSync(host.path(name), { recursive: true });
    ruinTable(host.path(DATABASE), 'runsRanked');
    const again = await restart(host);
    expect(await again.ask('loadGame', { playerId: ann, game: 'tally' })).toEqual({ kind: 'run', runId: run.runId });
  });

  it('asks a window that is still playing for its moves, and does not turn it away', async () => {
    const first = await openTestHost();
    const { runId } = await (await first.start(await first.player('Ann'))).move(1).save();
    const second = await restart(first);
    const run = await (await second.resume(runId)).move(2).save();
    rmSync(second.path(DATABASE));

    const changes = run.move(3).changes();
    expect(await second.outcome('saveRun', changes)).toBe('run-behind');
    expect(second.told).toEqual(['database-missing']);
    await second.ask('saveRun', { ...changes, keep: 0, inputs: run.runner.recording.inputs });
    expect(await run.stored()).toEqual(run.runner.recording);
  });

  it('falls back on the newest good backup when the journal has gone too, and says so', async () => {
    const host = await afterSessions(1, 2);
    const [newest, { date }] = listBackups(host.dataDir, 'auto');
    ruinTable(newest.path, 'runs');
    for (const name of [DATABASE, JOURNAL]) writeFileSync(host.path(name), 'ruined');
    const restored = await restart(host);
    expect((await restored.ask('boot', {})).notices).toMatchObject([{ code: 'database-restored', details: { date } }]);
    expect(await restored.table()).toEqual(['Ann 1']);
    await restored.close();

    rmSync(host.path('backups'), { recursive: true });
    for (const name of [DATABASE, JOURNAL]) writeFileSync(host.path(name), 'ruined');
    const reset = await restart(host);
    expect(await reset.ask('boot', {})).toMatchObject({ players: [], notices: [{ code: 'database-reset' }] });
    expect((await reset.play(await reset.player('Bob'), [1, 'done'])).rank).toBe(1);
  });

  it('is mended when a call meets the damage in a file too large to check at the start', async () => {
    const first = await restart(await afterSessions(1));
    for (let key = 0; key < 40; key++) {
      await first.ask('setSetting', { playerId: null, key: `${key}`, value: 'x'.repeat(250_000) });
    }
    await first.close();
    ruinTable(first.path(DATABASE), 'runsRanked');

    const host = await restart(first);
    expect(await noticesOf(host)).toEqual([]);
    expect(await Promise.all([host.table(), host.table()])).toEqual([['Ann 1'], ['Ann 1']]);
    expect(host.told).toEqual(['database-rebuilt']);
    expect(readdirSync(host.dataDir).filter((name) => /^damaged-.*\.db$/.test(name))).toHaveLength(1);
  });

  it.each(['a command', 'a second arcade'])('costs an open arcade no later result when %s finds it', async (finder) => {
    const host = await restart(await afterSessions(1));
    await host.table();
    ruinTable(host.path(DATABASE), 'runsDaily');
    if (finder === 'a command') {
      expect((await subcommand(host.dataDir, 'history')).stderr).toContain('damaged');
      expect(readdirSync(host.dataDir).join()).not.toContain('damaged');
    } else await (await openTestHost(host.dataDir)).close();
    await host.play(await host.player('Ann'), [2, 'done']);
    expect(await (await restart(host)).table()).toEqual(['Ann 2', 'Ann 1']);
  });
});

describe('the journal', () => {
  it('keeps nothing of a deleted player, who does not come back from a backup', async () => {
    const { host: first, ann } = await playedOn();
    await (await first.start(ann)).move(1).save();
    const host = await restart(first);
    await host.ask('deletePlayer', { playerId: ann });
    expect(readFileSync(host.path(JOURNAL), 'utf8')).not.toMatch(/"Ann"|"sprint"/i);
    const again = await afterKill(host, (path) => rmSync(path(DATABASE)));
    expect(await everything(again)).toEqual(await everything(host));
  });

  it('is not written afresh, for a deleted player, from a database that has gone bad unnoticed', async () => {
    const { host, ann } = await playedOn();
    tamper(host.path(DATABASE), 'UPDATE runs SET score = 72 WHERE score = 200');
    await host.ask('deletePlayer', { playerId: ann });
    expect([await host.table(), host.told]).toEqual([['Bob 200'], ['database-rebuilt']]);
  });

  it('is not wiped out by a lost log after it was written afresh twice', async () => {
    const { host: first, ann, bob } = await playedOn();
    const host = await afterKill(first, (path) => rmSync(path(DATABASE)));
    await host.ask('deletePlayer', { playerId: ann });
    await host.play(bob, [5, 'done']);
    expect(await (await afterKill(host, (path) => rmSync(path(`${DATABASE}-wal`)))).table()).toEqual([
      'Bob 200',
      'Bob 5',
    ]);
  });

  it('is written again if it goes while the arcade is open', async () => {
    const { host, ann } = await playedOn();
    rmSync(host.path(JOURNAL));
    await host.play(ann, [5, 'done']);
    expect(host.told).toEqual(['journal-replaced']);
    expect(await everything(await afterKill(host, (path) => rmSync(path(DATABASE))))).toEqual(await everything(host));
  });

  it('sheds the settings that have been replaced', async () => {
    const host = await openTestHost();
    for (const letter of 'abcdefgh') {
      await host.ask('setSetting', { playerId: null, key: 'large', value: letter.repeat(250_000) });
    }
    await restart(host);
    expect(statSync(host.path(JOURNAL)).size).toBeLessThan(260_000);
  });
});

it.skipIf(process.platform === 'win32')('closes a data folder to other accounts, whether new or old', async () => {
  const old = testFolder();
  chmodSync(old, 0o755);
  for (const dataDir of [old, `${testFolder()}/new/data`]) {
    await openTestHost(dataDir);
    expect(statSync(dataDir).mode & 0o777).toBe(0o700);
  }
});
