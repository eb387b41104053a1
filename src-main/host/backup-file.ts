import { existsSync } from 'node:fs';
import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ok, type Result, refuse } from '#core/result.ts';
import { backUpIfChanged, rotateBackups, writeBackup } from '../storage/backups.ts';
import { Connection, NewerError, withConnection } from '../storage/connection.ts';
import { DATABASE_FILE } from '../storage/data-folder.ts';
import { errorCode } from '../storage/files.ts';
import { replaceLeases } from '../storage/runs.ts';
import type { Arcade } from './arcade.ts';
import { completeInterruptedRuns } from './finishing.ts';
import { writeSaveFile } from './saves.ts';

const ALL_PAGES = 0x7fffffff;

function saveFileNames({ games }: Arcade): string[] {
  return games.flatMap(({ saveFormat }) => saveFormat?.fileName ?? []);
}

async function readSaveFiles(arcade: Arcade): Promise<Map<string, Uint8Array>> {
  const files = new Map<string, Uint8Array>();
  for (const name of saveFileNames(arcade)) {
    if (existsSync(arcade.path(name))) files.set(name, await readFile(arcade.path(name)));
  }
  return files;
}

/** Lends `use` a path outside the data folder, which may be full. */
export async function withScratchFile<T>(use: (path: string) => Promise<T>): Promise<T> {
  const folder = await mkdtemp(join(tmpdir(), 'igroteka-'));
  try {
    return await use(join(folder, DATABASE_FILE));
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

/** Everything the player owns, as one file: the database with the save files inside it. */
export function backUpTo(arcade: Arcade, path: string): Promise<void> {
  return arcade.inTurn(async () => {
    const files = await readSaveFiles(arcade);
    await writeBackup(arcade.store.db, path, files);
  });
}

/** Replaces all data with the backup at `scratch`, a copy that may be changed. Returns where the old data went. */
export async function restoreFrom(arcade: Arcade, scratch: string, name: string): Promise<Result<string>> {
  const { store } = arcade;
  try {
    withConnection(scratch, prepareForRestore);
  } catch (error) {
    if (errorCode(error) === 'SQLITE_FULL') throw error;
    return refuse(error instanceof NewerError ? 'newer-backup' : 'not-a-backup', { name });
  }
  const replaced = await arcade.inTurn(async () => {
    store.write(() => {});
    const path = await rotateBackups(store.db, store.dataDir, 'before-restore', await readSaveFiles(arcade));
    // SQLite copies into the live file in one transaction: a kill leaves the old data or the new, and any other
    // instance that has the file open sees the change.
    const backup = new Connection(scratch);
    await backup.sqlite.backup(arcade.path(DATABASE_FILE), { progress: () => ALL_PAGES }).finally(() => backup.close());
    return path;
  });
  await finishInterruptedWork(arcade);
  await arcade.writeHiscores();
  // Otherwise damage would bring back the data from before the restore.
  await arcade.inTurn(() => backUpIfChanged(store.db, store.dataDir));
  return ok(replaced);
}

function prepareForRestore(backup: Connection): void {
  backup.adoptBackup();
  // A window that is still open must not write on into a run that has gone back in time.
  replaceLeases(backup, null);
}

/** Completes what a restore, or a kill, left half done. */
export async function finishInterruptedWork(arcade: Arcade): Promise<void> {
  const { store } = arcade;
  const carried = store.db.all<{ name: string; content: Buffer }>('SELECT name, content FROM carriedFiles');
  for (const { name, content } of carried) {
    if (saveFileNames(arcade).includes(name)) await writeSaveFile(arcade.path(name), content);
    store.write((db) => db.run('DELETE FROM carriedFiles WHERE name = ?', name));
  }
  await completeInterruptedRuns(arcade);
}
