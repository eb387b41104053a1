import assert from 'node:assert/strict';
import { cpSync, readdirSync, readFileSync, rmSync, statSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import type { Random } from '#core/run/random.ts';
import type { Recording } from '#core/run/recording.ts';
import { openHost } from '#main/host/host.ts';
import { removeFolder, scratchFolder } from '#tests/e2e/support/processes.ts';
import { Client } from './client.ts';
import { tally } from './tally.ts';

const PAGE_BYTES = 4096;
const SECTOR_BYTES = 512;
/** The files that hold results. Each is damaged after every kill, and the others take turns. */
const VITAL_FILES = ['igroteka.db', 'igroteka.db-wal', 'igroteka.journal'];

/** Changes a file in place, as a failing disk does. */
export function changeBytes(path: string, change: (bytes: Buffer) => unknown): void {
  const bytes = readFileSync(path);
  change(bytes);
  writeFileSync(path, bytes, { flag: 'r+' });
}

export function startOfTable(path: string, table: string): number {
  const db = new Database(path, { readonly: true });
  const page = db.prepare('SELECT rootpage FROM sqlite_schema WHERE name = ?').pluck().get(table);
  db.close();
  return (page - 1) * PAGE_BYTES;
}

export function ruinTable(path: string, table: string): void {
  DAMAGE['with a zeroed sector'](path, startOfTable(path, table));
}

/** `at` is a place in the file. */
export const DAMAGE: Record<string, (path: string, at: number) => void> = {
  deleted: (path) => rmSync(path),
  'cut short': (path, at) => truncateSync(path, at),
  'with a flipped bit': (path, at) => changeBytes(path, (bytes) => (bytes[at] ^= 4)),
  'with a zeroed sector': (path, at) => changeBytes(path, (bytes) => bytes.subarray(at, at + SECTOR_BYTES).fill(0)),
  overwritten: (path) => changeBytes(path, (bytes) => bytes.fill('ruined')),
};

export function copyOfFolder(from: string, to: string): string {
  cpSync(from, to, { recursive: true, filter: (path) => !/\.tmp|migrated-/.test(path) });
  return to;
}

type Results = Record<string, { recording: Recording }>;

async function assertHolds(dataDir: string, allowed: Results[]): Promise<void> {
  const host = await openHost({ dataDir, launch: { problems: [] }, shell: {}, games: [tally] });
  try {
    const client = new Client(host.call);
    const [player] = await client.ask('players', {});
    assert.equal(player.name, 'Оля');
    const found = (await client.history(player.id)).filter(({ state }) => state === 'finished').map(({ id }) => id);
    for (const id of Object.keys(allowed[0])) assert(found.includes(id) || allowed.some((results) => !results[id]));
    for (const runId of found) {
      const { recording } = await client.ask('readRun', { runId });
      assert.deepEqual(recording, allowed.find((results) => results[runId])?.[runId].recording);
    }
    assert.deepEqual(await client.table('duel'), found.length > 0 ? [`Оля ${found.length}`] : []);
    await client.play(player.id, [1, 'done']);
  } finally {
    await host.close();
  }
}

/** Damages one file at a time, in copies of the folder. Each copy must give all results that `allowed` agree on. */
export async function assertResultsSurvive(dataDir: string, allowed: Results[], turn: number, random: Random) {
  const files = readdirSync(dataDir, { recursive: true, encoding: 'utf8' })
    .filter((name) => !/\.tmp|migrated-/.test(name) && statSync(join(dataDir, name)).isFile())
    .sort();
  const others = files.filter((name) => !VITAL_FILES.includes(name));
  for (const name of [...files.filter((each) => VITAL_FILES.includes(each)), others[turn % others.length]]) {
    const copy = copyOfFolder(dataDir, scratchFolder());
    const [how, damage] = Object.entries(DAMAGE)[turn % Object.keys(DAMAGE).length];
    const at = random.below(statSync(join(copy, name)).size || 1);
    damage(join(copy, name), at);
    await assertHolds(copy, allowed).catch((cause) => {
      throw new Error(`Results were lost with ${name} ${how} at byte ${at}`, { cause });
    });
    removeFolder(copy);
  }
}
