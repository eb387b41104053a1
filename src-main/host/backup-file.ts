import { existsSync, readFileSync } from 'node:fs';
import { chmod, copyFile, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import type { ListedBackup } from '#core/host-api.ts';
import { ok, type Result, refuse } from '#core/result.ts';
import { askBackup, listBackups, rotateBackups, writeBackup } from '../storage/backups.ts';
import { Connection, NewerError, withConnection } from '../storage/connection.ts';
import { DATABASE_FILE, OWNER_ONLY } from '../storage/data-folder.ts';
import { errorCode } from '../storage/files.ts';
import { restartJournal } from '../storage/journal.ts';
import { replaceLeases } from '../storage/runs.ts';
import { carriedFiles, carryFile, latestSave } from '../storage/saves.ts';
import type { Arcade } from './arcade.ts';
import { MEGABYTE, readChecked } from './brought-files.ts';
import { completeInterruptedRuns } from './finishing.ts';
import { saveFormats, writeCarriedFiles } from './save-files.ts';

const MAX_RESTORE_BYTES = 4096 * MEGABYTE;

/** Newest first. */
export function describeBackups(dataDir: string): ListedBackup[] {
  const countResults = (db: Connection) =>
    db.get<{ count: number }>(`SELECT count(*) AS count FROM runs WHERE state = 'finished'`)?.count;
  return (['auto', 'before-restore'] as const)
    .flatMap((kind) =>
      listBackups(dataDir, kind).map((backup) => ({
        kind,
        name: basename(backup.path),
        date: backup.date,
        results: askBackup(backup, countResults) ?? null,
      })),
    )
    .sort((a, b) => b.date.localeCompare(a.date));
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

/** Makes a copy of the database a full backup. */
async function addFilesTo(arcade: Arcade, copyPath: string): Promise<void> {
  withConnection(copyPath, (copy) => {
    for (const { format } of saveFormats(arcade)) {
      const path = arcade.path(format.fileName);
      if (existsSync(path) && !carries(copy, format.fileName)) carryFile(copy, format.fileName, readFileSync(path));
    }
  });
  for (const attachment of arcade.attachments) await attachment.addTo(copyPath);
}

function carries(db: Connection, fileName: string): boolean {
  return carriedFiles(db).some(({ name }) => name === fileName);
}

/** Everything the player owns, as one file. */
export function backUpTo(arcade: Arcade, path: string): Promise<void> {
  return arcade.inTurn(() => writeBackup(arcade.store.db, path, (copy) => addFilesTo(arcade, copy)));
}

/** Replaces all data with the backup at `path`. Returns where the old data went. */
export function restoreFile(arcade: Arcade, path: string): Promise<Result<string>> {
  return withScratchFile(async (scratch) => {
    const copied = await readChecked(path, MAX_RESTORE_BYTES, (checked) => copyFile(checked, scratch));
    if (!copied.ok) return copied;
    // A copy of a read-only file is read-only too.
    await chmod(scratch, OWNER_ONLY.file);
    return restoreFrom(arcade, scratch, basename(path));
  });
}

/** As `restoreFile`, from a copy that may be changed. */
export async function restoreFrom(arcade: Arcade, scratch: string, name: string): Promise<Result<string>> {
  const { store } = arcade;
  try {
    withConnection(scratch, (backup) => prepareForRestore(arcade, backup));
  } catch (error) {
    if (errorCode(error) === 'SQLITE_FULL') throw error;
    return refuse(error instanceof NewerError ? 'newer-backup' : 'not-a-backup', { name });
  }
  const backup = new Connection(scratch);
  const replaced = await arcade
    .inTurn(() =>
      store.replaceWith(backup, async () => {
        const path = await rotateBackups(store.db, store.dataDir, 'before-restore', (copy) => addFilesTo(arcade, copy));
        for (const attachment of arcade.attachments) await attachment.restoreFrom(scratch);
        dropAttachedTables(backup);
        return path;
      }),
    )
    .finally(() => backup.close());
  await finishInterruptedWork(arcade);
  await arcade.writeHiscores();
  return ok(replaced);
}

function prepareForRestore(arcade: Arcade, backup: Connection): void {
  backup.adoptBackup();
  // A window that is still open must not write on into a run that has gone back in time.
  replaceLeases(backup, null);
  restartJournal(backup);
  // Otherwise a save made since the backup would outlive the restore.
  for (const { game, format } of saveFormats(arcade)) {
    if (carries(backup, format.fileName)) continue;
    carryFile(backup, format.fileName, latestSave(backup, game)?.content ?? Buffer.alloc(0));
  }
}

function dropAttachedTables(backup: Connection): void {
  const tables = backup.all<{ name: string }>(
    `SELECT format('"%w"', name) AS name FROM sqlite_schema WHERE type = 'table' AND name LIKE 'library%'`,
  );
  for (const { name } of tables) backup.sqlite.exec(`DROP TABLE IF EXISTS ${name}`);
  if (tables.length > 0) backup.sqlite.exec('VACUUM');
}

/** Completes what a restore, or a kill, left half done. */
export async function finishInterruptedWork(arcade: Arcade): Promise<void> {
  await arcade.inTurn(() => writeCarriedFiles(arcade));
  await completeInterruptedRuns(arcade);
}
