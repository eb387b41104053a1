import { readFileSync, writeFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { dailySeed } from '#core/daily.ts';
import { asFile } from '#tests/support/host/client.ts';
import { openTestHost, restart, tamper } from '#tests/support/host/open.ts';

async function savedRun(setup?) {
  const host = await openTestHost();
  const playerId = await host.player('Оля');
  const secondId = await host.player('Ігор');
  const run = await (await host.start(playerId, { ...setup, secondId })).move(1, 2).save();
  await host.ask('saveGame', { runId: run.runId, overwrite: false });
  const load = async (by = playerId) => {
    const { runId } = await host.ask('loadGame', { playerId: by, game: 'tally' });
    return host.ask('readRun', { runId });
  };
  return { host, playerId, secondId, run, load, text: () => readFileSync(host.path('tally.sav'), 'utf8') };
}

describe('saving', () => {
  it('names each seat', async () => {
    const { text } = await savedRun({ mode: 'duel', options: { side: 1 } });
    expect(JSON.parse(text()).names).toEqual(['Ігор', 'Оля']);
  });

  it('asks before it replaces a different game, and keeps the replaced file as .bak', async () => {
    const { host, playerId, run, text } = await savedRun();
    await run.move(3).save();
    await host.ask('saveGame', { runId: run.runId, overwrite: false });
    const before = text();

    const { runId } = await host.start(playerId);
    expect(await host.outcome('saveGame', { runId, overwrite: false })).toBe('save-holds-other-game');
    expect(text()).toBe(before);
    expect(await host.ask('saveGame', { runId, overwrite: true })).toEqual({ fileName: 'tally.sav' });
    expect(text()).toContain(runId);
    expect(readFileSync(host.path('tally.sav.bak'), 'utf8')).toBe(before);
    expect(await host.ask('openFile', { playerId, file: asFile('TALLY.SAV.BAK', before) })).toEqual({
      kind: 'run',
      runId: run.runId,
    });
  });

  it('asks before it replaces a file that it cannot read', async () => {
    const { host, run } = await savedRun();
    writeFileSync(host.path('tally.sav'), 'my notes');
    expect(await host.outcome('saveGame', { runId: run.runId, overwrite: false })).toBe('save-holds-other-game');
  });
});

describe('each player', () => {
  it('has their own save, and the file holds the latest', async () => {
    const { host, playerId, secondId, run, load, text } = await savedRun();
    expect(await host.outcome('loadGame', { playerId: secondId, game: 'tally' })).toBe('save-missing');
    const { runId } = await (await host.start(secondId)).move(9).save();
    await host.ask('saveGame', { runId, overwrite: false });
    expect(text()).toContain(runId);
    expect([(await load(playerId)).summary.id, (await load(secondId)).summary.id]).toEqual([run.runId, runId]);

    await host.ask('deletePlayer', { playerId: secondId });
    expect(text).toThrow('ENOENT');
    expect((await load(playerId)).summary.id).toBe(run.runId);
  });

  it('keeps the save that they made with release 0.1.0', async () => {
    const { host, secondId, run, load } = await savedRun();
    tamper(host.path('igroteka.db'), 'DELETE FROM saves');
    await host.ask('saveGame', { runId: (await host.start(secondId)).runId, overwrite: false });
    expect((await load()).summary.id).toBe(run.runId);
  });
});

describe('loading', () => {
  it("keeps a day's challenge, and Continue stays with the game played since", async () => {
    const { host, playerId, run, load } = await savedRun({
      daily: '2026-03-01',
      seed: dailySeed('tally', '2026-03-01'),
    });
    await host.ask('abandonRun', { runId: run.runId });
    const since = await (await host.start(playerId)).move(1).save();
    await (await host.resume((await load()).summary.id)).move(3).save();
    expect((await host.ask('progress', { playerId })).waiting).toMatchObject([{ id: since.runId }, { id: run.runId }]);
    expect((await load()).summary).toMatchObject({ daily: '2026-03-01', assisted: true });
  });

  it('continues the same run, unassisted, with the clock as saved', async () => {
    const { host, run, load } = await savedRun();
    run.runner.advanceTo(600);
    await run.save();
    expect((await load()).summary).toMatchObject({ id: run.runId, assisted: false, ticks: 20 });
    expect(await host.outcome('saveRun', run.changes())).toBe('run-taken');
  });

  it('brings a run back, unassisted, after New game gave it up', async () => {
    const { host, run, load } = await savedRun();
    await host.ask('abandonRun', { runId: run.runId });
    expect((await load()).summary).toMatchObject({ id: run.runId, state: 'suspended', assisted: false });
    expect((await (await host.resume(run.runId)).move('done').finish()).rank).toBe(1);
  });

  it.each(['timed', 'endless'])('wins back no time in the mode %s', async (mode) => {
    const { run, load } = await savedRun({ mode });
    run.runner.advanceTo(600);
    await run.save();
    expect((await load()).summary).toMatchObject({ id: run.runId, assisted: false, ticks: 600 });
  });

  it('makes an assisted run of an older save, and leaves the later one in front', async () => {
    const { host, playerId, secondId, run, load } = await savedRun({ mode: 'duel' });
    await run.move(3).save();
    const { summary } = await load();
    expect(summary).toMatchObject({ assisted: true, score: 3, state: 'suspended', second: { id: secondId } });
    const waiting = async () =>
      (await host.ask('progress', { playerId })).waiting.map(({ id, assisted }) => [id, assisted]);
    expect(await waiting()).toEqual([[run.runId, false]]);
    // Playing the copy on shows what is to come in the later one.
    await (await host.resume(summary.id)).move(4).save();
    expect(await waiting()).toEqual([
      [run.runId, true],
      [summary.id, true],
    ]);
    expect(await host.outcome('saveGame', { runId: summary.id, overwrite: false })).toBe('ok');
  });

  it("makes an assisted run of a finished run's save, another player's, or an edited one", async () => {
    const { host, secondId, run, load, text } = await savedRun();
    const opened = await host.ask('openFile', { playerId: secondId, file: asFile('a.sav', text()) });
    const others = (await host.ask('readRun', { runId: opened.runId })).summary;
    expect(opened.savedBy).toBe('Оля');
    expect(others).toMatchObject({ assisted: true, player: { id: secondId } });

    const original = text();
    writeFileSync(host.path('tally.sav'), original.replace('[20,2]', '[20,900]'));
    expect((await load()).summary).toMatchObject({ assisted: true, score: 901 });
    writeFileSync(host.path('tally.sav'), original);
    await run.move('done').finish();
    expect((await load()).summary).toMatchObject({ assisted: true, score: 3 });
  });

  it('shows a game that is over as a replay, so that it cannot rank twice', async () => {
    const { host, playerId, run } = await savedRun();
    await run.move('done').finish();
    await host.ask('saveGame', { runId: run.runId, overwrite: false });
    expect(await host.ask('loadGame', { playerId, game: 'tally' })).toMatchObject({ kind: 'replay', score: 3 });
    expect(await host.history(playerId)).toHaveLength(1);
  });

  it('names the cause of a bad file, and stores nothing', async () => {
    const { host, playerId, run, text } = await savedRun();
    const cases = {
      'file-empty': '',
      'tally-damaged': text().slice(0, 40),
      'damaged-recording': text().replace('[20,2]', '[20,0]'),
      'newer-recording': text().replace('"format":1', '"format":2'),
      'file-too-large': text().padEnd(1024 * 1024 + 1),
    };
    for (const [code, content] of Object.entries(cases)) {
      writeFileSync(host.path('tally.sav'), content);
      expect(await host.outcome('loadGame', { playerId, game: 'tally' })).toBe(code);
      expect(await host.outcome('openFile', { playerId, file: asFile('x.sav', content) })).toBe(code);
    }
    expect(await host.outcome('loadGame', { playerId, game: 'lines' })).toBe('save-missing');
    expect(await host.outcome('loadGame', { playerId, game: 'race' })).toBe('no-save-format');
    await run.move(1).save();
    expect(await (await restart(host)).history(playerId)).toMatchObject([{ id: run.runId, score: 4 }]);
  });

  it('hands a collection over as a document', async () => {
    const { host, playerId } = await savedRun();
    const opened = await host.ask('openFile', { playerId, file: asFile('many.sav', 'Collection') });
    expect(opened).toEqual({ kind: 'document', game: 'tally', name: 'many.sav' });
  });
});
