import { existsSync, mkdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Problem } from '#core/result.ts';
import { type Backup, isBackedUp, listBackups } from './backups.ts';
import { Connection, DamageError, prepared, withConnection } from './connection.ts';
import { DATABASE_FILE } from './data-folder.ts';
import { errorCode, fileNameTime, renameFile, temporaryName } from './files.ts';
import { LEASE_AFTER_DAMAGE, replaceLeases } from './runs.ts';

/** Some thousands of runs. Checking more would slow the start, so it is done only after an exit with no backup. */
const CHECKED_AT_START_BYTES = 8 * 1024 * 1024;
/** The two header bytes that say whether a file uses a write-ahead log, which one in memory cannot. */
const JOURNAL_MODE_BYTES = [18, 20] as const;

/** Throws if the database is damaged or newer, or if the disk refuses. */
export function openDatabase(dataDir: string): Connection {
  mkdirSync(dataDir, { recursive: true });
  const path = join(dataDir, DATABASE_FILE);
  const size = statSync(path, { throwIfNoEntry: false })?.size ?? 0;
  const refuseBlank = () => {
    if (listBackups(dataDir, 'auto').length > 0) throw new DamageError('The database is blank or missing');
  };
  // Before SQLite sees it, which would make the file and delete its log.
  if (size === 0) refuseBlank();
  return prepared(new Connection(path), (connection) => {
    if (connection.version() === 0) refuseBlank();
    if (size <= CHECKED_AT_START_BYTES || !isBackedUp(connection, dataDir)) connection.checkIntegrity();
    connection.sqlite.pragma('journal_mode = WAL');
    // By default a write-ahead log is not synced at a commit, and a power cut would lose the last moves.
    connection.sqlite.pragma('synchronous = FULL');
    connection.sqlite.pragma('fullfsync = ON');
    connection.migrate();
    connection.checkSchema();
  });
}

/** Sets a damaged database aside and puts the newest good backup in its place. Returns what to tell the player. */
export function recoverDatabase(dataDir: string): Problem {
  const path = join(dataDir, DATABASE_FILE);
  const staged = temporaryName(path);
  const file = `damaged-${fileNameTime()}.db`;
  const existed = existsSync(path);
  try {
    // Staged first: with no room for the copy, nothing has been moved.
    const backup = listBackups(dataDir, 'auto').find((each) => stageIfGood(each, staged));
    if (!backup) {
      rmSync(staged, { force: true });
      withConnection(staged, (blank) => blank.migrate());
    }
    for (const suffix of ['', '-wal', '-shm']) {
      if (existsSync(path + suffix)) renameFile(path + suffix, join(dataDir, file + suffix));
    }
    renameFile(staged, path);
    if (!backup) return { code: 'database-reset', details: { file } };
    return { code: existed ? 'database-restored' : 'database-missing', details: { date: backup.date, file } };
  } finally {
    rmSync(staged, { force: true });
  }
}

/** For a disk that refuses: a copy in memory of the database if it can be read, else a blank one. It takes no writes. */
export function openStandIn(dataDir: string): Connection {
  const seal = (connection: Connection) => {
    connection.migrate();
    connection.checkIntegrity();
    connection.checkSchema();
    connection.sqlite.pragma('query_only = ON');
  };
  try {
    return prepared(new Connection(readFileSync(join(dataDir, DATABASE_FILE)).fill(1, ...JOURNAL_MODE_BYTES)), seal);
  } catch {
    return prepared(new Connection(':memory:'), seal);
  }
}

/** Throws only if the copy cannot be written. */
function stageIfGood(backup: Backup, staged: string): boolean {
  let bytes: Buffer;
  try {
    bytes = readFileSync(backup.path);
  } catch {
    return false;
  }
  writeFileSync(staged, bytes, { flush: true });
  try {
    withConnection(staged, (copy) => {
      copy.adoptBackup();
      replaceLeases(copy, LEASE_AFTER_DAMAGE);
    });
    return true;
  } catch (error) {
    if (errorCode(error) === 'SQLITE_FULL') throw error;
    return false;
  }
}
