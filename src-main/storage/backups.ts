import { existsSync, readdirSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { BACKUP_EXTENSION, type ListedBackup } from '#core/host-api.ts';
import { type Connection, copyDatabase, withConnection } from './connection.ts';
import { makePrivateFolder } from './data-folder.ts';
import { fileNameTime, replaceFile } from './files.ts';

const KEPT_OF_EACH_KIND = 5;
const BACKUP_NAME = new RegExp(`^(auto|before-restore)-(\\d+)-(.{13})-(..)-(.{7})\\.${BACKUP_EXTENSION}$`);

export type BackupKind = ListedBackup['kind'];

/** Adds to a copy of the database what it does not hold by itself. */
type Supplement = (copyPath: string) => Promise<void>;

export interface Backup {
  path: string;
  /** Counts up, so that rotation does not depend on the system clock. */
  number: number;
  date: string;
}

export function backupFolder(dataDir: string): string {
  return join(dataDir, 'backups');
}

/** Newest first. */
export function listBackups(dataDir: string, kind: BackupKind): Backup[] {
  const folder = backupFolder(dataDir);
  return (existsSync(folder) ? readdirSync(folder) : [])
    .flatMap((name) => {
      const [, itsKind, number, hour, minute, second] = BACKUP_NAME.exec(name) ?? [];
      if (itsKind !== kind) return [];
      return { path: join(folder, name), number: Number(number), date: `${hour}:${minute}:${second}` };
    })
    .sort((a, b) => b.number - a.number);
}

/** Copies a live database to one checked file, a few pages at a time. */
export function writeBackup(source: Connection, path: string, supplement?: Supplement): Promise<void> {
  return replaceFile(path, async (temporary) => {
    await copyDatabase(source, temporary);
    withConnection(temporary, (copy) => {
      copy.sqlite.pragma('journal_mode = DELETE');
      copy.checkIntegrity();
    });
    await supplement?.(temporary);
  });
}

/** Adds a backup to the data folder and drops the oldest of its kind. Returns its path. */
export async function rotateBackups(
  source: Connection,
  dataDir: string,
  kind: BackupKind,
  supplement?: Supplement,
): Promise<string> {
  makePrivateFolder(backupFolder(dataDir));
  const number = (listBackups(dataDir, kind)[0]?.number ?? 0) + 1;
  const path = join(backupFolder(dataDir), `${kind}-${number}-${fileNameTime()}.${BACKUP_EXTENSION}`);
  await writeBackup(source, path, supplement);
  for (const old of listBackups(dataDir, kind).slice(KEPT_OF_EACH_KIND)) await rm(old.path, { force: true });
  return path;
}

/** Undefined if the backup cannot be read. */
export function askBackup<T>({ path }: Backup, question: (backup: Connection) => T): T | undefined {
  try {
    return withConnection(path, question);
  } catch {
    return undefined;
  }
}

/** True if nothing was ever written, or if an automatic backup holds just what the database does, as after a restore. */
export function isBackedUp(source: Connection, dataDir: string): boolean {
  const stamp = source.stamp();
  return stamp === 0 || listBackups(dataDir, 'auto').some((backup) => askBackup(backup, (db) => db.stamp()) === stamp);
}

export async function backUpIfChanged(source: Connection, dataDir: string): Promise<void> {
  if (!isBackedUp(source, dataDir)) await rotateBackups(source, dataDir, 'auto');
}
