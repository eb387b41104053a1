import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { runIdOf } from '#core/match/series.ts';
import { newRecording } from '#core/run/recording.ts';
import { openTestHost, restart, tamper } from '#tests/support/host/open.ts';
import { tally } from '#tests/support/host/tally.ts';

async function hostWithRun(setup?) {
  const host = await openTestHost();
  const playerId = await host.player('Оля');
  return { host, playerId, run: await host.start(playerId, setup) };
}

describe('autosave', () => {
  it('resumes exactly after a restart', async () => {
    const { host, playerId, run } = await hostWithRun();
    await run.move(1, 2).save();
    run.move(3).runner.advanceTo(500);
    await run.save();

    const again = await restart(host);
    expect((await again.ask('progress', { playerId })).waiting).toMatchObject([
      { id: run.runId, score: 6, ticks: 500 },
    ]);
    expect((await again.resume(run.runId)).runner.recording).toEqual(run.runner.recording);
  });

  it('follows any mix of moves, rewinds and repeated saves', async () => {
    const { host, playerId } = await hostWithRun();
    const step = fc.record({ back: fc.nat(60), moves: fc.array(fc.integer({ min: 1, max: 9 })), twice: fc.boolean() });
    const followed = fc.asyncProperty(fc.array(step, { maxLength: 8 }), async (steps) => {
      const run = await host.start(playerId);
      for (const { back, moves, twice } of steps) {
        run.runner.rewindTo(run.runner.tick - back);
        const changes = run.move(...moves).changes();
        await host.ask('saveRun', changes);
        if (twice) await host.ask('saveRun', changes);
        expect(await run.stored()).toEqual(run.runner.recording);
      }
    });
    await fc.assert(followed, { seed: 1, numRuns: 25 });
  });

  it('keeps the stored run when a save is malformed or leaves a gap', async () => {
    const { host, run } = await hostWithRun();
    const good = run.move(1, 2).changes();
    await host.ask('saveRun', good);
    expect(await host.outcome('saveRun', { ...good, keep: 3, inputs: [] })).toBe('run-behind');
    expect(await host.outcome('saveRun', { ...good, inputs: [[5, 'nonsense']] })).toBe('damaged-recording');
    expect(await host.outcome('saveRun', { ...good, runId: randomUUID() })).toBe('run-missing');
    expect(await run.stored()).toEqual(run.runner.recording);
  });

  it('stays assisted once it is', async () => {
    const { host, run } = await hostWithRun();
    await host.ask('saveRun', { ...run.move(1).changes(), assisted: true });
    expect((await run.move('done').finish()).summary.assisted).toBe(true);
  });

  it('shows every waiting run, with those aside last, until one is abandoned', async () => {
    const { host, playerId, run: older } = await hostWithRun();
    await older.move(1).save();
    const newer = await (await host.start(playerId)).move(4).save();
    const timed = await (await host.start(playerId, { mode: 'timed' })).move(1).save();
    const aside = await (await host.start(playerId, { aside: true })).move(1).save();
    const waiting = async () => (await host.ask('progress', { playerId })).waiting.map(({ id }) => id);
    expect(await waiting()).toEqual([timed.runId, newer.runId, older.runId, aside.runId]);

    await host.ask('abandonRun', { runId: newer.runId });
    expect(await waiting()).toEqual([timed.runId, older.runId, aside.runId]);
    expect((await host.history(playerId))[2]).toMatchObject({ id: newer.runId, state: 'abandoned', score: 4 });
    expect(await newer.stored()).toEqual(newer.runner.recording);
    expect(await host.outcome('saveRun', newer.move(1).changes())).toBe('run-taken');
  });
});

describe('a run with no move', () => {
  it('does not wait, and leaves nothing behind', async () => {
    const { host, playerId, run } = await hostWithRun();
    const left = await host.start(playerId);
    await run.save();
    expect([(await host.ask('progress', { playerId })).waiting, await host.history(playerId)]).toEqual([[], []]);
    await host.ask('abandonRun', { runId: left.runId });
    expect(await host.outcome('readRun', { runId: left.runId })).toBe('run-missing');
    expect(await (await restart(host)).outcome('readRun', { runId: run.runId })).toBe('run-missing');
  });

  it('waits if its series is under way', async () => {
    const series = { id: randomUUID(), firstTo: 3, played: 1, wins: [1, 0] };
    const { host, playerId } = await hostWithRun({ series });
    await host.start(playerId, { series: { ...series, played: 0, wins: [0, 0] } });
    await expect(host.start(playerId, { series: 'x'.repeat(2048) })).rejects.toThrow('bad-call');
    expect((await (await restart(host)).ask('progress', { playerId })).waiting).toMatchObject([{ series }]);
  });
});

describe('help', () => {
  const isAssisted = async (run) => (await run.move(1, 'done').finish()).summary.assisted;

  it('stays with a puzzle once a hint was shown, for that player, and an undo does not', async () => {
    const puzzle = { mode: 'sprint', options: { track: 'long' } };
    const { host, playerId, run: undone } = await hostWithRun(puzzle);
    await host.ask('finishRun', { ...undone.move(1, 'done').changes(), assisted: true });
    expect(await isAssisted(await host.start(playerId, { ...puzzle, seed: 2 }))).toBe(false);

    const waiting = await (await host.start(playerId, { ...puzzle, seed: 3 })).move(1).save();
    const hinted = await host.start(playerId, { ...puzzle, seed: 4 });
    await host.ask('saveRun', { ...hinted.changes(), hinted: true });
    await host.ask('abandonRun', { runId: hinted.runId });
    expect(await isAssisted(waiting)).toBe(true);
    expect(await isAssisted(await host.start(playerId, { ...puzzle, seed: 5 }))).toBe(true);
    expect(await isAssisted(await host.start(playerId, { mode: 'sprint' }))).toBe(false);
    expect(await isAssisted(await host.start(await host.player('Bob'), puzzle))).toBe(false);
  });

  it('reaches a waiting run that was taken over, and no other', async () => {
    const { host, playerId, run } = await hostWithRun();
    const other = await (await host.start(playerId, { seed: 2 })).move(1).save();
    await run.move(1).save();
    await host.start(playerId, { recording: run.runner.recordingSoFar(), assisted: true, aside: true });
    expect([await isAssisted(run), await isAssisted(other)]).toEqual([true, false]);
  });
});

describe('starting', () => {
  it('ignores a repeat, and refuses a recording that does not replay', async () => {
    const { host, playerId, run } = await hostWithRun();
    await run.move(7).save();
    const recording = newRecording(tally, 'original', {}, 1);
    const start = { runId: run.runId, lease: run.lease, playerId, secondId: null, assisted: false, daily: null };
    await host.ask('startRun', { ...start, recording });
    expect(await run.stored()).toEqual(run.runner.recording);

    const refusal = (changed) =>
      host.outcome('startRun', { ...start, runId: randomUUID(), recording: { ...recording, ...changed } });
    expect(await refusal({ inputs: [[0, 0]] })).toBe('damaged-recording');
    expect(await refusal({ game: 'chess' })).toBe('unknown-game');
    expect(await refusal({ mode: 'blindfold' })).toBe('unknown-mode');
    expect(await host.history(playerId)).toHaveLength(1);
  });

  it('takes over from the middle of a recording', async () => {
    const { host, playerId, run } = await hostWithRun();
    const recording = run.move(5, 6).runner.recordingSoFar();
    const { summary } = await host.play(playerId, [1, 'done'], { recording, assisted: true });
    expect(summary).toMatchObject({ score: 12, assisted: true, flagged: false });
  });

  it('marks a run assisted by its options, whatever the window says', async () => {
    const { run } = await hostWithRun({ options: { headStart: 500 } });
    expect(await run.move('done').finish()).toMatchObject({ summary: { assisted: true }, newMedals: [] });
  });
});

describe('two windows on one data folder', () => {
  it('lets only the one that resumed last write', async () => {
    const { host, run } = await hostWithRun();
    await run.move(1).save();
    const taken = await (await openTestHost(host.dataDir)).resume(run.runId);
    await taken.move(2).save();

    expect(await host.outcome('saveRun', run.move(9).changes())).toBe('run-taken');
    expect(await host.outcome('finishRun', run.move('done').changes())).toBe('run-taken');
    expect(await run.stored()).toEqual(taken.runner.recording);
    await taken.move('done').finish();
    expect(await host.outcome('resumeRun', { runId: run.runId, lease: run.lease })).toBe('run-ended');
    expect(await host.table()).toEqual(['Оля 3']);
  });
});

describe('finishing', () => {
  it('counts once and answers alike, however often it is asked', async () => {
    const { host, playerId, run } = await hostWithRun({ mode: 'duel' });
    const changes = run.move(100, 'first-wins').changes();
    const answers = await Promise.all([host.ask('finishRun', changes), host.ask('finishRun', changes)]);
    const again = await restart(host);
    answers.push(await again.ask('finishRun', changes));

    expect(answers[0]).toMatchObject({ rank: 1, newMedals: ['hundred', 'victor'] });
    expect(answers).toEqual([answers[0], answers[0], answers[0]]);
    expect(await again.table('duel')).toEqual(['Оля 1']);
    expect((await again.ask('statistics', { playerId, game: 'tally' })).runs).toBe(1);
  });

  it('stores the score of its own replay, and flags a window that disagrees', async () => {
    const { host, run } = await hostWithRun();
    const { summary } = await host.ask('finishRun', { ...run.move(5, 'done').changes(), score: 9000 });
    expect(summary).toMatchObject({ score: 5, flagged: true, state: 'finished' });
    expect(await host.table()).toEqual(['Оля 5']);
    expect(readFileSync(host.path('logs', 'igroteka.log'), 'utf8')).toContain(run.runId);
  });

  it('keeps a run that does not replay to an end, flagged and out of the table', async () => {
    const { host, playerId, run } = await hostWithRun();
    expect(await run.move(5).finish()).toMatchObject({ summary: { score: 5, flagged: true }, rank: null });
    expect(await host.table()).toEqual([]);
    expect(await host.history(playerId)).toMatchObject([{ state: 'finished' }]);
  });

  it('answers other calls while it replays a long run', async () => {
    const { host, playerId, run } = await hostWithRun({ mode: 'endless' });
    const ticks = 5_000_000;
    const order: string[] = [];
    const finish = host.ask('finishRun', { ...run.changes(), inputs: [[ticks, 'done']], ticks });
    // A write that is sent next is answered once the finish has been stored, and its replay has begun.
    void host
      .ask('setSetting', { playerId, key: 'volume', value: 1 })
      .then(() => host.ask('readRun', { runId: run.runId }))
      .then(({ summary }) => order.push(`read ${summary.ending}`));
    order.push(`finish ${(await finish).summary.ending}`);
    expect(order).toEqual(['read null', 'finish done']);
  });

  it('counts a game of a series when a kill came after the next one was stored', async () => {
    const first = { id: randomUUID(), firstTo: 2, played: 0, wins: [0, 0] };
    const next = { ...first, played: 1, wins: [1, 0] };
    const { host, playerId, run } = await hostWithRun({ mode: 'duel', series: first, runId: runIdOf(first) });
    await run.move('first-wins').save();
    await host.start(playerId, { mode: 'duel', series: next, runId: runIdOf(next) });

    const again = await restart(host);
    expect(await again.table('duel')).toEqual(['Оля 1']);
    expect((await again.ask('progress', { playerId })).waiting).toMatchObject([{ series: next }]);
  });

  it('completes at the next start a finish that was cut short', async () => {
    const { host, playerId, run } = await hostWithRun();
    await run.move(150, 'done').save();
    await host.close();
    tamper(host.path('igroteka.db'), `UPDATE runs SET state = 'finishing'`);

    const again = await restart(host);
    expect(await again.table()).toEqual(['Оля 150']);
    expect(await again.ask('progress', { playerId })).toMatchObject({ waiting: [], medals: [{ medal: 'hundred' }] });
  });
});

describe('a damaged run', () => {
  it.each([
    ['inputs that fail their checksum', `UPDATE inputs SET batch = x'789c0102' WHERE run = 1`],
    ['a missing batch', 'DELETE FROM inputs WHERE run = 1 AND first = 0'],
    ['a garbled setup', `UPDATE runs SET setup = '{"ga' WHERE number = 1`],
    ['a clock before its last input', 'UPDATE runs SET ticks = 3 WHERE number = 1'],
  ])('with %s costs only itself', async (_, damage) => {
    const { host, playerId, run } = await hostWithRun();
    await (await run.move(1).save()).move(2).save();
    const other = await (await host.start(playerId, { mode: 'timed' })).move(3).save();
    tamper(host.path('igroteka.db'), damage);

    expect(await host.outcome('resumeRun', { runId: run.runId, lease: randomUUID() })).toBe('damaged-recording');
    expect((await host.ask('progress', { playerId })).waiting).toMatchObject([{ id: other.runId }]);
    expect((await host.history(playerId))[0]).toMatchObject({ id: run.runId, state: 'abandoned', flagged: true });
    expect((await host.resume(other.runId)).runner.status.score).toBe(3);
  });

  it('is not confused with one from a newer release, which keeps waiting', async () => {
    const { host, playerId, run } = await hostWithRun();
    await run.move(1).save();
    tamper(host.path('igroteka.db'), `UPDATE runs SET setup = json_set(setup, '$.rules', 2)`);
    expect(await host.outcome('resumeRun', { runId: run.runId, lease: randomUUID() })).toBe('newer-recording');
    expect((await host.ask('progress', { playerId })).waiting).toMatchObject([{ id: run.runId, flagged: false }]);
  });
});
