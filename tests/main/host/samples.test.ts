import { copyFileSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { games } from '#core/games/registry.ts';
import { parseSeries } from '#core/match/series.ts';
import { replay } from '#core/run/simulation.ts';
import { testFolder } from '#tests/e2e/support/scratch.ts';
import { asFile, unwrap } from '#tests/support/host/client.ts';
import { openTestHost } from '#tests/support/host/open.ts';

const RELEASES = join(import.meta.dirname, '../../samples/releases');

describe.each(readdirSync(RELEASES))('what release %s stored', (release) => {
  const sample = (name) => asFile(name, readFileSync(join(RELEASES, release, name)));
  const { playerId, settings, files, match, study, history, tables } = JSON.parse(
    readFileSync(join(RELEASES, release, 'expected.json'), 'utf8'),
  );

  /** A host on a new folder with those of the files that the release had. */
  function openWith(...names) {
    const dataDir = testFolder();
    for (const name of names.filter((each) => existsSync(join(RELEASES, release, each)))) {
      copyFileSync(join(RELEASES, release, name), join(dataDir, name));
    }
    return openTestHost(dataDir);
  }

  async function expectEverything(host) {
    expect((await host.ask('boot', {})).notices).toEqual([]);
    expect(await host.ask('settings', { playerId })).toEqual(settings);
    expect(await host.history(playerId)).toMatchObject(history);
    for (const [game, table] of Object.entries(tables)) expect(await host.table('original', { game })).toEqual(table);
    for (const { id, game, score } of history) {
      const { recording } = await host.ask('readRun', { runId: id });
      const rules = games.find((each) => each.id === game);
      expect(unwrap(replay(rules, recording)).status.score, game).toBe(score);
    }
    if (match)
      expect(parseSeries((await host.ask('readRun', { runId: match.runId })).summary.series)).toEqual(match.series);
    expect((await host.ask('readGame', { playerId, game: 'study' }))?.pdn).toBe(study);
  }

  it('opens as a database, and its saves and replays open against it', async () => {
    const host = await openWith('igroteka.db', 'igroteka.journal', 'library.db');
    await expectEverything(host);
    for (const [name, opened] of Object.entries(files)) {
      expect(await host.ask('openFile', { playerId, file: sample(name) }), name).toMatchObject(opened);
    }
  });

  it('restores as a backup', async () => {
    const host = await openTestHost();
    await host.ask('restoreBackup', { file: sample('everything.igbackup') });
    await expectEverything(host);
    expect(asFile('data.dat', readFileSync(host.path('data.dat')))).toEqual(sample('data.dat'));
  });
});
