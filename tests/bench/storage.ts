import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { games } from '#core/games/registry.ts';
import type { ShellHandlers } from '#core/host-api.ts';
import { Random } from '#core/run/random.ts';
import { newRecording } from '#core/run/recording.ts';
import { openHost } from '#main/host/host.ts';
import { markMedalsJudged } from '#main/storage/medals.ts';
import { insertPlayer } from '#main/storage/players.ts';
import { storeResult } from '#main/storage/results.ts';
import { findRun, insertRun } from '#main/storage/runs.ts';
import { Store } from '#main/storage/store.ts';
import { removeFolder, scratchFolder } from '../e2e/support/processes.ts';
import { Client } from '../support/host/client.ts';
import { tally } from '../support/host/tally.ts';

const ROUNDS = 31;
const AUTOSAVES = 20;
const PLAYER = 1;
const OPPONENT = 2;

/** One player's finished runs, half in one table of scores and half in one of wins: the worst case for both. */
async function fill(dataDir: string, count: number): Promise<void> {
  const random = new Random(count);
  const store = new Store(dataDir, [tally]);
  await store.write((db) => {
    markMedalsJudged(db, tally);
    insertPlayer(db, { id: PLAYER, name: 'Ann' });
    insertPlayer(db, { id: OPPONENT, name: 'Bob' });
    for (let index = 0; index < count; index++) {
      const id = randomUUID();
      const duel = index % 2 === 1;
      const inputs = Array.from({ length: 50 }, (_, tick) => [tick, 1 + random.below(99)]);
      const recording = { ...newRecording(tally, duel ? 'duel' : 'original', {}, index), inputs, ticks: 50 };
      const state = { mode: recording.mode, total: random.below(1e6), ending: 'done', winner: random.below(2) };
      const owners = { player: PLAYER, second: duel ? OPPONENT : null, lease: null, origin: null };
      insertRun(db, { id, ...owners, recording, variant: '', score: state.total, assisted: false, daily: null });
      storeResult(db, findRun(db, id), { game: tally, recording, state, status: tally.status(state) });
    }
  });
  await store.close();
}

async function timed(action: () => Promise<unknown>): Promise<number> {
  const startMs = performance.now();
  await action();
  return performance.now() - startMs;
}

async function open(dataDir: string) {
  const shell = {} as ShellHandlers;
  const host = await openHost({ dataDir, launch: { problems: [] }, shell, games: [tally, ...games] });
  return Object.assign(new Client(host.call), { close: host.close });
}

/** Milliseconds for each part of one sitting. */
async function sitting(dataDir: string, longRunInputs = 0) {
  let host: Awaited<ReturnType<typeof open>>;
  const start = await timed(async () => {
    host = await open(dataDir);
    await host.ask('boot', {});
    await host.ask('selectPlayer', { playerId: PLAYER });
    await host.ask('progress', { playerId: PLAYER });
  });
  const table = await timed(() => Promise.all([host.table('original'), host.table('duel')]));
  const run = await host.start(PLAYER, { mode: 'timed' });
  for (let count = 0; count < longRunInputs; count++) run.runner.act(1);
  await run.save();
  const autosave = await timed(async () => {
    for (let count = 0; count < AUTOSAVES; count++) await run.move(1, 2, 3).save();
  });
  await host.ask('abandonRun', { runId: run.runId });
  const exit = await timed(host.close);
  return { start, table, autosave: autosave / AUTOSAVES, exit };
}

function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

export default async function measure() {
  const folder = scratchFolder();
  try {
    const [few, many, long] = ['few', 'many', 'long'].map((name) => join(folder, name));
    await fill(few, 100);
    await fill(long, 100);
    await fill(many, 100_000);
    const rounds = [];
    // The three take turns, so that a change in the machine's load falls on all alike.
    for (let round = 0; round < ROUNDS; round++) {
      rounds.push({ few: await sitting(few), many: await sitting(many), long: await sitting(long, 30_000) });
    }
    const ms = (size: string, part: string) => median(rounds.map((round) => round[size][part]));
    const total = (size: string) => ms(size, 'start') + ms(size, 'table') + ms(size, 'autosave');
    const ratio = (name: string, value: number) => ({ name, value, unit: 'times', target: { max: 1.5 } });
    return [
      ratio('storage.scale', total('many') / total('few')),
      ...['start', 'table', 'autosave'].map((part) =>
        ratio(`storage.scale.${part}`, ms('many', part) / ms('few', part)),
      ),
      ratio('storage.long-run', ms('long', 'autosave') / ms('few', 'autosave')),
      ...['start', 'table', 'autosave', 'exit'].map((part) => ({
        name: `storage.${part}-ms`,
        value: ms('many', part),
        unit: 'ms with 100,000 runs',
      })),
    ];
  } finally {
    removeFolder(folder);
  }
}
