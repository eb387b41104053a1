import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { dailySeed } from '#core/daily.ts';
import { localDay } from '#main/storage/table-text.ts';
import { bytesOf, MOVE_TICKS } from '#tests/support/host/client.ts';
import { openTestHost } from '#tests/support/host/open.ts';
import { tally } from '#tests/support/host/tally.ts';

async function twoPlayers() {
  const host = await openTestHost();
  return { host, ann: await host.player('Ann'), bob: await host.player('Bob') };
}

describe('tables of results', () => {
  it('hold the best twenty, the earlier of equals first', async () => {
    const { host, ann, bob } = await twoPlayers();
    const bobStartedFirst = await host.start(bob);
    for (let score = 11; score <= 30; score++) await host.play(ann, [score, 'done']);
    expect((await host.play(bob, [11, 'done'])).rank).toBeNull();
    expect((await bobStartedFirst.move(30, 'quit').finish()).rank).toBe(2);

    const table = await host.table();
    expect(table).toHaveLength(20);
    expect([...table.slice(0, 3), table.at(-1)]).toEqual(['Ann 30', 'Bob 30', 'Ann 29', 'Ann 12']);
  });

  it('follow the mode: its order, its endings and its variants', async () => {
    const { host, ann, bob } = await twoPlayers();
    await host.play(ann, [70, 'done'], { mode: 'sprint' });
    await host.play(bob, [60, 'done'], { mode: 'sprint' });
    await host.play(ann, [90, 'done'], { mode: 'sprint', options: { track: 'long' } });
    expect((await host.play(ann, [1, 'quit'], { mode: 'sprint' })).rank).toBeNull();
    expect((await host.play(ann, [1, 'done'], { mode: 'endless' })).rank).toBeNull();

    expect(await host.table('sprint', { variant: 'short' })).toEqual(['Bob 60', 'Ann 70']);
    expect(await host.table('sprint', { variant: 'long' })).toEqual(['Ann 90']);
    expect(await host.table('endless')).toEqual([]);
  });

  it('keep assisted results apart, with no best and no medal, and with a grade of their own', async () => {
    const { host, ann } = await twoPlayers();
    const helped = await host.play(ann, [2000, 'done'], { assisted: true });
    await host.play(ann, [5, 'done']);
    const best = await host.play(ann, [9, 'done']);
    await host.play(ann, [9, 'done']);
    await host.play(ann, [8, 'done'], { mode: 'sprint', assisted: true });

    expect(helped).toMatchObject({ rank: 1, newMedals: [] });
    expect(await host.table('original', { assisted: true })).toEqual(['Ann 2000']);
    expect(await host.ask('progress', { playerId: ann })).toEqual({
      waiting: [],
      medals: [],
      bests: [
        { game: 'tally', mode: 'original', variant: '', score: 9, runId: best.summary.id, grade: 0, assistedGrade: 0 },
        { game: 'tally', mode: 'sprint', variant: 'short', score: null, runId: null, grade: 0, assistedGrade: 3 },
      ],
    });
    const chart = await host.ask('results', { playerId: ann, game: 'tally', mode: 'original', variant: '' });
    expect(chart.map(({ score }) => score)).toEqual([5, 9, 9]);
  });

  it('are written to hiscores.txt, names as they are, whenever they change', async () => {
    const { host, ann } = await twoPlayers();
    const hiscores = () => readFileSync(host.path('hiscores.txt'), 'utf8');
    const names = ['<b>x</b>', '=1+1', "'); --", '"]', '👨‍👩‍👧', 'مريم'];
    for (const name of names) await host.play(await host.player(name), [1, 'done']);
    await host.play(ann, [7321, 'done'], { mode: 'sprint' });

    const lines = hiscores().split('\n');
    expect(lines[0]).toBe('tally:original (points)');
    expect(lines.slice(1, 7).map((line) => line.slice(29))).toEqual(names);
    expect(hiscores()).toMatch(/tally:sprint, short \(time\)\n {2}1\. +1:01\.00 {2}\d{4}-\d\d-\d\d {2}Ann\n/);
    await host.ask('renamePlayer', { playerId: ann, name: 'Ганна' });
    expect(hiscores()).toContain('Ганна');
    await host.ask('deletePlayer', { playerId: ann });
    expect(hiscores()).not.toContain('sprint');
  });
});

describe('two seats', () => {
  const standing = async (host, playerId) => (await host.ask('statistics', { playerId, game: 'tally' })).standings[0];

  it('rank named players by wins from either seat, and never Guest or the computer', async () => {
    const { host, ann, bob } = await twoPlayers();
    const duel = (ending, setup) => host.play(ann, [ending], { mode: 'duel', ...setup });
    expect((await duel('second-wins', { secondId: bob })).rank).toBe(1);
    expect((await duel('second-wins', { options: { side: 1 } })).rank).toBe(2);
    expect((await duel('second-wins', {})).rank).toBeNull();
    expect((await duel('second-wins', { options: { opponent: 'computer' }, secondId: bob })).rank).toBeNull();
    expect((await duel('draw', { secondId: bob })).rank).toBeNull();
    expect(await host.table('duel')).toEqual(['Bob 1', 'Ann 1']);

    const latest = await duel('first-wins', { secondId: bob });
    expect(await host.table('duel')).toEqual(['Ann 2', 'Bob 1']);
    expect((await host.ask('progress', { playerId: ann })).bests).toMatchObject([
      { score: 2, runId: latest.summary.id },
    ]);
    expect(await standing(host, ann)).toMatchObject({ wins: 2, draws: 1, losses: 3 });
    expect(await standing(host, bob)).toEqual({ mode: 'duel', wins: 1, draws: 1, losses: 1, rating: null });
    expect(await host.history(bob)).toHaveLength(3);
  });

  it('rate only unassisted games against the computer, by Elo', async () => {
    const { host, ann } = await twoPlayers();
    const computer = { mode: 'duel', options: { opponent: 'computer' } };
    await host.play(ann, ['first-wins'], { ...computer, assisted: true });
    expect((await standing(host, ann)).rating).toBeNull();
    // 400 points down, a player is expected to score 1/11.
    await host.play(ann, ['first-wins'], computer);
    expect((await standing(host, ann)).rating).toBe(1029);
    await host.play(ann, ['draw'], computer);
    expect((await standing(host, ann)).rating).toBe(1042);
    await host.play(ann, ['second-wins'], computer);
    expect((await standing(host, ann)).rating).toBe(1038);
  });
});

it('gives each medal once, to its player', async () => {
  const { host, ann, bob } = await twoPlayers();
  expect((await host.play(ann, [100, 'done'])).newMedals).toEqual(['hundred']);
  expect((await host.play(ann, [1000, 'done'])).newMedals).toEqual(['thousand']);
  expect((await host.play(bob, [1000, 'done'])).newMedals).toEqual(['hundred', 'thousand']);
});

it('gives a new medal to the results that are stored already', async () => {
  const { host, ann, bob } = await twoPlayers();
  await host.play(ann, [7, 'done']);
  await host.play(bob, [7, 'done'], { assisted: true });
  await host.close();
  const medals = [...tally.medals, { id: 'seven', earned: ({ state }) => state.total === 7 }];
  const later = await openTestHost(host.dataDir, { games: [{ ...tally, medals }] });
  const medalsOf = async (playerId) => (await later.ask('progress', { playerId })).medals;
  await expect.poll(() => medalsOf(ann), { timeout: 30_000 }).toEqual([{ game: 'tally', medal: 'seven' }]);
  expect(await medalsOf(bob)).toEqual([]);
});

it('counts a record against each opponent, from either seat', async () => {
  const { host, ann, bob } = await twoPlayers();
  const duel = (player, ending, setup) => host.play(player, [ending], { mode: 'duel', ...setup });
  await duel(ann, 'first-wins', { secondId: bob });
  await duel(ann, 'first-wins', { secondId: bob });
  await duel(ann, 'first-wins', { secondId: bob, assisted: true });
  await duel(bob, 'first-wins', { secondId: ann });
  await duel(ann, 'draw', {});
  await duel(ann, 'first-wins', { options: { opponent: 'computer', side: 1 } });
  const against = async (opponent) =>
    Object.values(await host.ask('headToHead', { playerId: ann, game: 'tally', mode: 'duel', opponent }));
  expect(await against({ kind: 'player', playerId: bob })).toEqual([2, 0, 1]);
  expect(await against({ kind: 'guest' })).toEqual([0, 1, 0]);
  expect(await against({ kind: 'computer', level: 2 })).toEqual([0, 0, 1]);
  expect(await against({ kind: 'computer', level: 3 })).toEqual([0, 0, 0]);
});

it('credits a game with a friend to the seat that the owner sat in, and never ranks the friend', async () => {
  const { host, ann } = await twoPlayers();
  const withFriend = (ending, seat) =>
    host.play(ann, [ending], { mode: 'duel', series: {}, friend: { name: 'Zoe', seat } });
  const lost = await withFriend('first-wins', 0);
  expect(lost).toMatchObject({ rank: null, newMedals: [], summary: { grade: 0, friend: { name: 'Zoe', seat: 0 } } });
  await withFriend('second-wins', 0);
  await withFriend('first-wins', 1);

  expect(await host.table('duel')).toEqual(['Ann 2']);
  const against = (opponent) => host.ask('headToHead', { playerId: ann, game: 'tally', mode: 'duel', opponent });
  expect(await against({ kind: 'friend', name: 'zoe' })).toEqual({ wins: 2, draws: 0, losses: 1 });
  expect(await against({ kind: 'guest' })).toEqual({ wins: 0, draws: 0, losses: 0 });
  const runId = lost.summary.id;
  expect(JSON.parse(bytesOf(await host.ask('exportReplay', { runId }))).names).toEqual(['Zoe', 'Ann']);
  expect(await host.outcome('saveGame', { runId, overwrite: true })).toBe('no-save-with-friend');
});

it('pages the history, newest first, and totals the time played', async () => {
  const { host, ann, bob } = await twoPlayers();
  for (const score of [1, 2, 3]) await host.play(ann, [score, 'done']);
  await host.play(bob, [4, 'done']);
  const page = async (skip, game: string | null = null) => {
    const { runs, more } = await host.ask('history', { playerId: ann, game, skip, limit: 2 });
    return [...runs.map(({ score }) => score), more];
  };
  expect([await page(0), await page(2, 'tally'), await page(0, 'lines')]).toEqual([[3, 2, true], [1, false], [false]]);
  expect(await host.ask('statistics', { playerId: ann, game: 'tally' })).toMatchObject({
    runs: 3,
    ticks: 6 * MOVE_TICKS,
  });
});

describe('daily challenges', () => {
  const challenge = (daily) => ({ daily, seed: dailySeed('tally', daily) });

  it('list the best unassisted score of each day', async () => {
    const { host, ann } = await twoPlayers();
    await host.play(ann, [5, 'done'], challenge('2026-03-01'));
    const best = await host.play(ann, [8, 'done'], { ...challenge('2026-03-01'), options: { side: 1 } });
    await host.play(ann, [99, 'done'], { ...challenge('2026-03-01'), assisted: true });
    const helped = await host.play(ann, [7, 'done'], { ...challenge('2026-03-02'), assisted: true });
    await host.start(ann, challenge('2026-03-03'));

    expect(await host.ask('dailies', { playerId: ann })).toEqual([
      { day: '2026-03-01', game: 'tally', score: 8, runId: best.summary.id, onTime: false },
      { day: '2026-03-02', game: 'tally', score: null, runId: helped.summary.id, onTime: false },
    ]);
  });

  it('enter the ordinary table with the first try only, and keep the help of earlier tries', async () => {
    const { host, ann, bob } = await twoPlayers();
    const today = challenge(localDay(new Date()));
    await host.ask('abandonRun', { runId: (await host.start(ann, today)).runId });
    await host.play(ann, [5, 'done'], today);
    expect(await host.play(ann, [500, 'done'], today)).toMatchObject({ rank: null, newMedals: [] });
    expect(await host.ask('dailies', { playerId: ann })).toMatchObject([{ score: 500, onTime: true }]);
    expect((await host.ask('progress', { playerId: ann })).bests).toMatchObject([{ score: 5 }]);

    const hinted = await host.start(bob, today);
    await host.ask('saveRun', { ...hinted.changes(), hinted: true });
    await host.ask('abandonRun', { runId: hinted.runId });
    expect((await host.play(bob, [9, 'done'], today)).summary.assisted).toBe(true);
    expect(await host.table()).toEqual(['Ann 5']);
  });

  it('are not taken by ending the game at once, which enters no table either', async () => {
    const { host, ann } = await twoPlayers();
    expect((await host.play(ann, ['quit'], challenge(localDay(new Date())))).rank).toBeNull();
    expect([await host.ask('dailies', { playerId: ann }), await host.table()]).toEqual([[], []]);
  });

  it.each([{ seed: 1 }, { mode: 'timed' }, { options: { track: 'long' } }])(
    'do not count a run with %o',
    async (other) => {
      const { host, ann } = await twoPlayers();
      const { summary } = await host.play(ann, [5, 'done'], { ...challenge('2026-03-01'), ...other });
      expect(summary).toMatchObject({ daily: null, assisted: true, score: 5 });
      expect(await host.ask('dailies', { playerId: ann })).toEqual([]);
    },
  );
});

it('charts a mode of wins as their running count, from either seat', async () => {
  const { host, ann, bob } = await twoPlayers();
  await host.play(ann, ['first-wins'], { mode: 'duel', secondId: bob });
  await host.play(ann, ['draw'], { mode: 'duel', secondId: bob });
  await host.play(ann, ['first-wins'], { mode: 'duel', secondId: bob, assisted: true });
  await host.play(bob, ['first-wins'], { mode: 'duel', secondId: ann });
  await host.play(bob, ['second-wins'], { mode: 'duel', secondId: ann });
  const chart = async (playerId) =>
    (await host.ask('results', { playerId, game: 'tally', mode: 'duel', variant: '' })).map(({ score }) => score);
  expect([await chart(ann), await chart(bob)]).toEqual([
    [1, 1, 1, 2],
    [0, 0, 1, 1],
  ]);
});
