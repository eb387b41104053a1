import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { openTestHost, restart, tamper } from '#tests/support/host/open.ts';

describe('names', () => {
  it('are taken whatever their case and spacing', async () => {
    const host = await openTestHost();
    const id = await host.player('Оля Ко');
    const namesake = { playerId: id + 1, name: '  оля\tКО ' };
    expect(await host.outcome('addPlayer', namesake)).toBe('name-taken');
    expect(await host.ask('addPlayer', { playerId: id, name: 'Оля Ко' })).toEqual({ id, name: 'Оля Ко' });
    expect(await host.ask('addPlayer', { ...namesake, isPlaying: true })).toEqual({ id: id + 1, name: 'оля КО 2' });
  });

  it('are 1 to 20 characters as a person counts them', async () => {
    const host = await openTestHost();
    const outcomes = ['', ' \n', 'x'.repeat(21), '👨‍👩‍👧'.repeat(20)].map((name) =>
      host.outcome('addPlayer', { playerId: 1, name }),
    );
    expect(await Promise.all(outcomes)).toEqual(['name-empty', 'name-empty', 'name-too-long', 'ok']);
  });

  it("can change, but not to another player's", async () => {
    const host = await openTestHost();
    const playerId = await host.player('ann');
    await host.player('Bob');
    await host.play(playerId, [3, 'done']);
    expect(await host.outcome('renamePlayer', { playerId, name: 'BOB' })).toBe('name-taken');
    await host.ask('renamePlayer', { playerId, name: 'Ann' });
    expect(await host.table()).toEqual(['Ann 3']);
  });
});

describe('deleting a player', () => {
  it("takes what is theirs, frees the name, and leaves their opponents' results", async () => {
    const host = await openTestHost();
    const [ann, bob] = [await host.player('Ann'), await host.player('Bob')];
    await host.ask('selectPlayer', { playerId: ann });
    await host.ask('setSetting', { playerId: ann, key: 'volume', value: 1 });
    const solo = await host.play(ann, [500, 'done']);
    await host.play(ann, ['first-wins'], { mode: 'duel', secondId: bob });
    const bobsWin = await host.play(ann, ['second-wins'], { mode: 'duel', secondId: bob });
    const waiting = await host.start(bob, { mode: 'duel', secondId: ann });
    await host.ask('deletePlayer', { playerId: ann });

    expect(await host.ask('boot', {})).toMatchObject({ players: [{ name: 'Bob' }], last: null });
    expect([await host.table(), await host.table('duel')]).toEqual([[], ['Bob 1']]);
    expect(await host.outcome('readRun', { runId: solo.summary.id })).toBe('run-missing');
    expect((await host.ask('readRun', { runId: bobsWin.summary.id })).summary.player.name).toBe('—');
    expect((await waiting.move('second-wins').finish()).summary.second).toBeNull();
    expect(await host.outcome('selectPlayer', { playerId: ann })).toBe('player-missing');

    const newAnn = await host.player('Ann');
    expect(await host.ask('settings', { playerId: newAnn })).toEqual({});
    expect(await host.ask('progress', { playerId: newAnn })).toEqual({ waiting: [], bests: [], medals: [] });
    await host.ask('deletePlayer', { playerId: bob });
    expect(await host.outcome('readRun', { runId: bobsWin.summary.id })).toBe('run-missing');
  });

  it('leaves nothing of theirs in the free space of any file but the backups', async () => {
    const host = await openTestHost();
    const [playerId] = [await host.player('Rumpelstiltskin'), await host.player('Bob')];
    await host.ask('setSetting', { playerId, key: 'friends', value: 'their secret '.repeat(1000) });
    await host.play(playerId, [5, 'done']);
    await host.ask('deletePlayer', { playerId });
    const files = readdirSync(host.dataDir, { withFileTypes: true }).filter((entry) => entry.isFile());
    const telling = files.filter(({ name }) => /Rumpel|their secret/i.test(readFileSync(host.path(name), 'latin1')));
    expect(telling.map(({ name }) => name)).toEqual([]);
  });
});

describe('settings', () => {
  it('are kept for the machine and for each player, with who played last', async () => {
    const host = await openTestHost();
    const [ann, bob] = [await host.player('Ann'), await host.player('Bob')];
    await host.ask('setSetting', { playerId: null, key: 'language', value: 'uk' });
    await host.ask('setSetting', { playerId: ann, key: 'keys', value: { left: ['KeyA'] } });
    await host.ask('setSetting', { playerId: bob, key: 'keys', value: 1 });
    await host.ask('setSetting', { playerId: bob, key: 'keys', value: undefined });
    await host.ask('selectPlayer', { playerId: bob });

    const again = await restart(host);
    expect(await again.ask('boot', {})).toMatchObject({
      last: { playerId: bob, settings: {}, progress: { waiting: [] } },
      settings: { language: 'uk' },
      notices: [],
    });
    expect(await again.ask('settings', { playerId: ann })).toEqual({ keys: { left: ['KeyA'] } });
    expect(await again.ask('settings', { playerId: bob })).toEqual({});
  });

  it('cost only themselves when damaged or too large', async () => {
    const host = await openTestHost();
    for (const key of ['music', 'effects']) await host.ask('setSetting', { playerId: null, key, value: 0.5 });
    tamper(host.path('igroteka.db'), `UPDATE settings SET value = '{0.' WHERE key = 'music'`);
    const huge = { playerId: null, key: 'effects', value: 'x'.repeat(300_000) };
    expect(await host.outcome('setSetting', huge)).toBe('setting-too-large');
    expect((await host.ask('boot', {})).settings).toEqual({ effects: 0.5 });
  });
});
