import { existsSync, readdirSync } from 'node:fs';
import { mkdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { BACKUP_EXTENSION } from '#core/host-api.ts';
import { type Connection, withConnection } from './connection.ts';
import { fileNameTime, replaceFile } from './files.ts';

const KEPT_OF_EACH_KIND = 5;
const BACKUP_NAME = new RegExp(`^(auto|before-restore)-(\\d+)-(.{13})-(..)-(.{7})\\.${BACKUP_EXTENSION}$`);

export type BackupKind = 'auto' | 'before-restore';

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

/** Copies a live database to one checked file, a few pages at a time. `files` travel inside it. */
export function writeBackup(source: Connection, path: string, files = new Map<string, Uint8Array>()): Promise<void> {
  return replaceFile(path, async (temporary) => {
    await source.sqlite.backup(temporary);
    withConnection(temporary, (copy) => {
      copy.sqlite.pragma('journal_mode = DELETE');
      copy.checkIntegrity();
      for (const file of files) copy.run('INSERT OR IGNORE INTO carriedFiles VALUES (?, ?)', ...file);
    });
  });
}

/** Adds a backup to the data folder and drops the oldest of its kind. Returns its path. */
export async function rotateBackups(
  source: Connection,
  dataDir: string,
  kind: BackupKind,
  files?: Map<string, Uint8Array>,
): Promise<string> {
  await mkdir(backupFolder(dataDir), { recursive: true });
  const number = (listBackups(dataDir, kind)[0]?.number ?? 0) + 1;
  const path = join(backupFolder(dataDir), `${kind}-${number}-${fileNameTime()}.${BACKUP_EXTENSION}`);
  await writeBackup(source, path, files);
  for (const old of listBackups(dataDir, kind).slice(KEPT_OF_EACH_KIND)) await rm(old.path, { force: true });
  return path;
}

/** True if the newest backup holds just what the database does, or if nothing was ever written. */
export function isBackedUp(source: Connection, dataDir: string): boolean {
  let stamp: number | undefined = 0;
  try {
    const [newest] = listBackups(dataDir, 'auto');
    if (newest) withConnection(newest.path, (backup) => (stamp = backup.stamp()));
  } catch {
    return false;
  }
  return source.stamp() === stamp;
}

export async function backUpIfChanged(source: Connection, dataDir: string): Promise<void> {
  if (!isBackedUp(source, dataDir)) await rotateBackups(source, dataDir, 'auto');
}
